internal import Synchronization

public enum HKAuthorizationStatus: Int, Sendable { case notDetermined, sharingDenied, sharingAuthorized }
public enum HKUpdateFrequency: Sendable { case immediate, hourly, daily, weekly }

// swift-format-ignore: AlwaysUseLowerCamelCase
public let HKErrorDomain = "com.apple.healthkit"

public struct HKError: CustomNSError {
  public enum Code: Int, Sendable {
    case errorHealthDataUnavailable = 1
    case errorAuthorizationDenied = 4
    case errorAuthorizationNotDetermined = 5
    case errorNoData = 11
  }

  public static let errorDomain = HKErrorDomain

  public let code: Code
  public var errorCode: Int { code.rawValue }

  public init(_ code: Code) { self.code = code }
}

/// The user denies all that is asked. As on a phone, an app that may not read finds no data.
open class HKHealthStore: NSObject, @unchecked Sendable {
  public typealias Completion = @Sendable (Bool, (any Error)?) -> Void

  private static let askedTypes = Mutex<Set<HKObjectType>>([])

  open class func isHealthDataAvailable() -> Bool { true }

  open func authorizationStatus(for type: HKObjectType) -> HKAuthorizationStatus {
    Self.askedTypes.withLock { $0.contains(type) } ? .sharingDenied : .notDetermined
  }

  open func requestAuthorization(toShare shared: Set<HKSampleType>, read: Set<HKObjectType>) async throws {
    Self.askedTypes.withLock { $0.formUnion(read.union(shared)) }
  }

  /// Its success only says that the user was asked.
  @preconcurrency open func requestAuthorization(
    toShare shared: Set<HKSampleType>?, read: Set<HKObjectType>?, completion: @escaping Completion
  ) {
    Self.askedTypes.withLock { $0.formUnion((read ?? []).union(shared ?? [])) }
    DispatchQueue.main.async { completion(true, nil) }
  }

  open func execute(_ query: HKQuery) { DispatchQueue.main.async(execute: query.answer) }
  open func stop(_ query: HKQuery) { query.isStopped = true }

  open func save(_ object: HKObject) async throws { throw HKError(.errorAuthorizationDenied) }
  open func save(_ objects: [HKObject]) async throws { throw HKError(.errorAuthorizationDenied) }
  @preconcurrency open func save(_ object: HKObject, withCompletion completion: @escaping Completion) {
    deny(completion)
  }
  @preconcurrency open func save(_ all: [HKObject], withCompletion completion: @escaping Completion) {
    deny(completion)
  }

  @preconcurrency open func enableBackgroundDelivery(
    for type: HKObjectType, frequency: HKUpdateFrequency, withCompletion completion: @escaping Completion
  ) {
    deny(completion)
  }

  private func deny(_ completion: @escaping Completion) {
    DispatchQueue.main.async { completion(false, HKError(.errorAuthorizationDenied)) }
  }
}
