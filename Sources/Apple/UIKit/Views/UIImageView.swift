internal import Lamina
import LaminaRuntime

open class UIImageView: UIView {
  open var image: UIImage?

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }

  open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }

  override func content() -> Layer? {
    guard let image, image.size.width > 0, image.size.height > 0 else { return nil }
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
