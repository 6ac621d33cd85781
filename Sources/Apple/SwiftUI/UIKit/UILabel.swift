internal import Lamina
internal import LaminaLayout
import LaminaRuntime

public enum NSTextAlignment: Sendable { case left, center, right, justified, natural }

open class UILabel: UIView {
  open var text: String?
  open var font = UIFont.systemFont(ofSize: 17)
  open var textColor: UIColor? = .label
  open var textAlignment = NSTextAlignment.natural
  /// Zero for any number.
  open var numberOfLines = 1
  open var adjustsFontSizeToFitWidth = false
  open var minimumScaleFactor: CGFloat = 0

  open override class var layerClass: AnyClass { ViewContentLayer.self }
  open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let host = Host(words, on: .current)
    host.fits = true
    host.proposal = Proposal(width: numberOfLines == 1 || size.width <= 0 ? nil : size.width, height: nil)
    host.refresh()
    return CGSize(host.size)
  }

  private var alignment: TextAlignment {
    textAlignment == .center ? .center : textAlignment == .right ? .trailing : .leading
  }

  private var words: some View {
    Text(text ?? "").font(font.font).foregroundStyle((textColor ?? .label).color).multilineTextAlignment(alignment)
      .lineLimit(numberOfLines > 0 ? numberOfLines : nil).minimumScaleFactor(
        adjustsFontSizeToFitWidth ? minimumScaleFactor : 1)
  }

  fileprivate var content: Layer {
    if textAlignment == .justified, numberOfLines != 1 { Device.current.warn(notDrawn: "the justification of text") }
    return words.layer(in: bounds, alignment: Alignment(horizontal: alignment.horizontal, vertical: .center))
  }
}

open class UIImageView: UIView {
  open var image: UIImage?

  open override class var layerClass: AnyClass { ViewContentLayer.self }
  open override var intrinsicContentSize: CGSize { image?.size ?? .zero }

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  fileprivate var content: Layer? {
    guard let image = image?.image else { return nil }
    let alignments: [ContentMode: Alignment] = [
      .center: .center, .top: .top, .bottom: .bottom, .left: .leading, .right: .trailing, .topLeft: .topLeading,
      .topRight: .topTrailing, .bottomLeft: .bottomLeading, .bottomRight: .bottomTrailing,
    ]
    return Group {
      switch contentMode {
      case .scaleToFill, .redraw: image.resizable()
      case .scaleAspectFit: image.resizable().scaledToFit()
      case .scaleAspectFill: image.resizable().scaledToFill()
      default: image
      }
    }.foregroundStyle(tintColor.color).layer(in: bounds, alignment: alignments[contentMode] ?? .center)
  }
}

private final class ViewContentLayer: CALayer {
  override func ownContent() -> Layer? {
    onMainActor(view) { ($0 as? UILabel)?.content ?? ($0 as? UIImageView)?.content }
  }
}

extension TextAlignment {
  var horizontal: HorizontalAlignment { self == .leading ? .leading : self == .center ? .center : .trailing }
}

nonisolated extension View {
  /// A view that has no state, drawn in a rectangle.
  func layer(in rect: CGRect, alignment: Alignment = .center) -> Layer {
    let host = Host(frame(width: rect.width, height: rect.height, alignment: alignment), on: .current)
    host.proposal = Proposal(Size(rect.size))
    host.refresh()
    return Layer(frame: Rect(rect), sublayers: [host.layer])
  }
}
