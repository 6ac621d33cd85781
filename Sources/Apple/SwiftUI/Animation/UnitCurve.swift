internal import Lamina
import LaminaRuntime

public struct UnitCurve: Hashable, Sendable {
  private let core: TimingCurve

  private init(core: TimingCurve) { self.core = core }

  init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) { core = .bezier(Point(x1, y1), Point(x2, y2)) }

  public static func bezier(startControlPoint start: UnitPoint, endControlPoint end: UnitPoint) -> UnitCurve {
    UnitCurve(start.x, start.y, end.x, end.y)
  }

  public static let linear = UnitCurve(core: .linear)
  public static let easeIn = UnitCurve(core: .easeIn)
  public static let easeOut = UnitCurve(core: .easeOut)
  public static let easeInOut = UnitCurve(core: .easeInOut)
  public static let circularEaseIn = UnitCurve(core: .circularIn)
  public static let circularEaseOut = UnitCurve(core: .circularOut)
  public static let circularEaseInOut = UnitCurve(core: .circularInOut)

  public func value(at progress: Double) -> Double { core.value(at: progress) }
}
