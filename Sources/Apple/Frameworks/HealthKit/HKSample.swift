open class HKObject: NSObject, @unchecked Sendable {
  public let uuid = UUID()
  public let metadata: [String: Any]?

  init(metadata: [String: Any]?) { self.metadata = metadata }
}

open class HKSample: HKObject, @unchecked Sendable {
  public let sampleType: HKSampleType
  public let startDate, endDate: Date

  init(type: HKSampleType, start: Date, end: Date, metadata: [String: Any]?) {
    sampleType = type
    startDate = start
    endDate = end
    super.init(metadata: metadata)
  }
}

public final class HKQuantitySample: HKSample, @unchecked Sendable {
  public let quantityType: HKQuantityType
  public let quantity: HKQuantity

  public init(type: HKQuantityType, quantity: HKQuantity, start: Date, end: Date, metadata: [String: Any]? = nil) {
    quantityType = type
    self.quantity = quantity
    super.init(type: type, start: start, end: end, metadata: metadata)
  }
}

public final class HKCategorySample: HKSample, @unchecked Sendable {
  public let value: Int

  public init(type: HKCategoryType, value: Int, start: Date, end: Date, metadata: [String: Any]? = nil) {
    self.value = value
    super.init(type: type, start: start, end: end, metadata: metadata)
  }
}
