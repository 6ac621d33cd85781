internal import Lamina

public struct UnitCurve: Hashable, Sendable {
  private enum Kind: Hashable {
    case bezier(Point, Point)
    case circular(easesIn: Bool, easesOut: Bool)
  }

  private let kind: Kind

  private init(kind: Kind) { self.kind = kind }

  init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) { kind = .bezier(Point(x1, y1), Point(x2, y2)) }

  public static func bezier(startControlPoint start: UnitPoint, endControlPoint end: UnitPoint) -> UnitCurve {
    UnitCurve(start.x, start.y, end.x, end.y)
  }

  public static let linear = UnitCurve(0, 0, 1, 1), easeIn = UnitCurve(0.42, 0, 1, 1),
    easeOut = UnitCurve(0, 0, 0.58, 1), easeInOut = UnitCurve(0.42, 0, 0.58, 1)
  public static let circularEaseIn = UnitCurve(kind: .circular(easesIn: true, easesOut: false))
  public static let circularEaseOut = UnitCurve(kind: .circular(easesIn: false, easesOut: true))
  public static let circularEaseInOut = UnitCurve(kind: .circular(easesIn: true, easesOut: true))

  public func value(at progress: Double) -> Double {
    func rise(_ x: Double) -> Double { 1 - (1 - x * x).squareRoot() }
    let x = progress.clamped(0, 1)
    return switch kind {
    case .bezier(let first, let second): Easing(.curve(first, second)).progress(at: x)
    case .circular(true, true): x < 0.5 ? rise(2 * x) / 2 : 1 - rise(2 - 2 * x) / 2
    case .circular(let easesIn, _): easesIn ? rise(x) : 1 - rise(1 - x)
    }
  }
}
