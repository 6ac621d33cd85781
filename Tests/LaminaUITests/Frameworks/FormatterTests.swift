import SwiftUI
import Testing

/// The texts are the examples in Apple's documents and in CLDR's charts.
struct FormatterTests {
  private let english = Locale(identifier: "en_US")

  @Test(arguments: [("en_US", "a, b, and c"), ("de_DE", "a, b und c"), ("es_ES", "a, b y c")])
  func lists(locale: String, expected: String) {
    let formatter = ListFormatter()
    formatter.locale = Locale(identifier: locale)
    #expect(formatter.string(from: ["a", "b", "c"]) == expected)
  }

  @Test func measurements() {
    let heat = Measurement(value: 36.8, unit: UnitTemperature.celsius)
    #expect(heat.formatted(.measurement(width: .wide, usage: .asProvided).locale(english)) == "36.8 degrees Celsius")
    #expect(heat.formatted(.measurement(width: .abbreviated, usage: .weather).locale(english)) == "98°F")
    let formatter = MeasurementFormatter()
    formatter.locale = english
    #expect(formatter.string(from: Measurement(value: 5, unit: UnitLength.kilometers)) == "3.107 mi")
    formatter.unitOptions = .providedUnit
    formatter.unitStyle = .long
    #expect(formatter.string(from: Measurement(value: 1, unit: UnitLength.meters)) == "1 meter")
  }

  @Test(arguments: [
    (DateComponentsFormatter.UnitsStyle.positional, "9:41:30"), (.abbreviated, "9h 41m 30s"),
    (.brief, "9hr 41min 30sec"),
    (.short, "9 hr, 41 min, 30 sec"), (.full, "9 hours, 41 minutes, 30 seconds"),
    (.spellOut, "nine hours, forty-one minutes, thirty seconds"),
  ])
  func durations(style: DateComponentsFormatter.UnitsStyle, expected: String) {
    let formatter = DateComponentsFormatter()
    formatter.calendar = Calendar(identifier: .gregorian)
    formatter.calendar?.locale = english
    formatter.unitsStyle = style
    #expect(formatter.string(from: 9 * 3600 + 41 * 60 + 30) == expected)
  }

  @Test func relativeDates() {
    let formatter = RelativeDateTimeFormatter()
    formatter.locale = english
    #expect(formatter.localizedString(fromTimeInterval: 7200) == "in 2 hours")
    #expect(formatter.localizedString(from: DateComponents(day: -1)) == "1 day ago")
    formatter.dateTimeStyle = .named
    #expect(formatter.localizedString(from: DateComponents(day: -1)) == "yesterday")
  }

  @Test func names() {
    var name = PersonNameComponents()
    name.namePrefix = "Dr."
    name.givenName = "Johnathan"
    name.middleName = "Maple"
    name.familyName = "Appleseed"
    name.nameSuffix = "Esq."
    name.nickname = "Johnny"
    let texts = [.short, .medium, .long, .abbreviated].map { name.formatted(.name(style: $0)) }
    #expect(texts == ["Johnny", "Johnathan Appleseed", "Dr. Johnathan Maple Appleseed Esq.", "JA"])
  }
}
