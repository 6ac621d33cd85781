open class HKObjectType: NSObject, @unchecked Sendable {
  public let identifier: String

  init(identifier: String) { self.identifier = identifier }

  open override func isEqual(_ other: Any?) -> Bool { identifier == (other as? HKObjectType)?.identifier }
  open override var hash: Int { identifier.hashValue }

  open class func quantityType(forIdentifier name: HKQuantityTypeIdentifier) -> HKQuantityType? { .init(name) }
  open class func categoryType(forIdentifier name: HKCategoryTypeIdentifier) -> HKCategoryType? { .init(name) }
  open class func workoutType() -> HKWorkoutType { HKWorkoutType(identifier: "HKWorkoutTypeIdentifier") }

  open class func characteristicType(forIdentifier name: HKCharacteristicTypeIdentifier) -> HKCharacteristicType? {
    .init(name)
  }
}

open class HKSampleType: HKObjectType, @unchecked Sendable {}
public final class HKWorkoutType: HKSampleType, @unchecked Sendable {}

public final class HKQuantityType: HKSampleType, @unchecked Sendable {
  public init(_ name: HKQuantityTypeIdentifier) { super.init(identifier: name.rawValue) }
}

public final class HKCategoryType: HKSampleType, @unchecked Sendable {
  public init(_ name: HKCategoryTypeIdentifier) { super.init(identifier: name.rawValue) }
}

public final class HKCharacteristicType: HKObjectType, @unchecked Sendable {
  public init(_ name: HKCharacteristicTypeIdentifier) { super.init(identifier: name.rawValue) }
}
