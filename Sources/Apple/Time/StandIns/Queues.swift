/// The ways to give a queue work. Swift's tasks and actors, and Foundation's operations, come through these too.
enum Queues {
  private typealias Function = @convention(c) (Address?) -> Void
  private typealias Submission = SystemFunction<@convention(c) (_ queue: Address, _ block: Address) -> Void>
  private typealias Assertion = SystemFunction<@convention(c) (_ queue: Address) -> Void>

  private static let async = Submission("dispatch_async")
  private static let asyncBarrier = Submission("dispatch_barrier_async")
  private static let sync = Submission("dispatch_sync")
  private static let syncBarrier = Submission("dispatch_barrier_sync")
  private static let after = SystemFunction<@convention(c) (UInt64, Address, Address) -> Void>("dispatch_after")
  private static let asyncFunction = SystemFunction<@convention(c) (Address, Address?, Function) -> Void>(
    "dispatch_async_f")
  private static let afterFunction = SystemFunction<@convention(c) (UInt64, Address, Address?, Function) -> Void>(
    "dispatch_after_f")
  private static let apply = SystemFunction<@convention(c) (Int, Address?, Address) -> Void>("dispatch_apply")
  private static let specific = SystemFunction<@convention(c) (Address) -> Address?>("dispatch_get_specific")
  private static let assertOn = Assertion("dispatch_assert_queue")
  private static let assertOnAsBarrier = Assertion("dispatch_assert_queue_barrier")
  private static let assertNotOn = Assertion("dispatch_assert_queue_not")

  static func redirect() {
    redirectAsync()
    redirectDelays()
    redirectSync()
    redirectQuestions()
  }

  private static func redirectAsync() {
    async.redirect { queue, block in
      guard let strand = Strand.current else { return Queues.async.real(queue, block) }
      strand.scheduler.submission(of: SystemBlock(block), to: SystemQueue(queue))()
    }
    asyncBarrier.redirect { queue, block in
      guard let strand = Strand.current else { return Queues.asyncBarrier.real(queue, block) }
      strand.scheduler.async(on: SystemQueue(queue), isBarrier: true, SystemBlock(block).keptForOneCall())
    }
    asyncFunction.redirect { queue, context, function in
      guard let strand = Strand.current else { return Queues.asyncFunction.real(queue, context, function) }
      strand.scheduler.async(on: SystemQueue(queue)) { function(context) }
    }
  }

  private static func redirectDelays() {
    after.redirect { time, queue, block in
      guard let strand = Strand.current else { return Queues.after.real(time, queue, block) }
      guard let seconds = strand.seconds(ofDispatchTime: time) else { return }
      let handler = Handler(SystemBlock(block))
      let submit = strand.scheduler.submission(of: handler.block, to: SystemQueue(queue))
      strand.scheduler.timeline.ring(at: seconds, delaysRest: !handler.block.isCancelled, submit)
    }
    afterFunction.redirect { time, queue, context, function in
      guard let strand = Strand.current else { return Queues.afterFunction.real(time, queue, context, function) }
      guard let seconds = strand.seconds(ofDispatchTime: time) else { return }
      let submit = strand.scheduler.submission(to: SystemQueue(queue)) { function(context) }
      strand.scheduler.timeline.ring(at: seconds, submit)
    }
  }

  private static func redirectSync() {
    sync.redirect { queue, block in
      guard let strand = Strand.current else { return Queues.sync.real(queue, block) }
      strand.sync(SystemBlock(block), on: SystemQueue(queue), isBarrier: false)
    }
    syncBarrier.redirect { queue, block in
      guard let strand = Strand.current else { return Queues.syncBarrier.real(queue, block) }
      strand.sync(SystemBlock(block), on: SystemQueue(queue), isBarrier: true)
    }
    apply.redirect { count, queue, block in
      guard Strand.current != nil else { return Queues.apply.real(count, queue, block) }
      for index in 0..<max(count, 0) { SystemBlock(block).call(with: index) }
    }
  }

  private static func redirectQuestions() {
    specific.redirect { key in
      guard let strand = Strand.current else { return Queues.specific.real(key) }
      return strand.queues.lazy.compactMap { $0.value(for: key) }.first
    }
    assertOn.redirect { queue in
      if Strand.current?.isOn(SystemQueue(queue)) != true { Queues.assertOn.real(queue) }
    }
    assertOnAsBarrier.redirect { queue in
      if Strand.current?.isOn(SystemQueue(queue)) != true { Queues.assertOnAsBarrier.real(queue) }
    }
    assertNotOn.redirect { queue in
      guard let strand = Strand.current else { return Queues.assertNotOn.real(queue) }
      precondition(
        !strand.isOn(SystemQueue(queue)), "the code was not to run on the queue \"\(SystemQueue(queue).label)\"")
    }
  }
}
