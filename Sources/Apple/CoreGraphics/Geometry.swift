package import Lamina

public struct CGVector: Hashable, Sendable {
  public var dx, dy: CGFloat

  public init(dx: CGFloat = 0, dy: CGFloat = 0) {
    self.dx = dx
    self.dy = dy
  }

  public static let zero = CGVector()
}

extension Point {
  package init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }
}

extension Size {
  package init(_ size: CGSize) { self.init(width: size.width, height: size.height) }
}

extension Rect {
  package init(_ rect: CGRect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }
}

extension CGPoint {
  package init(_ point: Point) { self.init(x: point.x, y: point.y) }

  public func applying(_ transform: CGAffineTransform) -> CGPoint { CGPoint(Point(self).applying(transform.core)) }
  public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
  package init(_ size: Size) { self.init(width: size.width, height: size.height) }

  public func applying(_ transform: CGAffineTransform) -> CGSize {
    CGSize(width: transform.a * width + transform.c * height, height: transform.b * width + transform.d * height)
  }
}

extension CGRect {
  package init(_ rect: Rect) { self.init(origin: CGPoint(rect.origin), size: CGSize(rect.size)) }

  public func applying(_ transform: CGAffineTransform) -> CGRect {
    isNull ? self : CGRect(Box(Rect(self)).applying(transform.core).rect)
  }
}
