internal import LaminaText

open class RelativeDateTimeFormatter: Formatter {
  public enum DateTimeStyle: Sendable { case numeric, named }
  public enum UnitsStyle: Sendable { case full, spellOut, short, abbreviated }

  open var dateTimeStyle = DateTimeStyle.numeric
  open var unitsStyle = UnitsStyle.full
  open var formattingContext = Formatter.Context.unknown
  open var calendar = Calendar.current
  open var locale = Locale.current

  open func localizedString(for date: Date, relativeTo reference: Date) -> String {
    localizedString(from: calendar.dateComponents(Set(TimeUnit.all.map(\.component)), from: reference, to: date))
  }

  open func localizedString(fromTimeInterval interval: TimeInterval) -> String {
    let now = Date(timeIntervalSinceReferenceDate: Date.timeIntervalSinceReferenceDate.rounded())
    return localizedString(for: now + interval, relativeTo: now)
  }

  /// By the largest unit that is not zero.
  open func localizedString(from components: DateComponents) -> String {
    let unit =
      TimeUnit.all.first { components.value(for: $0.component) ?? 0 != 0 } ?? TimeUnit.all[TimeUnit.all.count - 1]
    let count = components.value(for: unit.component) ?? 0
    var text = UnitFormats.loaded.relativeText(
      of: Double(count), unit: unit.icuName, width: [.short: .short, .abbreviated: .narrow][unitsStyle] ?? .wide,
      isNamed: dateTimeStyle == .named, locale: locale.identifier)
    if unitsStyle == .spellOut {
      text.replace(abs(count).formatted(.number.locale(locale)), with: abs(count).spelledOut(in: locale))
    }
    let isCapital = formattingContext == .beginningOfSentence || formattingContext == .standalone
    return isCapital ? text.prefix(1).uppercased(with: locale) + text.dropFirst() : text
  }

  open override func string(for object: Any?) -> String? {
    (object as? Date).map { localizedString(for: $0, relativeTo: .now) }
  }
}

extension Int {
  func spelledOut(in locale: Locale) -> String {
    let formatter = NumberFormatter()
    formatter.locale = locale
    formatter.numberStyle = .spellOut
    return formatter.string(for: self) ?? description
  }
}
