// swift-format-ignore: AlwaysUseLowerCamelCase
public let HKObjectQueryNoLimit = 0
// swift-format-ignore: AlwaysUseLowerCamelCase
public let HKSampleSortIdentifierStartDate = "startDate"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let HKSampleSortIdentifierEndDate = "endDate"

public struct HKQueryOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let strictStartDate = Self(rawValue: 1 << 0)
  public static let strictEndDate = Self(rawValue: 1 << 1)
}

/// Every query finds nothing, so none keeps its terms.
open class HKQuery: NSObject, @unchecked Sendable {
  var isStopped = false

  open class func predicateForSamples(withStart start: Date?, end: Date?, options: HKQueryOptions = []) -> NSPredicate {
    NSPredicate { object, _ in
      guard let sample = object as? HKSample else { return false }
      return (options.contains(.strictStartDate) ? sample.startDate : sample.endDate) >= start ?? .distantPast
        && (options.contains(.strictEndDate) ? sample.endDate : sample.startDate) < end ?? .distantFuture
    }
  }

  @Sendable final func answer() { if !isStopped { tellHandler() } }
  func tellHandler() {}
}

public final class HKSampleQuery: HKQuery, @unchecked Sendable {
  private let handler: (HKSampleQuery, [HKSample]?, (any Error)?) -> Void

  public init(
    sampleType: HKSampleType, predicate: NSPredicate?, limit: Int, sortDescriptors: [NSSortDescriptor]?,
    resultsHandler: @escaping (HKSampleQuery, [HKSample]?, (any Error)?) -> Void
  ) {
    handler = resultsHandler
  }

  override func tellHandler() { handler(self, [], nil) }
}

/// Nothing changes, so it is never called.
public final class HKObserverQuery: HKQuery, @unchecked Sendable {
  public init(
    sampleType: HKSampleType, predicate: NSPredicate?,
    updateHandler: @escaping (HKObserverQuery, @escaping () -> Void, (any Error)?) -> Void
  ) {}
}

public struct HKSamplePredicate<Sample: HKSample> {
  public let sampleType: HKSampleType
  public let nsPredicate: NSPredicate?

  public static func quantitySample(type: HKQuantityType, predicate: NSPredicate? = nil) -> Self
  where Sample == HKQuantitySample { Self(sampleType: type, nsPredicate: predicate) }

  public static func categorySample(type: HKCategoryType, predicate: NSPredicate? = nil) -> Self
  where Sample == HKCategorySample { Self(sampleType: type, nsPredicate: predicate) }
}

public struct HKSampleQueryDescriptor<Sample: HKSample> {
  public init(predicates: [HKSamplePredicate<Sample>], sortDescriptors: [SortDescriptor<Sample>], limit: Int? = nil) {}

  public func result(for store: HKHealthStore) async throws -> [Sample] { [] }
}
