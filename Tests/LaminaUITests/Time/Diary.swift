import Foundation
import LaminaTime
import Synchronization

/// What a program has noted, from any thread.
final class Diary: Sendable {
  private let start = Date()
  private let notes = Mutex<[String]>([])
  private let ended = DispatchSemaphore(value: 0)

  var entries: [String] { notes.withLock { $0 } }

  func note(_ what: String) { notes.withLock { $0.append(what) } }

  /// Notes the seconds since the diary was made too.
  func stamp(_ what: String) { note("\(what) \((Date().timeIntervalSince(start) * 1000).rounded() / 1000)") }

  /// Tells a run on the real system that nothing more will be noted.
  func end() { ended.signal() }

  /// What a program notes on a picture's clock, up to a time.
  @MainActor static func onClock(until time: Double = 1000, _ program: (Diary) -> Void) throws -> [String] {
    let clock = PictureClock(patience: 0)
    let diary = clock.takingOver {
      let diary = Diary()
      program(diary)
      return diary
    }
    try clock.advance(to: time) { false }
    return diary.entries
  }

  /// What a program notes with the system's own threads and queues, up to its `end()`.
  static func onSystem(_ program: @escaping @Sendable (Diary) -> Void) async -> [String] {
    await withCheckedContinuation { continuation in
      Thread.detachNewThread {
        let diary = Diary()
        program(diary)
        diary.ended.wait()
        continuation.resume(returning: diary.entries)
      }
    }
  }
}

/// A value that a test's threads share, in an order that the test itself makes sure of.
final class Shared<Value>: @unchecked Sendable {
  var value: Value

  init(_ value: Value) { self.value = value }
}
