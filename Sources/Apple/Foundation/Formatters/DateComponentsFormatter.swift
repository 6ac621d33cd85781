internal import LaminaText

/// The units in which lengths of time are told, from the largest.
struct TimeUnit {
  let component: Calendar.Component
  let flag: NSCalendar.Unit
  let icuName: String
  let seconds: Double

  static let all = [
    Self(component: .year, flag: .year, icuName: "year", seconds: 365 * 86_400),
    Self(component: .month, flag: .month, icuName: "month", seconds: 30 * 86_400),
    Self(component: .weekOfMonth, flag: .weekOfMonth, icuName: "week", seconds: 7 * 86_400),
    Self(component: .day, flag: .day, icuName: "day", seconds: 86_400),
    Self(component: .hour, flag: .hour, icuName: "hour", seconds: 3600),
    Self(component: .minute, flag: .minute, icuName: "minute", seconds: 60),
    Self(component: .second, flag: .second, icuName: "second", seconds: 1),
  ]
}

open class DateComponentsFormatter: Formatter {
  public enum UnitsStyle: Sendable { case positional, abbreviated, short, full, spellOut, brief }

  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let `default` = Self(rawValue: 1 << 0)
    public static let dropLeading = Self(rawValue: 1 << 1)
    public static let dropMiddle = Self(rawValue: 1 << 2)
    public static let dropTrailing = Self(rawValue: 1 << 3)
    public static let dropAll: Self = [.dropLeading, .dropMiddle, .dropTrailing]
    public static let pad = Self(rawValue: 1 << 16)
  }

  private typealias Part = (unit: TimeUnit, count: Int)

  open var unitsStyle = UnitsStyle.positional
  open var allowedUnits: NSCalendar.Unit = []
  open var zeroFormattingBehavior = ZeroFormattingBehavior.default
  /// Zero for any number.
  open var maximumUnitCount = 0
  open var calendar: Calendar?
  open var referenceDate: Date?
  open var formattingContext = Formatter.Context.unknown

  open class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
    let formatter = DateComponentsFormatter()
    formatter.unitsStyle = unitsStyle
    return formatter.string(from: components)
  }

  open func string(from interval: TimeInterval) -> String? {
    guard interval.isFinite else { return nil }
    return string(from: start, to: start + interval.rounded(.towardZero))
  }

  open func string(from components: DateComponents) -> String? {
    let given = TimeUnit.all.filter { components.value(for: $0.component) != nil }
    guard !given.isEmpty, let end = shownCalendar.date(byAdding: components, to: start) else { return nil }
    return text(from: start, to: end, in: allowedUnits.isEmpty ? given : units)
  }

  open func string(from start: Date, to end: Date) -> String? { text(from: start, to: end, in: units) }

  open override func string(for object: Any?) -> String? { (object as? DateComponents).flatMap { string(from: $0) } }

  private var start: Date { referenceDate ?? Date(timeIntervalSinceReferenceDate: 0) }
  private var shownCalendar: Calendar { calendar ?? .current }
  private var locale: Locale { shownCalendar.locale ?? .current }
  private var units: [TimeUnit] { TimeUnit.all.filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) } }

  private func text(from start: Date, to end: Date, in units: [TimeUnit]) -> String? {
    guard !units.isEmpty else { return nil }
    var parts = withoutZeros(parts(from: min(start, end), to: max(start, end), in: units))
    // The last unit that there is room for is rounded.
    if maximumUnitCount > 0, parts.count > maximumUnitCount {
      let last = parts[maximumUnitCount - 1].unit
      let rounded = self.parts(
        from: min(start, end), to: max(start, end) + last.seconds / 2, in: units.filter { $0.seconds >= last.seconds })
      parts = Array(withoutZeros(rounded).prefix(maximumUnitCount))
    }
    return (end < start ? "-" : "")
      + (unitsStyle == .positional ? clockText(of: parts) : words(for: parts, style: unitsStyle))
  }

  private func parts(from start: Date, to end: Date, in units: [TimeUnit]) -> [Part] {
    let components = shownCalendar.dateComponents(Set(units.map(\.component)), from: start, to: end)
    return units.map { ($0, components.value(for: $0.component) ?? 0) }
  }

  private func withoutZeros(_ parts: [Part]) -> [Part] {
    let usual: ZeroFormattingBehavior = unitsStyle == .positional ? .dropLeading : .dropAll
    let behavior = zeroFormattingBehavior.contains(.default) ? usual : zeroFormattingBehavior
    let first = parts.firstIndex { $0.count != 0 } ?? parts.count - 1
    let last = parts.lastIndex { $0.count != 0 } ?? first
    let kept = parts.indices.filter { index in
      parts[index].count != 0 || index == first
        || !behavior.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
    }
    return kept.map { parts[$0] }
  }

  private func clockText(of parts: [Part]) -> String {
    let longer = parts.filter { $0.unit.seconds > 3600 }
    let digits = parts.dropFirst(longer.count).enumerated().map { index, part in
      let width = index > 0 || zeroFormattingBehavior.contains(.pad) ? 2 : 1
      return part.count.formatted(.number.precision(.integerLength(width...)).locale(locale))
    }
    return [words(for: longer, style: .abbreviated), digits.joined(separator: ":")].filter { !$0.isEmpty }.joined(
      separator: " ")
  }

  private func words(for parts: [Part], style: UnitsStyle) -> String {
    let formats = UnitFormats.loaded
    let width: UnitFormats.Width = [.full: .wide, .spellOut: .wide, .abbreviated: .narrow][style] ?? .short
    let texts = parts.map { part in
      let text = formats.text(of: Double(part.count), unit: part.unit.icuName, width: width, locale: locale.identifier)
      guard style == .spellOut else { return style == .brief ? text.filter { !$0.isWhitespace } : text }
      return text.replacing(part.count.formatted(.number.locale(locale)), with: part.count.spelledOut(in: locale))
    }
    return formats.list(of: texts, width: style == .brief ? .narrow : width, locale: locale.identifier)
  }
}

/// `Date.ComponentsFormatStyle`, of which Linux has only the name.
public struct _DateComponentsFormatStyle: Foundation.FormatStyle, Sendable {
  public enum Field: Int, Codable, Sendable { case year, month, week, day, hour, minute, second }
  public enum Style: Codable, Sendable { case wide, abbreviated, condensedAbbreviated, narrow, spellOut }

  /// Nil for digits between colons.
  fileprivate var style: Style?
  public var fields: Set<Field>?
  public var calendar = Calendar.autoupdatingCurrent

  public func locale(_ locale: Locale) -> Self {
    var style = self
    style.calendar.locale = locale
    return style
  }

  public func format(_ range: Range<Date>) -> String {
    let formatter = DateComponentsFormatter()
    formatter.calendar = calendar
    formatter.unitsStyle =
      [.wide: .full, .abbreviated: .short, .condensedAbbreviated: .brief, .narrow: .abbreviated, .spellOut: .spellOut][
        style] ?? .positional
    formatter.allowedUnits = NSCalendar.Unit((fields ?? []).map { TimeUnit.all[$0.rawValue].flag })
    return formatter.string(from: range.lowerBound, to: range.upperBound) ?? ""
  }
}

extension FormatStyle where Self == _DateComponentsFormatStyle {
  public static var timeDuration: Self { Self(fields: [.hour, .minute, .second]) }

  public static func components(style: Self.Style, fields: Set<Self.Field>? = nil) -> Self {
    Self(style: style, fields: fields)
  }
}
