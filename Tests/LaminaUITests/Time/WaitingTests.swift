import Foundation
import LaminaTime
import Synchronization
import Testing

@MainActor struct WaitingTests {
  @Test func everySleepOfATaskEndsOnTime() throws {
    let notes = try Diary.onClock { diary in
      Task {
        try await Task.sleep(nanoseconds: 1_000_000_000)
        diary.stamp("nanoseconds")
        try await Task.sleep(for: .seconds(1))
        diary.stamp("for")
        try await Task.sleep(for: .seconds(1), tolerance: .seconds(5))
        diary.stamp("tolerance")
        try await Task.sleep(until: .now + .seconds(1))
        diary.stamp("until")
        let span = try await SuspendingClock().measure { try await SuspendingClock().sleep(for: .milliseconds(100)) }
        diary.stamp("\(span == .milliseconds(100))")
      }
    }
    #expect(notes == ["nanoseconds 1.0", "for 2.0", "tolerance 3.0", "until 4.0", "true 4.1"])
  }

  @Test func theFirstTaskOfAGroupCancelsTheOthersSleep() throws {
    let notes = try Diary.onClock { diary in
      Task {
        await withTaskGroup { group in
          for seconds in [30, 2] {
            group.addTask {
              let woke = (try? await Task.sleep(for: .seconds(seconds))) != nil
              diary.stamp(woke ? "woke" : "cancelled")
            }
          }
          await group.next()
          group.cancelAll()
        }
      }
    }
    #expect(notes == ["woke 2.0", "cancelled 2.0"])
  }

  @Test func actorsAndStreamsFollowTheClock() throws {
    actor Total {
      private var sum = 0

      func add(_ number: Int) -> Int {
        sum += number
        return sum
      }
    }
    let notes = try Diary.onClock { diary in
      let (numbers, feed) = AsyncStream<Int>.makeStream()
      for number in 1...3 {
        DispatchQueue.global().asyncAfter(deadline: .now() + Double(number)) { feed.yield(number) }
      }
      Task {
        let total = Total()
        for await number in numbers { diary.stamp("\(await total.add(number)) \(DispatchQueue.isOnMainThread)") }
      }
    }
    #expect(notes == ["1 true 1.0", "3 true 2.0", "6 true 3.0"])
  }

  @Test func backgroundThreadsSleepSideBySideAndSyncWithTheMainOne() throws {
    let notes = try Diary.onClock { diary in
      let sleeps: [@Sendable () -> Void] = [
        { sleep(3) }, { usleep(2_000_000) }, { Thread.sleep(forTimeInterval: 0.1) },
        { Thread.sleep(until: Date() + 1) },
      ]
      for pause in sleeps {
        DispatchQueue.global().async {
          pause()
          let wasOnMain = Thread.isMainThread
          DispatchQueue.main.sync { diary.stamp("\(wasOnMain) \(MainActor.assumeIsolated { Thread.isMainThread })") }
        }
      }
    }
    #expect(notes == ["false true 0.1", "false true 1.0", "false true 2.0", "false true 3.0"])
  }

  @Test func aMainThreadThatSleepsHoldsUpOnlyItsOwnWork() throws {
    let notes = try Diary.onClock { diary in
      DispatchQueue.main.asyncAfter(deadline: .now() + 1) { diary.stamp("main") }
      DispatchQueue.global().asyncAfter(wallDeadline: .now() + 2) { diary.stamp("background") }
      sleep(5)
      diary.stamp("awake")
    }
    #expect(notes == ["background 2.0", "awake 5.0", "main 5.0"])
  }

  @Test func aMutexMayBeHeldThroughASleep() throws {
    let mutex = Mutex(0)
    let notes = try Diary.onClock { diary in
      for _ in 1...2 {
        DispatchQueue.global().async {
          mutex.withLock { _ in Thread.sleep(forTimeInterval: 1) }
          diary.stamp("done")
        }
      }
    }
    #expect(notes == ["done 1.0", "done 2.0"])
  }

  @Test func aSemaphoreServesThoseWhoWaitInTheirOrder() throws {
    let notes = try Diary.onClock { diary in
      let seats = DispatchSemaphore(value: 2)
      for number in 1...5 {
        DispatchQueue.global().async {
          seats.wait()
          diary.stamp("\(number)")
          sleep(1)
          seats.signal()
        }
      }
      DispatchQueue.concurrentPerform(iterations: 2) { diary.note("part \($0)") }
    }
    #expect(notes == ["part 0", "part 1", "1 0.0", "2 0.0", "3 1.0", "4 1.0", "5 2.0"])
  }

  @Test func aTimerSourceTicksUntilItIsCancelledOrLetGoOf() throws {
    let notes = try Diary.onClock { diary in
      func source(_ name: String) -> any DispatchSourceTimer {
        let source = DispatchSource.makeTimerSource(queue: .main)
        source.schedule(deadline: .now() + 1, repeating: 2)
        source.setEventHandler { diary.stamp(name) }
        source.setCancelHandler { diary.stamp("end of \(name)") }
        source.resume()
        return source
      }
      _ = source("dropped")
      let kept = source("kept")
      DispatchQueue.main.asyncAfter(deadline: .now() + 4) { kept.suspend() }
      DispatchQueue.main.asyncAfter(deadline: .now() + 8) { kept.resume() }
      DispatchQueue.main.asyncAfter(deadline: .now() + 10) { kept.cancel() }
    }
    #expect(notes == ["kept 1.0", "kept 3.0", "kept 8.0", "kept 9.0", "end of kept 10.0"])
  }

  /// Unoptimised, as a preview's code is.
  @_optimize(none) private func timer(every interval: Double, _ block: @escaping @Sendable (Timer) -> Void) -> Timer {
    Timer(timeInterval: interval, repeats: true, block: block)
  }

  @Test func timersAndTheRunLoopFollowTheClock() throws {
    let notes = try Diary.onClock(until: 6) { diary in
      RunLoop.main.add(timer(every: 2.5) { _ in diary.stamp("added") }, forMode: .common)
      let moved = Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in diary.stamp("moved") }
      moved.fireDate = Date() + 4
      Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in diary.stamp("stopped") }.invalidate()
      RunLoop.main.perform { diary.stamp("performed") }
      RunLoop.current.run(until: Date() + 3)
      diary.stamp("ran")
    }
    #expect(notes == ["performed 0.0", "added 2.5", "ran 3.0", "moved 4.0", "added 5.0"])
  }

  @Test func aTimerDoesNotDrift() throws {
    let notes = try Diary.onClock(until: 100) { diary in
      _ = Timer.scheduledTimer(withTimeInterval: 1.0 / 60, repeats: true) { _ in diary.note("tick") }
    }
    #expect(notes.count == 6000)
  }

  @Test func onlyWorkThatEndsDelaysRest() throws {
    let clock = PictureClock()
    let source = clock.takingOver {
      let source = DispatchSource.makeTimerSource(queue: .main)
      source.schedule(deadline: .now() + 0.3, repeating: 0.3)
      source.activate()
      _ = Timer.scheduledTimer(withTimeInterval: 0.4, repeats: true) { _ in }
      Timer.scheduledTimer(withTimeInterval: 2, repeats: false) { _ in }.invalidate()
      let cancelled = DispatchWorkItem {}
      DispatchQueue.main.asyncAfter(deadline: .now() + 2, execute: cancelled)
      cancelled.cancel()
      _ = Timer.scheduledTimer(withTimeInterval: 0.5, repeats: false) { _ in
        DispatchQueue.global().async { usleep(250_000) }
      }
      return source
    }
    try clock.waitForRest { try clock.advance(to: $0) { false } }
    #expect(clock.now == 0.75)
    source.cancel()
  }

  @Test func aDeadlockIsAnError() {
    func cause(_ program: (Diary) -> Void) -> Standstill.Cause? {
      #expect(throws: Standstill.self) { try Diary.onClock(program) }?.cause
    }
    let waitsForItself = cause { _ in
      let gate = DispatchSemaphore(value: 0)
      DispatchQueue.main.async { gate.signal() }
      gate.wait()
    }
    #expect(waitsForItself == .endlessWait(for: "a semaphore"))

    let queue = DispatchQueue(label: "store")
    #expect(cause { _ in queue.async { queue.sync {} } } == .syncOnOwnQueue(label: "store"))
    #expect(cause { _ in DispatchQueue.main.sync {} } == .syncOnOwnQueue(label: DispatchQueue.main.label))

    let waitsCrosswise = cause { _ in
      queue.async { DispatchQueue.main.sync {} }
      queue.sync {}
    }
    #expect(waitsCrosswise == .endlessWait(for: "the queue \"store\""))

    @Sendable func again() { DispatchQueue.main.async(execute: again) }
    #expect(cause { _ in again() } == .endlessWork)
  }
}

extension DispatchQueue {
  /// Swift will not let a task ask `Thread` itself.
  fileprivate static var isOnMainThread: Bool { Thread.isMainThread }
}
