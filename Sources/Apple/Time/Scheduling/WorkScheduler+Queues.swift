extension WorkScheduler {
  func async(on queue: SystemQueue, isBarrier: Bool = false, _ body: @escaping () -> Void) {
    submission(to: queue, isBarrier: isBarrier, body)()
  }

  /// A function that queues `body`, to be called once. The queue is kept until that has run.
  func submission(to queue: SystemQueue, isBarrier: Bool = false, _ body: @escaping () -> Void) -> () -> Void {
    queue.retain()
    return { [unowned self] in
      let work = Work(on: queue, isBarrier: isBarrier) {
        body()
        queue.release()
      }
      backlog.add(work)
    }
  }

  func submission(of block: SystemBlock, to queue: SystemQueue) -> () -> Void {
    submission(to: queue, isBarrier: block.isBarrier, block.keptForOneCall())
  }

  /// Queues a block once `condition` holds.
  func notify(_ block: SystemBlock, on queue: SystemQueue, when condition: @escaping () -> Bool) {
    let submit = submission(of: block, to: queue)
    watch {
      guard condition() else { return false }
      submit()
      return true
    }
  }
}

extension Strand {
  /// Runs a block in its turn on a queue. After a deadlock it runs out of turn, since the caller counts on its result.
  func sync(_ block: SystemBlock, on queue: SystemQueue, isBarrier: Bool) {
    let work = Work(on: queue, isBarrier: isBarrier || block.isBarrier, at: .caller, block.call)
    let needsMain = work.queues.contains(.main)
    if needsMain && isMain || nestedWork.contains(where: work.excludes) {
      scheduler.report(.syncOnOwnQueue(label: queue.label))
      block.call()
    } else if needsMain {
      var isDone = false
      scheduler.async(on: queue, isBarrier: isBarrier || block.isBarrier) {
        block.call()
        isDone = true
      }
      wait(for: "the main queue") { isDone }
    } else {
      let backlog = scheduler.backlog
      backlog.add(work)
      wait(for: "the queue \"\(queue.label)\"") { backlog.start { $0 === work } != nil }
      run(work)
    }
  }
}
