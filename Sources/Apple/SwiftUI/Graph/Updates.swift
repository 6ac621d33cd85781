internal import Lamina
import LaminaRuntime

/// What SwiftUI keeps for a device.
final class Updates: DeviceService {
  var transaction = Transaction()
  /// Those whose state has changed since their last pass.
  var changedHosts: [Host] = []
  /// What `@AppStorage` holds. It starts empty, so that pictures do not depend on earlier runs.
  var defaults: [String: Any] = [:]

  /// Tells whether there was anything to do.
  func settle() -> Bool {
    guard !changedHosts.isEmpty else { return false }
    while let host = changedHosts.popLast() { host.settle() }
    return true
  }

  /// Gives the changes so far a pass of their own, so that later ones can be animated differently.
  func flush() {
    for host in changedHosts { host.updateIfChanged() }
  }
}

extension Device {
  var updates: Updates { self[Updates.self] }

  func warn(notDrawn what: String) { warn("\(what) is not drawn") }

  /// Moves the clock on, doing all that falls due on the way.
  func advance(to time: Double) throws {
    try clock.advance(to: time) {
      try Job.current.check()
      return updates.settle()
    }
  }
}
