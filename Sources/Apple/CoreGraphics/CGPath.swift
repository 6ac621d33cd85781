internal import Lamina
import LaminaRuntime

public class CGPath: Equatable, @unchecked Sendable {
  package internal(set) var core: CorePath

  package init(core: CorePath) { self.core = core }

  private convenience init(_ core: CorePath, _ transform: UnsafePointer<CGAffineTransform>?) {
    self.init(core: core.applying(transform?.pointee.core ?? .identity))
  }

  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(CorePath(Rect(rect)), transform)
  }

  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(CorePath(ellipseIn: Rect(rect)), transform)
  }

  public convenience init(
    roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: UnsafePointer<CGAffineTransform>?
  ) {
    let corner = Size(width: cornerWidth, height: cornerHeight)
    self.init(CorePath(roundedRect: Rect(rect), cornerSize: corner, style: .circular), transform)
  }

  public static func == (a: CGPath, b: CGPath) -> Bool { a.core == b.core }

  public var isEmpty: Bool { core.isEmpty }
  public var currentPoint: CGPoint { CGPoint(core.currentPoint ?? .zero) }
  public var boundingBox: CGRect { isEmpty ? .null : CGRect(core.controlBox.rect) }
  public var boundingBoxOfPath: CGRect { isEmpty ? .null : CGRect(core.boundingRect) }

  public func copy() -> CGPath? { CGPath(core: core) }
  public func mutableCopy() -> CGMutablePath? { CGMutablePath(core: core) }
  public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? { CGPath(core, transform) }

  public func copy(
    strokingWithWidth width: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
    transform: CGAffineTransform = .identity
  ) -> CGPath {
    let style = StrokeStyle(lineWidth: width, lineCap: lineCap.core, lineJoin: lineJoin.core, miterLimit: miterLimit)
    return CGPath(core: core.strokedPath(style).applying(transform.core))
  }

  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
  ) -> Bool {
    core.contains(Point(point.applying(transform)), eoFill: rule == .evenOdd)
  }

  public func union(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
    CGPath(core: core.union(other.core, eoFill: rule == .evenOdd))
  }

  public func intersection(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
    CGPath(core: core.intersection(other.core, eoFill: rule == .evenOdd))
  }

  public func subtracting(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
    CGPath(core: core.subtracting(other.core, eoFill: rule == .evenOdd))
  }
}
