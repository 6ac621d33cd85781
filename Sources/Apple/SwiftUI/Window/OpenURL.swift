import LaminaRuntime

public struct OpenURLAction: Sendable {
  public enum Result: Sendable { case handled, discarded, systemAction }

  private let handler: @MainActor (URL) -> Result

  public init(handler: @escaping @MainActor (URL) -> Result) { self.handler = handler }

  /// There is no other app, so the system does nothing with it.
  public func callAsFunction(_ url: URL) { _ = onMainActor(url, handler) }
}

extension EnvironmentValues {
  @Entry public var openURL: OpenURLAction = OpenURLAction { _ in .systemAction }
}
