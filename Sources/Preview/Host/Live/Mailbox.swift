import Foundation

/// What the page and the preview have to tell each other. The threads that answer requests touch nothing else.
final class Mailbox: @unchecked Sendable {
  /// What the page shows around the picture.
  struct Status: Encodable, Equatable {
    var previews: [String] = []
    var choices = Choices()
    var isBuilding = true
    var error: String?
    var warnings: [String] = []
    /// In points.
    var size: [Double] = []
  }

  /// A value, and how often it has changed.
  struct Edition<Value> {
    var value: Value { didSet { number += 1 } }
    private(set) var number = 1
  }

  struct Contents {
    var status = Edition(value: Status())
    var picture = Edition<[UInt8]?>(value: nil)
    var moves: [Move] = []
    /// What the page has asked for, until that is started.
    var wish: Choices?
    /// When a page last asked for a picture.
    var lastVisit = Date.distantPast
  }

  private let condition = NSCondition()
  private var contents = Contents()

  @discardableResult func open<Value>(_ body: (inout Contents) -> Value) -> Value {
    condition.withLock {
      defer { condition.broadcast() }
      return body(&contents)
    }
  }

  /// The contents once they are ready, or the time is up.
  @discardableResult func wait(_ seconds: Double, until isReady: (Contents) -> Bool) -> Contents {
    let deadline = Date.now + seconds
    return condition.withLock {
      while !isReady(contents), condition.wait(until: deadline) {}
      return contents
    }
  }

  func changeStatus(_ change: (inout Status) -> Void) {
    open { contents in
      var status = contents.status.value
      change(&status)
      if status != contents.status.value { contents.status.value = status }
    }
  }
}
