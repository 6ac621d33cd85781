/// Semaphores, groups and work items. libdispatch keeps their counts, and is only ever asked not to wait.
enum Waitables {
  private typealias Wait = SystemFunction<@convention(c) (Address, _ deadline: UInt64) -> Int>
  private typealias Submission = SystemFunction<@convention(c) (Address, _ queue: Address, _ block: Address) -> Void>
  private typealias Count = SystemFunction<@convention(c) (_ group: Address) -> Void>

  private static let semaphoreWait = Wait("dispatch_semaphore_wait")
  private static let semaphoreSignal = SystemFunction<@convention(c) (Address) -> Int>("dispatch_semaphore_signal")
  private static let groupEnter = Count("dispatch_group_enter")
  private static let groupLeave = Count("dispatch_group_leave")
  private static let groupWait = Wait("dispatch_group_wait")
  private static let groupAsync = Submission("dispatch_group_async")
  private static let groupNotify = Submission("dispatch_group_notify")
  private static let itemWait = Wait("dispatch_block_wait")
  private static let itemNotify = Submission("dispatch_block_notify")

  static func redirect() {
    redirectSemaphores()
    redirectGroups()
    redirectWorkItems()
  }

  private static func redirectSemaphores() {
    semaphoreWait.redirect { semaphore, time in
      guard let strand = Strand.current else { return Waitables.semaphoreWait.real(semaphore, time) }
      return strand.wait(for: "a semaphore", untilDispatchTime: time) {
        Waitables.semaphoreWait.real(semaphore, SystemTime.Dispatch.now) == 0
      }
    }
    semaphoreSignal.redirect { semaphore in
      let woken = Waitables.semaphoreSignal.real(semaphore)
      // Whoever waits already gets the signal, before the caller can take it back.
      Strand.current?.scheduler.look()
      return woken
    }
  }

  private static func redirectGroups() {
    groupLeave.redirect { Waitables.leave($0) }
    groupWait.redirect { group, time in
      guard let strand = Strand.current else { return Waitables.groupWait.real(group, time) }
      return strand.wait(for: "a dispatch group", untilDispatchTime: time) { Waitables.isEmpty(group) }
    }
    groupAsync.redirect { group, queue, block in
      guard let strand = Strand.current else { return Waitables.groupAsync.real(group, queue, block) }
      let call = SystemBlock(block).keptForOneCall()
      Waitables.groupEnter.real(group)
      strand.scheduler.async(on: SystemQueue(queue), isBarrier: SystemBlock(block).isBarrier) {
        call()
        Waitables.leave(group)
      }
    }
    groupNotify.redirect { group, queue, block in
      guard let strand = Strand.current else { return Waitables.groupNotify.real(group, queue, block) }
      DispatchReferences.retain.real(group)
      strand.scheduler.notify(SystemBlock(block), on: SystemQueue(queue)) {
        guard Waitables.isEmpty(group) else { return false }
        DispatchReferences.release.real(group)
        return true
      }
    }
  }

  private static func redirectWorkItems() {
    itemWait.redirect { item, time in
      guard let strand = Strand.current else { return Waitables.itemWait.real(item, time) }
      return strand.wait(for: "a work item", untilDispatchTime: time) { SystemBlock(item).hasRun }
    }
    itemNotify.redirect { item, queue, block in
      guard let strand = Strand.current else { return Waitables.itemNotify.real(item, queue, block) }
      let watched = Handler(SystemBlock(item))
      strand.scheduler.notify(SystemBlock(block), on: SystemQueue(queue)) { watched.block.hasRun }
    }
  }

  private static func isEmpty(_ group: Address) -> Bool { groupWait.real(group, SystemTime.Dispatch.now) == 0 }

  private static func leave(_ group: Address) {
    groupLeave.real(group)
    // The group may be empty only for a moment.
    Strand.current?.scheduler.look()
  }
}

extension Strand {
  /// Answers as libdispatch does: with 0, unless the time has run out.
  fileprivate func wait(for awaited: String, untilDispatchTime time: UInt64, _ condition: @escaping () -> Bool) -> Int {
    wait(for: awaited, until: seconds(ofDispatchTime: time), condition) ? 0 : -1
  }
}
