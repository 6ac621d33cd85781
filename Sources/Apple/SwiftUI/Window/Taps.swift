import LaminaRuntime

nonisolated extension View {
  /// Only single taps are ever made.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    region(.group) { region in
      region.label = nil
      if count == 1 { region.actions.tap = action }
    }
  }

  public func allowsHitTesting(_ isAllowed: Bool) -> some View {
    changingOutput { output, _, _ in
      if !isAllowed { output.regions.changeAll { $0.actions = Region.Actions() } }
    }
  }

  /// A part of a control that is a button, with no button's look.
  func button(labelled label: String? = nil, action: @escaping () -> Void) -> Modified<Self> {
    region(.button) { region in
      region.label = label ?? region.label
      region.actions.tap = action
    }
  }
}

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
