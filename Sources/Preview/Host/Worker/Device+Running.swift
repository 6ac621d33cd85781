import CPreview
import Foundation
import LaminaRuntime
import LaminaTime

extension Device {
  /// Runs a program's code by this device's clock. The supervisor's watchdog starts afresh.
  func running<Value>(_ body: () throws -> Value) rethrows -> Value {
    Reporter.send(.running)
    clock.runSystemWork = Self.runQueuedWork
    lamina_take_over_time(
      PictureClock.startDate.timeIntervalSince1970, { Device.current.clock.now },
      { delay, work in Device.current.clock.after(delay) { lamina_run_work(work) } })
    defer { lamina_give_back_time() }
    return try whileCurrent(body)
  }

  /// Runs the main actor's jobs and the timers that are due, and tells when the next timer is.
  private static func runQueuedWork() -> Double? {
    var next: Date?
    repeat { next = RunLoop.main.limitDate(forMode: .default) } while lamina_drain_main_queue()
    // A timer's date is rounded, and it must be past for the timer to fire.
    return next.flatMap {
      $0 < .distantFuture
        ? max($0.timeIntervalSince(PictureClock.startDate), current.clock.now) + PictureClock.tolerance / 2 : nil
    }
  }
}
