import CTime
import Foundation

/// `RunLoop` and `Timer`, at the place where Foundation calls Core Foundation.
enum RunLoops {
  private typealias Lookup = SystemFunction<@convention(c) () -> Address>
  private typealias Addition = SystemFunction<@convention(c) (_ loop: Address, Address, Address) -> Void>

  /// What `CFRunLoopRunInMode` returns.
  private enum Ending: Int32 {
    case timedOut = 3
    case handledSource = 4
  }

  /// `CFRunLoopTimerContext`.
  private struct TimerContext {
    var version = 0
    var timer: Unmanaged<Timer>?
    var callbacks: (Address?, Address?, Address?) = (nil, nil, nil)
  }

  static let setFireDate = SystemFunction<@convention(c) (Address, Double) -> Void>("CFRunLoopTimerSetNextFireDate")
  private static let main = Lookup("CFRunLoopGetMain")
  private static let current = Lookup("CFRunLoopGetCurrent")
  private static let addTimer = Addition("CFRunLoopAddTimer")
  private static let perform = Addition("CFRunLoopPerformBlock")
  private static let run = SystemFunction<@convention(c) (Address, Double, Bool) -> Int32>("CFRunLoopRunInMode")
  private static let isFinished = SystemFunction<@convention(c) (Address, Address) -> Bool>("_CFRunLoopFinished")
  private static let context = SystemFunction<@convention(c) (Address, Address) -> Void>("CFRunLoopTimerGetContext")
  private static let usualModes = ["kCFRunLoopDefaultMode", "kCFRunLoopCommonModes"].map {
    SystemFunction<UnsafePointer<Address>>($0)
  }

  static func redirect() {
    redirectTimers()
    current.redirect(from: .foundation) {
      Strand.current?.isMain == true ? RunLoops.main.real() : RunLoops.current.real()
    }
    perform.redirect(from: .foundation) { loop, modes, block in
      guard let strand = Strand.current else { return RunLoops.perform.real(loop, modes, block) }
      strand.scheduler.backlog.add(Work(at: RunLoops.place(of: loop), SystemBlock(block).keptForOneCall()))
    }
    isFinished.redirect(from: .foundation) { loop, mode in
      Strand.current?.scheduler.hasUse(for: RunLoops.place(of: loop)) != true && RunLoops.isFinished.real(loop, mode)
    }
    run.redirect(from: .foundation) { mode, seconds, endsAfterSource in
      guard let strand = Strand.current else { return RunLoops.run.real(mode, seconds, endsAfterSource) }
      return RunLoops.runOneJob(on: strand, within: seconds).rawValue
    }
  }

  private static func redirectTimers() {
    addTimer.redirect(from: .foundation) { loop, address, mode in
      guard let scheduler = Strand.current?.scheduler, let timer = RunLoops.timer(at: address) else {
        return RunLoops.addTimer.real(loop, address, mode)
      }
      // No loop runs in another mode.
      guard scheduler.timers[address] == nil, RunLoops.usualModes.contains(where: { $0.real.pointee == mode }) else {
        return
      }
      _ = RunLoopTimer(timer, at: address, place: RunLoops.place(of: loop), scheduler: scheduler)
    }
    setFireDate.redirect(from: .foundation) { address, date in
      RunLoops.setFireDate.real(address, date)
      Strand.current?.scheduler.timers[address]?.followFireDate()
    }
    // On Linux such a timer is due at once. At Apple it waits for its interval. Optimised code has the initialiser
    // inlined, and keeps Linux's way.
    lamina_observe_new_timers { timer, interval in
      guard Strand.current != nil else { return }
      Unmanaged<Timer>.fromOpaque(timer).takeUnretainedValue().fireDate = Date(timeIntervalSinceNow: interval)
    }
  }

  private static func place(of loop: Address) -> Work.Place { loop == main.real() ? .main : .runLoop(loop) }

  private static func timer(at address: Address) -> Timer? {
    var found = TimerContext()
    withUnsafeMutablePointer(to: &found) { context.real(address, $0) }
    return found.timer?.takeUnretainedValue()
  }

  private static func runOneJob(on strand: Strand, within seconds: Double) -> Ending {
    let place = strand.isMain ? .main : place(of: current.real())
    let backlog = strand.scheduler.backlog
    // Foundation calls again until its date has passed, and a date is too coarse to show a shorter step.
    let end = strand.now + (seconds > 0 ? max(seconds, PictureClock.tolerance / 2) : 0)
    strand.wait(for: "its run loop's next event", until: end < SystemTime.never ? end : nil) {
      backlog.hasWork(at: place)
    }
    guard let work = backlog.start(where: { $0.place == place }) else { return .timedOut }
    strand.run(work)
    return .handledSource
  }
}

extension WorkScheduler {
  /// Whether a run loop has anything to wait for.
  fileprivate func hasUse(for place: Work.Place) -> Bool {
    place == .main || backlog.hasWork(at: place) || timers.values.contains { $0.place == place && $0.isValid }
  }
}
