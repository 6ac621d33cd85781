import Synchronization

/// What is compiled in the place of the body of a view that the picture is unlikely to show.
public enum _DeferredBody {
  package static let code = "let _ = _DeferredBody.reach(); SwiftUI.EmptyView()"
  /// It has the real body compiled, and the preview run again.
  package static let onReach = Mutex<@Sendable () -> Void>({})

  public static func reach() { onReach.withLock { $0 }() }
}
