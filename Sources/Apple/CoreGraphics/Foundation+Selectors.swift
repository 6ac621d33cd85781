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
    weak var center: NotificationCenter?
    weak var observer: AnyObject?
    let name: Notification.Name?
    weak var sender: AnyObject?
    let token: any NSObjectProtocol
  }

  private static let entries = Mutex<[Entry]>([])

  public func addObserver(_ observer: AnyObject, selector: Selector, name: Notification.Name?, object: Any?) {
    let message = Message(selector: selector) { [weak observer] in observer }
    let token = addObserver(forName: name, object: object, queue: nil) { notification in
      if let target = message.target() { message.selector.send(to: target, with: notification) }
    }
    let sender: AnyObject? = object.map { $0 as AnyObject }
    let entry = Entry(center: self, observer: observer, name: name, sender: sender, token: token)
    Self.entries.withLock { $0.append(entry) }
  }

  /// Foundation's own takes any value, and knows only the tokens of blocks.
  public func removeObserver(_ observer: some AnyObject, name: Notification.Name?, object: Any?) {
    let sender: AnyObject? = object.map { $0 as AnyObject }
    let all: [Entry] = Self.entries.withLock { $0 }
    let ended = all.filter { entry in
      // An observer that asks from its `deinit` is nil already.
      guard let known = entry.observer else { return true }
      guard known === observer, entry.center === self else { return false }
      return (name == nil || entry.name == name) && (sender == nil || entry.sender === sender)
    }
    let tokens = Set(ended.map { ObjectIdentifier($0.token) })
    Self.entries.withLock { kept in kept.removeAll { tokens.contains(ObjectIdentifier($0.token)) } }
    for entry in ended { entry.center?.removeBlock(entry.token, name: nil, object: nil) }
    removeBlock(observer, name: name, object: object)
  }

  public func removeObserver(_ observer: some AnyObject) { removeObserver(observer, name: nil, object: nil) }

  /// As `Any`, the token goes to Foundation's method.
  private func removeBlock(_ token: Any, name: Notification.Name?, object: Any?) {
    removeObserver(token, name: name, object: object)
  }
}

extension NSObject {
  public func responds(to selector: Selector) -> Bool { selector.isKnownTo(self) }

  public func perform(_ selector: Selector, with argument: Any? = nil) { selector.send(to: self, with: argument) }

  public func perform(_ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval) {
    Device.current.clock.after(delay) { self.perform(selector, with: argument) }
  }
}
