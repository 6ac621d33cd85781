public enum StoreKitError: Error {
  case unknown, userCancelled, notAvailableInStorefront, notEntitled
  case networkError(URLError)
  case systemError(any Error)

  static var offline: Self { .networkError(URLError(.notConnectedToInternet)) }
}

public enum VerificationResult<SignedType> {
  public enum VerificationError: Error { case invalidSignature }

  case verified(SignedType)
  case unverified(SignedType, VerificationError)

  public var payloadValue: SignedType {
    get throws {
      switch self {
      case .verified(let value): value
      case .unverified(_, let error): throw error
      }
    }
  }
}

extension VerificationResult: Sendable where SignedType: Sendable {}

/// None is ever loaded.
public struct Product: Identifiable, Hashable, Sendable {
  public enum ProductType: Sendable { case consumable, nonConsumable, nonRenewable, autoRenewable }

  public enum PurchaseResult: Sendable {
    case success(VerificationResult<Transaction>)
    case userCancelled, pending
  }

  public struct SubscriptionPeriod: Hashable, Sendable {
    public enum Unit: Sendable { case day, week, month, year }

    public let unit: Unit
    public let value: Int
  }

  public struct SubscriptionInfo: Hashable, Sendable {
    public enum RenewalState: Sendable { case subscribed, expired, inBillingRetryPeriod, inGracePeriod, revoked }

    public struct Status: Sendable {
      public let state: RenewalState
      public let transaction: VerificationResult<Transaction>

      public static var updates: _Nothing<Status> { _Nothing() }
    }

    public let subscriptionGroupID: String
    public let subscriptionPeriod: SubscriptionPeriod

    public var status: [Status] { get async throws { [] } }

    public static func status(for groupID: String) async throws -> [Status] { [] }
  }

  public let id, displayName, description, displayPrice: String
  public let price: Decimal
  public let type: ProductType
  public let subscription: SubscriptionInfo?

  public static func products(for identifiers: some Collection<String>) async throws -> [Product] {
    throw StoreKitError.offline
  }

  public var currentEntitlement: VerificationResult<Transaction>? { get async { nil } }
  public var latestTransaction: VerificationResult<Transaction>? { get async { nil } }

  public func purchase() async throws -> PurchaseResult { throw StoreKitError.offline }
}

public struct _Nothing<Element>: AsyncSequence, AsyncIteratorProtocol, Sendable {
  public func makeAsyncIterator() -> Self { self }
  public mutating func next() async -> Element? { nil }
}

public struct Transaction: Identifiable, Hashable, Sendable {
  public let id, originalID: UInt64
  public let productID: String
  public let productType: Product.ProductType
  public let purchaseDate: Date
  public let expirationDate, revocationDate: Date?
  public let isUpgraded: Bool

  public static var all: _Nothing<VerificationResult<Self>> { _Nothing() }
  public static var updates: _Nothing<VerificationResult<Self>> { all }
  public static var unfinished: _Nothing<VerificationResult<Self>> { all }
  public static var currentEntitlements: _Nothing<VerificationResult<Self>> { all }

  public static func latest(for productID: String) async -> VerificationResult<Self>? { nil }
  public static func currentEntitlement(for productID: String) async -> VerificationResult<Self>? { nil }

  public func finish() async {}
}

public enum AppStore {
  public static var canMakePayments: Bool { true }

  public static func sync() async throws { throw StoreKitError.offline }
  @MainActor public static func requestReview(in scene: UIWindowScene) {}
}

public enum SKStoreReviewController {
  public static func requestReview() {}
  public static func requestReview(in scene: UIWindowScene) {}
}

public struct Storefront: Identifiable, Sendable {
  public let id, countryCode: String

  public static var current: Storefront? { get async { nil } }
  public static var updates: _Nothing<Storefront> { _Nothing() }
}
