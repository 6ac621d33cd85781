import LaminaRuntime
import LaminaTime
import Synchronization

// The parts of Foundation that take a selector, which Linux's leaves out.

/// What a block that Foundation takes to be sendable has to carry.
private struct Message: @unchecked Sendable {
  let selector: Selector
  let target: () -> Any?
}

extension Timer {
  @discardableResult public class func scheduledTimer(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> Timer {
    if userInfo != nil { unsupported("a timer's userInfo", instead: "it is nil") }
    let message = Message(selector: selector) { target }
    return scheduledTimer(withTimeInterval: timeInterval, repeats: repeats) {
      message.selector.send(to: message.target(), with: $0)
    }
  }
}

extension NotificationCenter {
  private struct Entry: @unchecked Sendable {
    weak var observer: AnyObject?
    let name: Notification.Name?
    let token: any NSObjectProtocol
  }

  private static let entries = Mutex<[Entry]>([])

  public func addObserver(_ observer: AnyObject, selector: Selector, name: Notification.Name?, object: Any?) {
    let message = Message(selector: selector) { [weak observer] in observer }
    let token = addObserver(forName: name, object: object, queue: nil) { notification in
      if let target = message.target() { message.selector.send(to: target, with: notification) }
    }
    let entry = Entry(observer: observer, name: name, token: token)
    Self.entries.withLock { $0.append(entry) }
  }

  /// Foundation's own takes any value, and knows only the tokens of blocks.
  public func removeObserver(_ observer: some AnyObject, name: Notification.Name?, object: Any?) {
    let own = Self.entries.withLock { $0 }.filter { $0.observer === observer && (name == nil || $0.name == name) }
    for token in own.map(\.token) + [observer] as [Any] { removeObserver(token, name: name, object: object) }
  }

  public func removeObserver(_ observer: some AnyObject) { removeObserver(observer, name: nil, object: nil) }
}

extension NSObject {
  public func responds(to selector: Selector) -> Bool { selector.isKnownTo(self) }

  public func perform(_ selector: Selector, with argument: Any? = nil) { selector.send(to: self, with: argument) }

  public func perform(_ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval) {
    Device.current.clock.after(delay) { self.perform(selector, with: argument) }
  }
}
