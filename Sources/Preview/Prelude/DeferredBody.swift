import Synchronization

/// What is compiled in the place of the body of a view that the picture is unlikely to show.
public enum _DeferredBody {
  package static let code = "let _ = _DeferredBody.reach(); SwiftUI.EmptyView()"
  /// It has the real body compiled, and the preview run again.
  package static let onReach = Mutex<@Sendable (_ file: String, _ line: Int) -> Void>({ _, _ in })

  public static func reach(file: String = #filePath, line: Int = #line) { onReach.withLock { $0 }(file, line) }
}
