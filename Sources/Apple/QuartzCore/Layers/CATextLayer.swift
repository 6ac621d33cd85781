internal import Lamina
import LaminaRuntime
import LaminaTime

public enum CATextLayerAlignmentMode: Sendable {
  case left, natural, center, right, justified

  package func align(_ text: inout LabelText) {
    text.isJustified = self == .justified
    switch self {
    case .left, .justified: text.alignment = 0
    case .natural: text.alignment = Device.current.clock.locality.locale.isRightToLeft ? 1 : 0
    case .center: text.alignment = 0.5
    case .right: text.alignment = 1
    }
  }
}

open class CATextLayer: CALayer {
  open var string: Any?
  /// A `UIFont`, or a font's name. Its size is `fontSize` either way.
  open var font: Any?
  open var fontSize: CGFloat = 36 { didSet { changed("fontSize", from: oldValue) } }
  open var foregroundColor: CGColor? = CGColor(.white) { didSet { changed("foregroundColor", from: oldValue) } }
  open var alignmentMode = CATextLayerAlignmentMode.natural
  open var isWrapped = false

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer(and: [
    "fontSize": .number(\CATextLayer.fontSize),
    "foregroundColor": .color(\CATextLayer.foregroundColor),
  ])

  override func ownContent() -> Layer? {
    guard let words, let foregroundColor else { return nil }
    var text = LabelText([LabelText.Span(words, font: fontRequest)])
    alignmentMode.align(&text)
    let room = Size(width: isWrapped ? bounds.width : .infinity, height: .infinity)
    return text.layer(in: Rect(bounds), room: room, drop: 0, color: foregroundColor.core)
  }

  private var words: String? {
    guard let attributed = string as? NSAttributedString else { return string.map { "\($0)" } }
    unsupported("attributes in a text layer's string", instead: "it has the layer's font and colour")
    return attributed.string
  }

  private var fontRequest: FontRequest {
    let sizing = FontRequest.Sizing.fixed(fontSize)
    if let font = font as? any FontRequesting { return font.request.with { $0.sizing = sizing } }
    return FontRequest(sizing, family: font as? String)
  }
}
