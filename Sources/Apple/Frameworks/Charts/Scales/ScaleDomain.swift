import SwiftUI

public protocol ScaleDomain {
  var _domain: _Domain { get }
}

public struct _Domain {
  /// Nil leaves them to the marks.
  var values: [Datum]?
  var includesZero = true
  var isReversed = false
  var adjust: ([Datum]) -> [Datum] = { $0 }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
  public var _domain: _Domain { _Domain(values: [lowerBound.datum, upperBound.datum]) }
}

extension Array: ScaleDomain where Element: Plottable {
  public var _domain: _Domain {
    let values = map(\.datum)
    return _Domain(values: values, isReversed: values.first?.number ?? 0 > values.last?.number ?? 0)
  }
}

public struct AutomaticScaleDomain: ScaleDomain { public let _domain: _Domain }

extension ScaleDomain where Self == AutomaticScaleDomain {
  public static var automatic: Self { Self(_domain: _Domain()) }

  public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> Self {
    Self(_domain: _Domain(includesZero: includesZero ?? true, isReversed: reversed ?? false))
  }

  public static func automatic<Value: Plottable>(
    includesZero: Bool? = nil, reversed: Bool? = nil, dataType: Value.Type,
    modifyInferredDomain: @escaping (inout [Value]) -> Void
  ) -> Self {
    var domain = automatic(includesZero: includesZero, reversed: reversed)._domain
    domain.adjust = { inferred in
      var values = inferred.compactMap { Value($0) }
      modifyInferredDomain(&values)
      return values.map(\.datum)
    }
    return Self(_domain: domain)
  }
}

public protocol PositionScaleRange {
  /// Where the domain starts and ends, in a plot of a length. Both are from the start of the axis.
  func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat)
}

extension ClosedRange: PositionScaleRange where Bound == CGFloat {
  public func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat) { (lowerBound, upperBound) }
}

public struct PlotDimensionScaleRange: PositionScaleRange, Sendable {
  let startPadding, endPadding: CGFloat

  public func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat) { (startPadding, length - endPadding) }
}

extension PositionScaleRange where Self == PlotDimensionScaleRange {
  public static var plotDimension: Self { plotDimension(padding: 0) }
  public static func plotDimension(padding: CGFloat) -> Self { Self(startPadding: padding, endPadding: padding) }

  public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> Self {
    Self(startPadding: startPadding, endPadding: endPadding)
  }
}

public enum ScaleType: Hashable, Sendable {
  case linear, log, date, category
  case power(exponent: Double)
  case symmetricLog(slopeAtZero: Double)

  public static var squareRoot: Self { .power(exponent: 0.5) }
  public static var symmetricLog: Self { .symmetricLog(slopeAtZero: 1) }

  func warnUnlessEven() {
    guard ![.linear, .date, .category].contains(self) else { return }
    _unsupported("logarithmic and power scales of a chart's colours and sizes", instead: "they are linear")
  }

  func straighten(_ value: Double) -> Double {
    switch self {
    case .linear, .date, .category: value
    case .log: Foundation.log(max(value, .leastNormalMagnitude))
    case .power(let exponent): copysign(pow(abs(value), exponent), value)
    case .symmetricLog(let slope): copysign(log1p(abs(value * slope)), value)
    }
  }

  func bend(_ value: Double) -> Double {
    switch self {
    case .linear, .date, .category: value
    case .log: exp(value)
    case .power(let exponent): copysign(pow(abs(value), 1 / exponent), value)
    case .symmetricLog(let slope): copysign(expm1(abs(value)) / slope, value)
    }
  }
}
