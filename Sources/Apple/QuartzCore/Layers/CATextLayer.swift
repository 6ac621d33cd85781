internal import Lamina
import LaminaRuntime

public enum CATextLayerAlignmentMode: Sendable {
  case left, natural, center, right, justified

  /// From 0 at the left to 1 at the right.
  package func fraction(isWrapped: Bool) -> Double {
    switch self {
    case .justified where isWrapped:
      unsupported("justified text", instead: "it is aligned to the left")
      return 0
    case .left, .natural, .justified: return 0
    case .center: return 0.5
    case .right: return 1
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
    var text = PlainText(words, font: fontRequest)
    text.alignment = alignmentMode.fraction(isWrapped: isWrapped)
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
