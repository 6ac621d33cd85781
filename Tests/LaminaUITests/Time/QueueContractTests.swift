import Foundation
import Testing

/// Programs whose notes libdispatch and Foundation promise, so they must be the same on a picture's clock.
@MainActor struct QueueContractTests {
  private func expectAsOnSystem(
    sourceLocation: SourceLocation = #_sourceLocation, _ program: @escaping @Sendable (Diary) -> Void
  ) async throws {
    let real = await Diary.onSystem(program)
    #expect(!real.isEmpty, sourceLocation: sourceLocation)
    #expect(try Diary.onClock(program) == real, sourceLocation: sourceLocation)
  }

  @Test func aSerialQueueKeepsItsOrderWhileWorkSleeps() async throws {
    try await expectAsOnSystem { diary in
      let queue = DispatchQueue(label: "store")
      queue.async {
        Thread.sleep(forTimeInterval: 0.01)
        diary.note("slow")
      }
      queue.async { diary.note("quick") }
      queue.sync { diary.note("sync") }
      diary.note("after")
      diary.end()
    }
  }

  @Test(arguments: 1...8) func barriersPartReadersFromWriters(seed: UInt64) async throws {
    try await expectAsOnSystem { diary in
      var state = seed
      let queue = DispatchQueue(label: "cache", attributes: .concurrent)
      let version = Shared(0)
      for _ in 0..<40 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        let pause = UInt32(state >> 56)
        let read: @Sendable () -> Void = {
          usleep(pause)
          diary.note("read \(version.value)")
        }
        let write: @Sendable () -> Void = {
          usleep(pause)
          version.value += 1
        }
        switch (state >> 33) % 6 {
        case 0: queue.async(flags: .barrier, execute: write)
        case 1: queue.async(execute: DispatchWorkItem(flags: .barrier, block: write))
        case 2: queue.sync(flags: .barrier, execute: write)
        case 3: queue.sync(execute: read)
        default: queue.async(execute: read)
        }
      }
      queue.async(flags: .barrier) { diary.end() }
    }
  }

  @Test func queuesWithOneSerialTargetNeverOverlap() async throws {
    try await expectAsOnSystem { diary in
      let key = DispatchSpecificKey<String>()
      let target = DispatchQueue(label: "target")
      target.setSpecific(key: key, value: "found")
      let group = DispatchGroup()
      for name in ["a", "b", "c"] {
        DispatchQueue(label: name, attributes: .concurrent, target: target).async(group: group) {
          dispatchPrecondition(condition: .onQueue(target))
          dispatchPrecondition(condition: .notOnQueue(.main))
          diary.note("in \(DispatchQueue.getSpecific(key: key) ?? "nothing")")
          usleep(1000)
          diary.note("out")
        }
      }
      group.wait()
      diary.end()
    }
  }

  @Test func aSuspendedOrInactiveQueueHoldsItsWork() async throws {
    try await expectAsOnSystem { diary in
      let queue = DispatchQueue(label: "later", attributes: .initiallyInactive)
      queue.async { diary.note("first") }
      usleep(2000)
      diary.note("activating")
      queue.activate()
      queue.sync {}
      queue.suspend()
      queue.async { diary.note("second") }
      usleep(2000)
      diary.note("resuming")
      queue.resume()
      queue.async { diary.end() }
    }
  }

  @Test func workItemsAreCancelledAwaitedAndFollowed() async throws {
    try await expectAsOnSystem { diary in
      let queue = DispatchQueue(label: "items")
      let cancelled = DispatchWorkItem { diary.note("cancelled") }
      let awaited = DispatchWorkItem { diary.note("awaited") }
      let followed = DispatchWorkItem { diary.note("followed") }
      followed.notify(queue: queue) {
        diary.note("notified")
        diary.end()
      }
      cancelled.cancel()
      queue.async(execute: cancelled)
      diary.note("\(awaited.wait(timeout: .now() + 0.002))")
      queue.asyncAfter(deadline: .now() + 0.002, execute: awaited)
      awaited.wait()
      diary.note("waited")
      followed.perform()
    }
  }

  @Test func aGroupNotifiesWhenItIsEmptyEvenForAMoment() async throws {
    try await expectAsOnSystem { diary in
      let group = DispatchGroup()
      let gate = DispatchSemaphore(value: 0)
      group.enter()
      group.notify(queue: .global()) { gate.signal() }
      diary.note("\(group.wait(timeout: .now() + 0.002)) \(gate.wait(wallTimeout: .now() + 0.002))")
      group.leave()
      group.enter()
      gate.wait()
      diary.note("notified")
      group.leave()
      diary.end()
    }
  }

  @Test func operationsKeepToTheirDependencies() async throws {
    try await expectAsOnSystem { diary in
      let first = BlockOperation {
        Thread.sleep(forTimeInterval: 0.002)
        diary.note("first")
      }
      let second = BlockOperation { diary.note("second") }
      second.addDependency(first)
      OperationQueue().addOperations([second, first], waitUntilFinished: true)
      diary.note("both")
      diary.end()
    }
  }

  @Test func threadsShareALockAndACondition() async throws {
    try await expectAsOnSystem { diary in
      let lock = NSLock()
      let turn = NSCondition()
      let hasTried = Shared(false)
      lock.lock()
      Thread.detachNewThread {
        diary.note("main: \(Thread.isMainThread), got: \(lock.lock(before: Date() + 0.002))")
        turn.withLock {
          hasTried.value = true
          turn.signal()
        }
        lock.withLock { diary.note("thread") }
        diary.end()
        Thread.exit()
      }
      turn.withLock {
        while !hasTried.value { turn.wait() }
      }
      usleep(2000)
      diary.note("unlocking")
      lock.unlock()
    }
  }

  @Test func aDataSourceMergesWhatComesWhileItIsSuspended() async throws {
    try await expectAsOnSystem { diary in
      let source = DispatchSource.makeUserDataAddSource(queue: DispatchQueue(label: "sum"))
      source.setEventHandler {
        diary.note("sum \(source.data)")
        source.cancel()
      }
      source.setCancelHandler {
        diary.note("cancelled")
        diary.end()
      }
      source.add(data: 3)
      source.add(data: 4)
      source.activate()
    }
  }

  @Test func aThreadsRunLoopEndsWithItsLastTimer() async throws {
    try await expectAsOnSystem { diary in
      Thread.detachNewThread {
        let ticks = Shared(0)
        _ = Timer.scheduledTimer(withTimeInterval: 0.002, repeats: true) { timer in
          ticks.value += 1
          if ticks.value == 3 { timer.invalidate() }
        }
        RunLoop.current.run()
        diary.note("\(ticks.value) ticks")
        diary.end()
      }
    }
  }
}
