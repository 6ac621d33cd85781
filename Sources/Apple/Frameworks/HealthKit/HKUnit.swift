public enum HKMetricPrefix: Sendable {
  case none, micro, milli, centi, deci, kilo, mega

  fileprivate var form: (symbol: String, factor: Double) {
    switch self {
    case .none: ("", 1)
    case .micro: ("mc", 1e-6)
    case .milli: ("m", 1e-3)
    case .centi: ("c", 1e-2)
    case .deci: ("d", 1e-1)
    case .kilo: ("k", 1e3)
    case .mega: ("M", 1e6)
    }
  }
}

public final class HKUnit: NSObject, @unchecked Sendable {
  fileprivate enum Dimension: Hashable {
    case energy, length, mass, pressure, temperature, time, volume
    case other(String)
  }

  public let unitString: String
  fileprivate let powers: [Dimension: Int]
  /// A value in it, times `size` and plus `zero`, is in joules, metres, grams, pascals, kelvins, seconds and litres.
  fileprivate let size, zero: Double

  private init(_ symbol: String, _ powers: [Dimension: Int], size: Double = 1, zero: Double = 0) {
    unitString = symbol
    self.powers = powers
    self.size = size
    self.zero = zero
  }

  /// All that follows a slash divides, as in `ml/kg*min`. A name that is not known here is a dimension of its own.
  public convenience init(from string: String) {
    let sides = string.split(separator: "/").map { $0.split(whereSeparator: "*·.()".contains).map(Self.unit) }
    let above = sides.first ?? []
    let product = above.dropFirst().reduce(above.first ?? .count()) { $0.unitMultiplied(by: $1) }
    let unit = sides.dropFirst().joined().reduce(product) { $0.unitDivided(by: $1) }
    self.init(string, unit.powers, size: unit.size, zero: unit.zero)
  }

  public static func count() -> HKUnit { HKUnit("count", [:]) }
  public static func percent() -> HKUnit { HKUnit("%", [:]) }
  public static func gram() -> HKUnit { HKUnit("g", [.mass: 1]) }
  public static func ounce() -> HKUnit { HKUnit("oz", [.mass: 1], size: 28.349523125) }
  public static func pound() -> HKUnit { HKUnit("lb", [.mass: 1], size: 453.59237) }
  public static func meter() -> HKUnit { HKUnit("m", [.length: 1]) }
  public static func inch() -> HKUnit { HKUnit("in", [.length: 1], size: 0.0254) }
  public static func foot() -> HKUnit { HKUnit("ft", [.length: 1], size: 0.3048) }
  public static func mile() -> HKUnit { HKUnit("mi", [.length: 1], size: 1609.344) }
  public static func liter() -> HKUnit { HKUnit("L", [.volume: 1]) }
  public static func fluidOunceUS() -> HKUnit { HKUnit("fl_oz_us", [.volume: 1], size: 0.0295735295625) }
  public static func second() -> HKUnit { HKUnit("s", [.time: 1]) }
  public static func minute() -> HKUnit { HKUnit("min", [.time: 1], size: 60) }
  public static func hour() -> HKUnit { HKUnit("hr", [.time: 1], size: 3600) }
  public static func day() -> HKUnit { HKUnit("d", [.time: 1], size: 86400) }
  public static func joule() -> HKUnit { HKUnit("J", [.energy: 1]) }
  public static func kilocalorie() -> HKUnit { HKUnit("kcal", [.energy: 1], size: 4184) }
  public static func largeCalorie() -> HKUnit { HKUnit("Cal", [.energy: 1], size: 4184) }
  public static func millimeterOfMercury() -> HKUnit { HKUnit("mmHg", [.pressure: 1], size: 133.322387415) }
  public static func degreeCelsius() -> HKUnit { HKUnit("degC", [.temperature: 1], zero: 273.15) }
  public static func degreeFahrenheit() -> HKUnit {
    HKUnit("degF", [.temperature: 1], size: 5 / 9, zero: 459.67 * 5 / 9)
  }

  public static func gramUnit(with prefix: HKMetricPrefix) -> HKUnit { gram().prefixed(prefix) }
  public static func meterUnit(with prefix: HKMetricPrefix) -> HKUnit { meter().prefixed(prefix) }
  public static func literUnit(with prefix: HKMetricPrefix) -> HKUnit { liter().prefixed(prefix) }
  public static func secondUnit(with prefix: HKMetricPrefix) -> HKUnit { second().prefixed(prefix) }
  public static func jouleUnit(with prefix: HKMetricPrefix) -> HKUnit { joule().prefixed(prefix) }

  public func unitMultiplied(by unit: HKUnit) -> HKUnit { joined(by: "*", to: unit, power: 1) }
  public func unitDivided(by unit: HKUnit) -> HKUnit { joined(by: "/", to: unit, power: -1) }

  public override func isEqual(_ other: Any?) -> Bool { unitString == (other as? HKUnit)?.unitString }
  public override var hash: Int { unitString.hashValue }

  private static func unit(named name: Substring) -> HKUnit {
    let spellings = [String(name), name.replacing(/l$/, with: "L").description]
    return named.first { spellings.contains($0.unitString) } ?? HKUnit(String(name), [.other(String(name)): 1])
  }

  private static var named: [HKUnit] {
    let prefixes: [HKMetricPrefix] = [.none, .micro, .milli, .centi, .deci, .kilo, .mega]
    return [gram(), meter(), liter(), second(), joule()].flatMap { prefixes.map($0.prefixed) } + [
      count(), percent(), ounce(), pound(), inch(), foot(), mile(), fluidOunceUS(), minute(), hour(), day(),
      kilocalorie(), largeCalorie(), millimeterOfMercury(), degreeCelsius(), degreeFahrenheit(),
    ]
  }

  private func prefixed(_ prefix: HKMetricPrefix) -> HKUnit {
    HKUnit(prefix.form.symbol + unitString, powers, size: prefix.form.factor * size)
  }

  private func joined(by sign: String, to unit: HKUnit, power: Int) -> HKUnit {
    let powers = powers.merging(unit.powers.mapValues { $0 * power }, uniquingKeysWith: +).filter { $0.value != 0 }
    return HKUnit(unitString + sign + unit.unitString, powers, size: size * pow(unit.size, Double(power)))
  }
}

public final class HKQuantity: NSObject, @unchecked Sendable {
  private let unit: HKUnit
  private let value: Double

  public init(unit: HKUnit, doubleValue: Double) {
    self.unit = unit
    value = doubleValue
  }

  public func `is`(compatibleWith other: HKUnit) -> Bool { unit.powers == other.powers }

  public func doubleValue(for other: HKUnit) -> Double {
    precondition(`is`(compatibleWith: other), "\(unit.unitString) cannot be converted to \(other.unitString)")
    return unit == other ? value : (value * unit.size + unit.zero - other.zero) / other.size
  }
}
