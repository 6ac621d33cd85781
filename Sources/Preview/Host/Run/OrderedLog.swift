import LaminaCommand
import LaminaSupport
import Synchronization

/// Prints the lines of numbered tasks that run at once, as if they had run one after the other.
final class OrderedLog: Sendable {
  private struct State {
    /// The first that has not finished. Its lines are printed as they come.
    var current = 0
    var held: [Int: String] = [:]
    var finished: Set<Int> = []
  }

  private let state = Mutex(State())

  /// A task that says more goes out of turn, so that one that never stops cannot fill the memory.
  private static let mostBytesHeld = 1 << 20

  func add(_ line: String, from task: Int) {
    state.withLock { state in
      state.held[task, default: ""] += line + "\n"
      if task == state.current || state.held[task, default: ""].utf8.count > Self.mostBytesHeld {
        Progress.clear()
        printError(state.held.removeValue(forKey: task) ?? "", terminator: "")
      }
    }
  }

  func finish(_ task: Int) {
    state.withLock { state in
      state.finished.insert(task)
      while state.finished.remove(state.current) != nil {
        state.current += 1
        guard let text = state.held.removeValue(forKey: state.current) else { continue }
        Progress.clear()
        printError(text, terminator: "")
      }
    }
  }
}

extension PreviewOptions {
  func progress(counting things: String) -> @Sendable (_ done: Int, _ total: Int) -> Void {
    drawing.showsProgress ? Progress.bar(counting: things) : { @Sendable _, _ in }
  }

  /// Does `work` for each item, on every core. What they say is printed in their order.
  func map<Item, Value: Sendable>(
    _ items: [Item], counting things: String, _ work: (Item, _ say: @escaping (String) -> Void) -> Value
  ) throws -> [Value] {
    let log = OrderedLog()
    let onProgress = progress(counting: things)
    let done = Atomic(0)
    return try Job(threads: drawing.rendering.threads).enter {
      try Threads.map(items.count) { index, _ in
        let value = work(items[index]) { log.add($0, from: index) }
        log.finish(index)
        onProgress(done.add(1, ordering: .relaxed).newValue, items.count)
        return value
      }
    }
  }
}
