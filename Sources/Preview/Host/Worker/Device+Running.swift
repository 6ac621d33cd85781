import LaminaRuntime
import LaminaTime

extension Device {
  /// Runs a program's code by this device's clock. The supervisor's watchdog starts afresh.
  func running<Value>(_ body: () throws -> Value) rethrows -> Value {
    Reporter.send(.running)
    // Code that goes on from a wait that was given up may crash, and the crash would hide the reason.
    clock.onStandstill = { Reporter.end(with: .failed("\($0)")) }
    return try whileCurrent { try clock.takingOver(body) }
  }
}
