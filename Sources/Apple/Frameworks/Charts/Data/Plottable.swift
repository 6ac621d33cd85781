import SwiftUI

public protocol Plottable {
  associatedtype PrimitivePlottable: PrimitivePlottableProtocol
  var primitivePlottable: PrimitivePlottable { get }
  init?(primitivePlottable: PrimitivePlottable)
}

public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
  var _datum: _Datum { get }
  init?(_datum: _Datum)
}

extension PrimitivePlottableProtocol {
  public var primitivePlottable: Self { self }
  public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension Plottable where Self: RawRepresentable, RawValue == String {
  public var primitivePlottable: String { rawValue }
  public init?(primitivePlottable: String) { self.init(rawValue: primitivePlottable) }
}

extension Plottable {
  var datum: Datum { primitivePlottable._datum }

  init?(_ datum: Datum) {
    guard let primitive = PrimitivePlottable(_datum: datum) else { return nil }
    self.init(primitivePlottable: primitive)
  }
}

public enum _Datum: Hashable, Sendable {
  case number(Double)
  case date(Date)
  case category(String)

  /// Where it is on a continuous scale.
  var number: Double? {
    switch self {
    case .number(let value): value
    case .date(let date): date.timeIntervalSinceReferenceDate
    case .category: nil
    }
  }

  func text(in locale: Locale) -> String {
    switch self {
    case .number(let value): value.formatted(.number.locale(locale))
    case .date(let date): date.formatted(.dateTime.month().day().locale(locale))
    case .category(let name): name
    }
  }
}

typealias Datum = _Datum

extension PrimitivePlottableProtocol where Self: BinaryInteger {
  public var _datum: _Datum { .number(Double(self)) }

  public init?(_datum: _Datum) {
    guard case .number(let value) = _datum else { return nil }
    self.init(exactly: value.rounded(.towardZero))
  }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
  public var _datum: _Datum { .number(Double(self)) }

  public init?(_datum: _Datum) {
    guard case .number(let value) = _datum else { return nil }
    self.init(value)
  }
}

extension Int: PrimitivePlottableProtocol {}
extension Int8: PrimitivePlottableProtocol {}
extension Int16: PrimitivePlottableProtocol {}
extension Int32: PrimitivePlottableProtocol {}
extension Int64: PrimitivePlottableProtocol {}
extension UInt: PrimitivePlottableProtocol {}
extension UInt8: PrimitivePlottableProtocol {}
extension UInt16: PrimitivePlottableProtocol {}
extension UInt32: PrimitivePlottableProtocol {}
extension UInt64: PrimitivePlottableProtocol {}
extension Float: PrimitivePlottableProtocol {}
extension Double: PrimitivePlottableProtocol {}

extension Decimal: Plottable {
  public var primitivePlottable: Double { NSDecimalNumber(decimal: self).doubleValue }

  public init?(primitivePlottable: Double) {
    guard primitivePlottable.isFinite else { return nil }
    self.init(primitivePlottable)
  }
}

extension Date: PrimitivePlottableProtocol {
  public var _datum: _Datum { .date(self) }

  public init?(_datum: _Datum) {
    guard case .date(let date) = _datum else { return nil }
    self = date
  }
}

extension String: PrimitivePlottableProtocol {
  public var _datum: _Datum { .category(self) }

  public init?(_datum: _Datum) {
    guard case .category(let name) = _datum else { return nil }
    self = name
  }
}
