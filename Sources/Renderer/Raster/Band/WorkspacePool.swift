import LaminaSupport
import Synchronization

/// Empty workspaces, kept from frame to frame because touching fresh pages costs more than drawing.
package final class WorkspacePool: Sendable {
  private let spares = Mutex<[Workspace]>([])
  private let mostKept = 2 * Cores.available + 2

  private static let largestKept = 64 << 20

  package init() {}

  package func removeAll() { spares.withLock { $0 = [] } }

  func take(_ count: Int, width: Int) -> [Workspace] {
    (0..<count).map { _ in
      let workspace = spares.withLock { $0.popLast() } ?? Workspace()
      workspace.setUp(width: width)
      return workspace
    }
  }

  func giveBack(_ workspaces: [Workspace]) {
    for workspace in workspaces.reversed() where workspace.bytes < Self.largestKept {
      workspace.empty()
      spares.withLock { if $0.count < mostKept { $0.append(workspace) } }
    }
  }
}
