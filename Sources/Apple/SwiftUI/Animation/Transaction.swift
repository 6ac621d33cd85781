internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// How a change of state is shown.
public struct Transaction: Sendable {
  public var animation: Animation?
  public var disablesAnimations = false
  public var isContinuous = false

  public init() {}
  public init(animation: Animation?) { self.animation = animation }
}

public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  let device = Device.current
  let outer = device.updates.transaction
  device.updates.flush()
  device.updates.transaction = transaction
  defer {
    device.updates.transaction = outer
    device.updates.flush()
  }
  return try body()
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

public enum AnimationCompletionCriteria: Sendable { case logicallyComplete, removed }

public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  Device.current.clock.after(
    (completionCriteria == .removed ? animation?.duration : animation?.logicalDuration) ?? 0, completion)
  return try withAnimation(animation, body)
}

nonisolated extension View {
  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
  }

  public func animation(_ animation: Animation?) -> some View {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    inContext { if $0.host.followsChange { transform(&$0.transaction) } }
  }

  public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
    inContext { if $0.change(of: value) != nil { transform(&$0.transaction) } }
  }

  /// Moves the view from where another with the same ID last was, or puts it where the source is.
  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    drawing { content, site, context in
      let node = context.host.sharedNode(for: [AnyHashable(id), AnyHashable(namespace)])
      let own = CGRect(content.frame(at: site))
      let source = node.stored { Kept(own) }
      if isSource { source.value = own }
      var shared = own
      shared.animatableData = context.animated(vector: source.value.animatableData, at: node)
      let proposal = properties.contains(.size) && shared.size != own.size ? Proposal(Size(shared.size)) : site.proposal
      let point = anchor.point(in: Rect(properties.contains(.position) ? shared : own))
      let origin = point - anchor.point(in: Rect(size: content.size(proposal)))
      return content.draw(at: site.at(Place(origin: origin - site.origin, proposal: proposal)))
    }
  }

  /// Makes the view move as a whole, and not each of its parts by itself.
  public func geometryGroup() -> some View {
    drawing { content, site, context in
      let shift = context.shown(content.frame(at: site)).origin
      var inner = site
      inner.origin = .zero
      inner.transform = Transform2D(translation: site.origin).concatenating(site.transform)
      inner.window = site.window.offsetBy(dx: -site.origin.x, dy: -site.origin.y)
      inner.safeArea = nil
      return content.draw(at: inner).moved(by: shift)
    }
  }
}

public struct MatchedGeometryProperties: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let position = Self(rawValue: 1), size = Self(rawValue: 2), frame = Self(rawValue: 3)
}
