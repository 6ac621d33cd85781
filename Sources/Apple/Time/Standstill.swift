import Foundation

/// Why a program's time cannot go on.
package struct Standstill: Error, CustomStringConvertible {
  package enum Cause: Equatable, Sendable {
    case endlessWork
    case endlessWait(for: String)
    case syncOnOwnQueue(label: String)
  }

  package let cause: Cause
  package let time: Double

  package var description: String {
    let moment = "at \(time.formatted()) s"
    return switch cause {
    case .endlessWork:
      "\(moment) the program keeps queueing work with no delay, so time cannot go on"
    case .endlessWait(let awaited):
      "\(moment) the program is deadlocked: its main thread waits for \(awaited), and nothing ends the wait"
    case .syncOnOwnQueue(let label):
      "\(moment) the program is deadlocked: it calls sync on the queue \"\(label)\", which it is already on"
    }
  }
}
