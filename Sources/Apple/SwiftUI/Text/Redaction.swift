public struct RedactionReasons: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let placeholder = Self(rawValue: 1 << 0)
  public static let privacy = Self(rawValue: 1 << 1)
  public static let invalidated = Self(rawValue: 1 << 2)
}

nonisolated extension View {
  public func redacted(reason: RedactionReasons) -> some View {
    inEnvironment(given: reason) { $0.redactionReasons.formUnion(reason) }
  }

  public func unredacted() -> some View { environment(\.redactionReasons, []) }

  public func privacySensitive(_ isSensitive: Bool = true) -> some View {
    inEnvironment {
      if isSensitive, $0.redactionReasons.contains(.privacy) { $0.redactionReasons.insert(.placeholder) }
    }
  }
}
