public struct HKStatisticsOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let separateBySource = Self(rawValue: 1 << 0)
  public static let discreteAverage = Self(rawValue: 1 << 1)
  public static let discreteMin = Self(rawValue: 1 << 2)
  public static let discreteMax = Self(rawValue: 1 << 3)
  public static let cumulativeSum = Self(rawValue: 1 << 4)
  public static let mostRecent = Self(rawValue: 1 << 5)
}

/// Of a span of time that has no samples.
public final class HKStatistics: NSObject, @unchecked Sendable {
  public let startDate, endDate: Date

  fileprivate init(from start: Date, to end: Date) {
    startDate = start
    endDate = end
  }

  public func sumQuantity() -> HKQuantity? { nil }
  public func averageQuantity() -> HKQuantity? { nil }
  public func minimumQuantity() -> HKQuantity? { nil }
  public func maximumQuantity() -> HKQuantity? { nil }
  public func mostRecentQuantity() -> HKQuantity? { nil }
}

public final class HKStatisticsCollection: NSObject, @unchecked Sendable {
  private let anchor: Date
  private let interval: DateComponents

  fileprivate init(anchor: Date, interval: DateComponents) {
    self.anchor = anchor
    self.interval = interval
  }

  /// Only spans that have samples.
  public func statistics() -> [HKStatistics] { [] }
  public func statistics(for date: Date) -> HKStatistics? { nil }

  /// Every span from the one that holds `start` to the one that holds `end`.
  public func enumerateStatistics(
    from start: Date, to end: Date, with body: (HKStatistics, UnsafeMutablePointer<ObjCBool>) -> Void
  ) {
    guard boundary(1) > anchor else { return }
    var span = 0
    while boundary(span) > start { span -= 1 }
    while boundary(span + 1) <= start { span += 1 }
    var stops = ObjCBool(false)
    while boundary(span) <= end, !stops.boolValue {
      body(HKStatistics(from: boundary(span), to: boundary(span + 1)), &stops)
      span += 1
    }
  }

  private func boundary(_ spans: Int) -> Date {
    var shift = DateComponents()
    for unit in [Calendar.Component.year, .month, .weekOfYear, .day, .hour, .minute, .second] {
      shift.setValue(interval.value(for: unit).map { $0 * spans }, for: unit)
    }
    return Calendar.current.date(byAdding: shift, to: anchor) ?? (spans < 0 ? .distantPast : .distantFuture)
  }
}

public final class HKStatisticsQuery: HKQuery, @unchecked Sendable {
  private let handler: (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void

  public init(
    quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?, options: HKStatisticsOptions = [],
    completionHandler: @escaping (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void
  ) {
    handler = completionHandler
  }

  override func tellHandler() { handler(self, nil, HKError(.errorNoData)) }
}

public final class HKStatisticsCollectionQuery: HKQuery, @unchecked Sendable {
  public var initialResultsHandler: ((HKStatisticsCollectionQuery, HKStatisticsCollection?, (any Error)?) -> Void)?
  public var statisticsUpdateHandler:
    ((HKStatisticsCollectionQuery, HKStatistics?, HKStatisticsCollection?, (any Error)?) -> Void)?
  private let collection: HKStatisticsCollection

  public init(
    quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?, options: HKStatisticsOptions = [],
    anchorDate: Date, intervalComponents: DateComponents
  ) {
    collection = HKStatisticsCollection(anchor: anchorDate, interval: intervalComponents)
  }

  override func tellHandler() { initialResultsHandler?(self, collection, nil) }
}

public struct HKStatisticsQueryDescriptor {
  public init(predicate: HKSamplePredicate<HKQuantitySample>, options: HKStatisticsOptions) {}

  public func result(for store: HKHealthStore) async throws -> HKStatistics? { nil }
}

public struct HKStatisticsCollectionQueryDescriptor {
  private let collection: HKStatisticsCollection

  public init(
    predicate: HKSamplePredicate<HKQuantitySample>, options: HKStatisticsOptions, anchorDate: Date,
    intervalComponents: DateComponents
  ) {
    collection = HKStatisticsCollection(anchor: anchorDate, interval: intervalComponents)
  }

  public func result(for store: HKHealthStore) async throws -> HKStatisticsCollection { collection }
}
