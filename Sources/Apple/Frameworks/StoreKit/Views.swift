/// The system need not ask, and here it never does.
public struct RequestReviewAction: Sendable {
  public func callAsFunction() {}
}

extension EnvironmentValues {
  public var requestReview: RequestReviewAction { RequestReviewAction() }
}

nonisolated public struct _StoreView: View {
  public init(id: String, prefersPromotionalIcon: Bool = false, @ViewBuilder icon: () -> some View = { EmptyView() }) {}
  public init(ids: some Collection<String>, prefersPromotionalIcon: Bool = false) {}
  public init(groupID: String, @ViewBuilder marketingContent: () -> some View = { EmptyView() }) {}
  public init(productIDs: some Collection<String>, @ViewBuilder marketingContent: () -> some View = { EmptyView() }) {}

  public var body: some View { _Placeholder(of: "store") }
}

public typealias ProductView = _StoreView
public typealias StoreView = _StoreView
public typealias SubscriptionStoreView = _StoreView

nonisolated extension View {
  public func manageSubscriptionsSheet(isPresented: Binding<Bool>, subscriptionGroupID: String = "") -> some View {
    _systemSheet("list of subscriptions", isPresented: isPresented)
  }

  public func offerCodeRedemption(
    isPresented: Binding<Bool>, onCompletion: (Result<Void, any Error>) -> Void = { _ in }
  ) -> some View {
    _systemSheet("form for a code", isPresented: isPresented)
  }

  public func refundRequestSheet(for transaction: UInt64, isPresented: Binding<Bool>) -> some View {
    _systemSheet("form for a refund", isPresented: isPresented)
  }
}
