internal import Lamina

public struct NSStringDrawingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let usesLineFragmentOrigin = Self(rawValue: 1 << 0)
  public static let usesFontLeading = Self(rawValue: 1 << 1)
  public static let truncatesLastVisibleLine = Self(rawValue: 1 << 5)
}

public final class NSStringDrawingContext: NSObject {}

extension NSAttributedString {
  private var lettering: Lettering {
    var lettering = Lettering(self, font: Lettering.bareFont)
    lettering.color = .black
    return lettering
  }

  public func size() -> CGSize { lettering.size(wrappedAt: nil) }

  public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
    -> CGRect
  {
    CGRect(origin: .zero, size: lettering.size(wrappedAt: options.contains(.usesLineFragmentOrigin) ? size.width : nil))
  }

  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size())) }

  public func draw(in rect: CGRect) {
    guard let layer = lettering.layer(in: rect, drop: 0) else { return }
    UIGraphicsGetCurrentContext()?.draw(layer, within: Rect(rect))
  }
}

/// On Linux a `String` is no `NSString`, and both need these.
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension NSString: _DrawableString {}

extension _DrawableString {
  public typealias _Attributes = [NSAttributedString.Key: Any]

  private func with(_ attributes: _Attributes?) -> NSAttributedString {
    NSAttributedString(string: description, attributes: attributes)
  }

  public func size(withAttributes attributes: _Attributes? = nil) -> CGSize { with(attributes).size() }
  public func draw(at point: CGPoint, withAttributes attributes: _Attributes? = nil) {
    with(attributes).draw(at: point)
  }
  public func draw(in rect: CGRect, withAttributes attributes: _Attributes? = nil) { with(attributes).draw(in: rect) }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: _Attributes? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    with(attributes).boundingRect(with: size, options: options, context: context)
  }
}
