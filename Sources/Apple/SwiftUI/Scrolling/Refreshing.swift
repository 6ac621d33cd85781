internal import Lamina
import LaminaRuntime

public struct RefreshAction: Sendable {
  fileprivate let action: @MainActor () async -> Void

  public func callAsFunction() async { await action() }
}

extension EnvironmentValues {
  @Entry public internal(set) var refresh: RefreshAction? = nil
}

nonisolated extension View {
  public func refreshable(action: @escaping @MainActor () async -> Void) -> some View {
    inEnvironment { $0.refresh = RefreshAction(action: action) }
  }
}

/// The refresh of one scroll view, which a pull starts.
final class Refreshing: @unchecked Sendable {
  private let isRunning = Cell(false)

  /// How far the content stays down meanwhile.
  var room: Double { isRunning.value ? UIRefreshControl.height : 0 }

  func start(_ refresh: RefreshAction) {
    guard !isRunning.value else { return }
    withAnimation { isRunning.value = true }
    Task { @MainActor in
      await refresh()
      withAnimation { isRunning.value = false }
    }
  }

  func spinner(above content: Rect, at site: Site, in context: Context) -> Output {
    guard isRunning.value else { return Output() }
    let frame = Rect(origin: content.origin, size: Size(width: content.width, height: room))
    return context.element(given: ()) { ProgressView() }.draw(centredAt: site.filling(frame))
  }
}
