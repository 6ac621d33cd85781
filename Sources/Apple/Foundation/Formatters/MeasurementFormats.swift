internal import LaminaText

public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  /// ICU's name for it. Nil keeps the unit.
  fileprivate let name: String?

  public static var general: Self { Self(name: "default") }
  public static var asProvided: Self { Self(name: nil) }
  public static var person: Self { Self(name: "person") }
  public static var personHeight: Self { Self(name: "person-height") }
  public static var personWeight: Self { person }
  public static var road: Self { Self(name: "road") }
  public static var rainfall: Self { Self(name: "rainfall") }
  public static var snowfall: Self { Self(name: "snowfall") }
  public static var visibility: Self { Self(name: "visiblty") }
  public static var weather: Self { Self(name: "weather") }
  public static var wind: Self { Self(name: "wind") }
  public static var barometric: Self { Self(name: "baromtrc") }
  public static var liquid: Self { Self(name: "fluid") }
  public static var food: Self { Self(name: "food") }
  public static var workout: Self { food }
}

extension Measurement where UnitType: Dimension {
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public enum UnitWidth: Codable, Hashable, Sendable { case wide, abbreviated, narrow }

    public var width: UnitWidth
    public var locale: Locale
    public var usage: MeasurementFormatUnitUsage<UnitType>
    public var hidesScaleName: Bool
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?

    public init(
      width: UnitWidth = .abbreviated, locale: Locale = .autoupdatingCurrent,
      usage: MeasurementFormatUnitUsage<UnitType> = .general,
      hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      self.width = width
      self.locale = locale
      self.usage = usage
      self.hidesScaleName = hidesScaleName
      self.numberFormatStyle = numberFormatStyle
    }

    public func locale(_ locale: Locale) -> Self {
      var style = self
      style.locale = locale
      return style
    }

    public func format(_ measurement: Measurement) -> String {
      let text = measurement.text(
        width: [.wide: .wide, .narrow: .narrow][width] ?? .short, usage: usage.name, locale: locale,
        number: numberFormatStyle.map { $0.locale(locale).format })
      return hidesScaleName ? text.replacing(/°\s?[CF]/, with: "°") : text
    }
  }

  public func formatted() -> String { FormatStyle().format(self) }

  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle {
  public static func measurement<UnitType>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
    hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, usage: usage, hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
  }
}

extension Measurement {
  /// - Parameter number: Writes the number, in the unit that the usage has chosen. Nil leaves that to ICU.
  fileprivate func text(width: UnitFormats.Width, usage: String?, locale: Locale, number: ((Double) -> String)?)
    -> String
  {
    guard let name = unit.icuName else {
      return "\(number?(value) ?? value.formatted(.number.locale(locale))) \(unit.symbol)"
    }
    let options = usage.map { ["usage/\($0)"] } ?? []
    guard let number else {
      return UnitFormats.loaded.text(of: value, unit: name, width: width, options: options, locale: locale.identifier)
    }
    let exact = UnitFormats.loaded.text(
      of: value, unit: name, width: width, options: options + [".##########", "group-off", "latin"],
      locale: locale.identifier)
    guard let last = exact.matches(of: /[-−]?[0-9]+([.,][0-9]+)?/).last,
      let shown = Double(last.0.replacing(",", with: ".").replacing("−", with: "-"))
    else { return exact }
    return exact.replacingCharacters(in: last.range, with: number(shown))
  }
}

open class MeasurementFormatter: Formatter {
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let providedUnit = Self(rawValue: 1 << 0)
    public static let naturalScale = Self(rawValue: 1 << 1)
    public static let temperatureWithoutUnit = Self(rawValue: 1 << 2)
  }

  open var unitOptions: UnitOptions = []
  open var unitStyle = Formatter.UnitStyle.medium
  open var locale = Locale.current

  open var numberFormatter: NumberFormatter = {
    let formatter = NumberFormatter()
    formatter.numberStyle = .decimal
    return formatter
  }()

  private var width: UnitFormats.Width { [.short: .narrow, .long: .wide][unitStyle] ?? .short }

  open func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
    let keepsUnit = !unitOptions.isDisjoint(with: [.providedUnit, .temperatureWithoutUnit])
    var shown = Measurement<Unit>(value: measurement.value, unit: measurement.unit)
    // Unless it is asked for a natural scale, it has one unit for each kind of measurement.
    let usual = keepsUnit || unitOptions.contains(.naturalScale) ? nil : usualUnit(for: measurement.unit)
    if let usual, let own = measurement.unit as? Dimension {
      shown = Measurement(
        value: usual.converter.value(fromBaseUnitValue: own.converter.baseUnitValue(fromValue: shown.value)),
        unit: usual)
    }
    numberFormatter.locale = locale
    let usage = measurement.unit is UnitTemperature ? "weather" : "default"
    let text = shown.text(width: width, usage: keepsUnit || usual != nil ? nil : usage, locale: locale) {
      [numberFormatter] in numberFormatter.string(for: $0) ?? ""
    }
    return unitOptions.contains(.temperatureWithoutUnit) ? text.replacing(/°\s?[CF]/, with: "°") : text
  }

  open func string(from unit: Unit) -> String {
    Measurement(value: 0, unit: unit).text(width: width, usage: nil, locale: locale) { _ in "" }.trimmingCharacters(
      in: .whitespaces)
  }

  open override func string(for object: Any?) -> String? {
    (object as? any AnyMeasurement).map { string(from: $0.erased) }
  }

  private func usualUnit(for unit: Unit) -> Dimension? {
    let isMetric = locale.measurementSystem == .metric
    switch unit {
    case is UnitLength: return isMetric ? UnitLength.kilometers : UnitLength.miles
    case is UnitMass: return locale.measurementSystem == .us ? UnitMass.pounds : UnitMass.kilograms
    default: return nil
    }
  }
}

private protocol AnyMeasurement {
  var erased: Measurement<Unit> { get }
}

extension Measurement: AnyMeasurement {
  fileprivate var erased: Measurement<Unit> { Measurement<Unit>(value: value, unit: unit) }
}
