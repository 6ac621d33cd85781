import HealthKit
import SwiftUI
import Testing

@MainActor struct HealthTests {
  /// The values follow from the units' definitions.
  @Test(arguments: [
    (1.0, "mi", 1.609344, "km"), (1, "lb", 0.45359237, "kg"), (1, "kcal", 4.184, "kJ"), (98.6, "degF", 37, "degC"),
    (120, "count/min", 2, "count/s"), (36, "km/hr", 10, "m/s"), (60, "ml/kg*min", 0.001, "L/(kg*s)"),
  ])
  func quantitiesConvert(value: Double, unit: String, converted: Double, other: String) {
    let quantity = HKQuantity(unit: HKUnit(from: unit), doubleValue: value)
    #expect(abs(quantity.doubleValue(for: HKUnit(from: other)) - converted) < 1e-9)
    #expect(!quantity.is(compatibleWith: .liter()))
  }

  @Test func theUserDeniesAndEachDayIsEmpty() throws {
    let journal = Journal()
    let asking = Color.clear.task {
      let (store, steps, day) = (HKHealthStore(), HKQuantityType(.stepCount), 86400.0)
      journal.note("\(store.authorizationStatus(for: steps))")
      try? await store.requestAuthorization(toShare: [steps], read: [])
      journal.note("\(store.authorizationStatus(for: HKQuantityType(.stepCount)))")
      let query = HKStatisticsCollectionQueryDescriptor(
        predicate: .quantitySample(type: steps), options: .cumulativeSum, anchorDate: .now,
        intervalComponents: DateComponents(day: 1))
      try? await query.result(for: store).enumerateStatistics(from: .now - 1.5 * day, to: .now) { span, _ in
        journal.note("\(span.startDate.timeIntervalSinceNow / day) \(span.sumQuantity() == nil)")
      }
    }
    try Phone(asking).waitForRest()
    #expect(journal.news() == ["notDetermined", "sharingDenied", "-2.0 true", "-1.0 true", "0.0 true"])
  }
}
