import SwiftUI

struct ChartMark {
  enum Kind: Hashable { case bar, rectangle, rule, point, line, area, sector }

  let kind: Kind
  var x, y: Extent
  var series: Plotted?
  /// The axis along which it reaches from zero to its value, on top of the marks before it.
  var stackAxis: Axis?
  var stacking = MarkStackingMethod.standard
  /// Whether another lies on top of it.
  var isCovered = false
  var sector: SectorMark.Measures?
  var look = MarkLook()
  var identity = 0

  init(_ kind: Kind, x: Extent, y: Extent, series: Plotted? = nil) {
    self.kind = kind
    self.x = x
    self.y = y
    self.series = series
  }

  subscript(axis: Axis) -> Extent {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  var isFinite: Bool {
    x.values.allSatisfy(\.isFinite) && y.values.allSatisfy(\.isFinite) && sector?.value.isFinite != false
  }

  /// The points of one line or area have the same.
  var seriesKey: [Plotted?] { [series, look.styleKey, look.symbolKey, look.strokeKey] }

  /// Its values are along y, unless only x has a number.
  func stacked(_ method: MarkStackingMethod) -> ChartMark {
    var mark = self
    mark.stackAxis = [Axis.vertical, .horizontal].first { self[$0].plainNumber != nil }
    mark.stacking = method
    return mark
  }
}

/// Where a mark is along one axis.
enum Extent {
  case at(Plotted, MarkDimension = .automatic)
  case between(Plotted, Plotted)
  /// Within the plot. Nil is its middle, or its edge.
  case point(CGFloat?)
  case points(CGFloat?, CGFloat?)

  var values: [Plotted] {
    switch self {
    case .at(let value, _): [value]
    case .between(let start, let end): [start, end]
    case .point, .points: []
    }
  }

  var plainNumber: Double? {
    guard case .at(let value, _) = self, value.bin == nil, case .number(let number) = value.datum else { return nil }
    return number
  }
}

extension Axis {
  var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

public struct MarkDimension: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  private var resolve: (@Sendable (CGFloat) -> CGFloat)?

  private(set) var isInset = false

  private init(isInset: Bool = false, resolve: (@Sendable (CGFloat) -> CGFloat)?) {
    self.isInset = isInset
    self.resolve = resolve
  }

  public init(floatLiteral value: Double) { self = .fixed(value) }
  public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }

  public static let automatic = Self(resolve: nil)
  public static func fixed(_ value: CGFloat) -> Self { Self { _ in value } }
  public static func ratio(_ value: CGFloat) -> Self { Self { $0 * value } }
  public static func inset(_ value: CGFloat) -> Self { Self(isInset: true) { $0 - 2 * value } }

  /// Nil if it is automatic.
  func length(in room: CGFloat) -> CGFloat? { resolve.map { $0(room) }.map { $0.isFinite ? max($0, 0) : 0 } }
}

public enum MarkStackingMethod: Hashable, Sendable { case standard, normalized, center, unstacked }
