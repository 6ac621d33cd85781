internal import Lamina
import LaminaRuntime

open class UIImageView: UIView {
  open var image: UIImage? { didSet { invalidateIntrinsicContentSize() } }
  open var highlightedImage: UIImage?
  open var isHighlighted = false
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { invalidateIntrinsicContentSize() } }

  private var shownImage: UIImage? {
    ((isHighlighted ? highlightedImage : nil) ?? image)?.preferring(preferredSymbolConfiguration)
  }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) { nil }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
  }

  public convenience init(image: UIImage?, highlightedImage: UIImage?) {
    self.init(image: image)
    self.highlightedImage = highlightedImage
  }

  open override var intrinsicContentSize: CGSize { shownImage?.size ?? super.intrinsicContentSize }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { shownImage?.size ?? .zero }

  override func content() -> Layer? {
    guard let image = shownImage, image.size.width > 0, image.size.height > 0 else { return nil }
    let place = contentMode.gravity.place(image.size, in: bounds.size)
    let origin = Point(Device.current.snapped(place.minX), Device.current.snapped(place.minY))
    let frame = Rect(origin: Point(bounds.origin) + origin, size: Size(place.size))
    return image.layer(in: frame, tint: resolved(.tintColor).core)
  }
}

extension UIView.ContentMode {
  /// A layer's names take y to point up.
  fileprivate var gravity: CALayerContentsGravity {
    switch self {
    case .scaleToFill, .redraw: .resize
    case .scaleAspectFit: .resizeAspect
    case .scaleAspectFill: .resizeAspectFill
    case .center: .center
    case .top: .bottom
    case .bottom: .top
    case .left: .left
    case .right: .right
    case .topLeft: .bottomLeft
    case .topRight: .bottomRight
    case .bottomLeft: .topLeft
    case .bottomRight: .topRight
    }
  }
}
