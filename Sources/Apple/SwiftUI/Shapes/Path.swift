internal import Lamina
import LaminaRuntime

nonisolated public struct Path: Equatable, Shape {
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  var core = CorePath()

  init(core: CorePath) { self.core = core }

  public init() {}
  public init(_ build: (inout Path) -> Void) { build(&self) }
  public init(_ path: CGPath) { core = path.core }
  public init(_ rect: CGRect) { core = CorePath(Rect(rect)) }
  public init(ellipseIn rect: CGRect) { core = CorePath(ellipseIn: Rect(rect)) }

  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    core = CorePath(roundedRect: Rect(rect), cornerRadius: cornerRadius, style: style.core)
  }

  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    core = CorePath(roundedRect: Rect(rect), cornerSize: Size(cornerSize), style: style.core)
  }

  public init(
    roundedRect rect: CGRect, cornerRadii radii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous
  ) {
    let clockwise = [radii.topLeading, radii.topTrailing, radii.bottomTrailing, radii.bottomLeading]
    core = CorePath(roundedRect: Rect(rect), radiiFromTopLeft: clockwise.map { Double($0) }, style: style.core)
  }

  public var isEmpty: Bool { core.isEmpty }
  public var cgPath: CGPath { CGPath(core: core) }
  public var currentPoint: CGPoint? { core.currentPoint.map { CGPoint($0) } }
  public var boundingRect: CGRect { isEmpty ? .null : CGRect(core.boundingRect) }

  public func path(in rect: CGRect) -> Path { self }
  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool { core.contains(Point(point), eoFill: eoFill) }
  public func applying(_ transform: CGAffineTransform) -> Path { Path(core: core.applying(transform.core)) }
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { Path(core: core.offsetBy(dx: dx, dy: dy)) }
  public func strokedPath(_ style: StrokeStyle) -> Path { Path(core: core.strokedPath(style.core)) }

  public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
    Path(core: core.trimmedPath(from: start, to: end))
  }

  public func normalized(eoFill: Bool = true) -> Path { Path(core: core.normalized(eoFill: eoFill)) }
  public func union(_ other: Path, eoFill: Bool = false) -> Path { Path(core: core.union(other.core, eoFill: eoFill)) }

  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    Path(core: core.intersection(other.core, eoFill: eoFill))
  }

  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    Path(core: core.subtracting(other.core, eoFill: eoFill))
  }

  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    Path(core: core.symmetricDifference(other.core, eoFill: eoFill))
  }

  public func forEach(_ body: (Element) -> Void) {
    for element in core.elements {
      switch element {
      case .move(let end): body(.move(to: CGPoint(end)))
      case .line(let end): body(.line(to: CGPoint(end)))
      case .quadCurve(let end, let control): body(.quadCurve(to: CGPoint(end), control: CGPoint(control)))
      case .curve(let end, let first, let second):
        body(.curve(to: CGPoint(end), control1: CGPoint(first), control2: CGPoint(second)))
      case .closeSubpath: body(.closeSubpath)
      }
    }
  }
}
