import Foundation
import Lamina

/// Hands a film's frames from the preview's code to the threads that draw and write them, a few at a time.
final class FrameQueue: @unchecked Sendable {
  private let condition = NSCondition()
  private var waiting: [Int: Layer] = [:]
  private var failure: (any Error)?
  private var isWritten = false

  /// With two, the code works on the next frame while the last is drawn.
  private static let capacity = 2

  /// Runs `write`, which takes the frames, on a thread of its own, and `shoot`, which adds them, on this one.
  func run(write: @escaping @Sendable () throws -> Void, shoot: () throws -> Void) throws {
    Thread.detachNewThread { [self] in
      let result = Result(catching: write)
      change {
        if case .failure(let error) = result { failure = failure ?? error }
        isWritten = true
      }
    }
    do {
      try shoot()
    } catch {
      change { failure = failure ?? error }
    }
    change(when: isWritten) {}
    if let failure { throw failure }
  }

  func add(_ layer: Layer, as number: Int) throws {
    try change(when: waiting.count < Self.capacity || failure != nil) {
      if let failure { throw failure }
      waiting[number] = layer
    }
  }

  /// Each frame is taken once, and the earliest that is left is always being asked for.
  func take(_ number: Int) throws -> Layer {
    try change(when: waiting[number] != nil || failure != nil) {
      guard let layer = waiting.removeValue(forKey: number) else { throw failure ?? CancellationError() }
      return layer
    }
  }

  private func change<Value>(when isReady: @autoclosure () -> Bool = true, _ body: () throws -> Value) rethrows -> Value
  {
    try condition.withLock {
      while !isReady() { condition.wait() }
      defer { condition.broadcast() }
      return try body()
    }
  }
}
