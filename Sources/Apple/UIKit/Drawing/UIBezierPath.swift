internal import Lamina
import LaminaRuntime

public struct UIRectCorner: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let topLeft = Self(rawValue: 1 << 0)
  public static let topRight = Self(rawValue: 1 << 1)
  public static let bottomLeft = Self(rawValue: 1 << 2)
  public static let bottomRight = Self(rawValue: 1 << 3)
  public static let allCorners: Self = [topLeft, topRight, bottomLeft, bottomRight]
}

open class UIBezierPath: NSObject {
  open var lineWidth: CGFloat = 1
  open var lineCapStyle = CGLineCap.butt
  open var lineJoinStyle = CGLineJoin.miter
  open var miterLimit: CGFloat = 10
  open var usesEvenOddFillRule = false

  private var path = CorePath()
  private var dash: [Double] = []
  private var dashPhase = 0.0

  public override init() {}

  private convenience init(core: CorePath) {
    self.init()
    path = core
  }

  public convenience init(cgPath: CGPath) { self.init(core: cgPath.core) }
  public convenience init(rect: CGRect) { self.init(core: CorePath(Rect(rect))) }
  public convenience init(ovalIn rect: CGRect) { self.init(core: CorePath(ellipseIn: Rect(rect))) }

  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(core: CorePath(roundedRect: Rect(rect), cornerRadius: cornerRadius))
  }

  /// As on a phone, only the width of the radii counts.
  public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    let clockwise: [UIRectCorner] = [.topLeft, .topRight, .bottomRight, .bottomLeft]
    let radii = clockwise.map { corners.contains($0) ? Double(cornerRadii.width) : 0 }
    self.init(core: CorePath(roundedRect: Rect(rect), radiiFromTopLeft: radii, style: .continuous))
  }

  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    self.init()
    addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  open var cgPath: CGPath {
    get { CGPath(core: path) }
    set { path = newValue.core }
  }

  open var isEmpty: Bool { path.isEmpty }
  open var bounds: CGRect { cgPath.boundingBoxOfPath }
  open var currentPoint: CGPoint { cgPath.currentPoint }

  open func move(to point: CGPoint) { path.move(to: Point(point)) }
  open func addLine(to point: CGPoint) { path.addLine(to: Point(point)) }

  open func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
    path.addQuadCurve(to: Point(end), control: Point(controlPoint))
  }

  open func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    path.addCurve(to: Point(end), control1: Point(controlPoint1), control2: Point(controlPoint2))
  }

  /// Here `clockwise` is as it looks on the screen, which is the opposite of what it means to `CGPath`.
  open func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    path.addArc(
      center: Point(center), radius: radius, from: startAngle, to: endAngle, clockwise: !clockwise, transform: .identity
    )
  }

  open func close() { path.closeSubpath() }
  open func removeAllPoints() { path = CorePath() }
  open func append(_ other: UIBezierPath) { path.addPath(other.path) }
  open func apply(_ transform: CGAffineTransform) { path = path.applying(transform.core) }
  open func contains(_ point: CGPoint) -> Bool { path.contains(Point(point), eoFill: usesEvenOddFillRule) }
  open func reversing() -> UIBezierPath { UIBezierPath(core: path.reversed) }

  open func setLineDash(_ pattern: [CGFloat]?, count: Int, phase: CGFloat) {
    dash = (pattern ?? []).prefix(max(count, 0)).map { Double($0) }
    dashPhase = phase
  }

  open func fill() { UIGraphicsGetCurrentContext()?.fill(path: path, rule: rule) }
  open func addClip() { UIGraphicsGetCurrentContext()?.state.sketch.clip(to: path, rule: rule) }

  open func stroke() {
    let style = StrokeStyle(
      lineWidth: lineWidth,
      lineCap: lineCapStyle.core,
      lineJoin: lineJoinStyle.core,
      miterLimit: miterLimit,
      dash: dash,
      dashPhase: dashPhase)
    UIGraphicsGetCurrentContext()?.stroke(path: path, style: style)
  }

  private var rule: FillRule { usesEvenOddFillRule ? .evenOdd : .nonZero }
}
