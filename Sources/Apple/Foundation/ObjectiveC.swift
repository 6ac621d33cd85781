// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Synchronization

public enum objc_AssociationPolicy: Sendable {
  case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
  case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
}

/// Values that are attached to objects. Nothing tells when an object goes, so its values stay until the table is swept.
private struct Associations: @unchecked Sendable {
  struct Entry {
    weak var owner: AnyObject?
    var values: [UnsafeRawPointer: Any] = [:]
  }

  private var entries: [ObjectIdentifier: Entry] = [:]
  private var countAfterSweep = 0

  static let shared = Mutex(Self())

  subscript(owner: AnyObject, key: UnsafeRawPointer) -> Any? {
    // A new object may lie where an old one did.
    get { entries[ObjectIdentifier(owner)].flatMap { $0.owner == nil ? nil : $0.values[key] } }
    set {
      if entries[ObjectIdentifier(owner)]?.owner == nil { entries[ObjectIdentifier(owner)] = Entry(owner: owner) }
      entries[ObjectIdentifier(owner)]?.values[key] = newValue
      guard entries.count > 2 * countAfterSweep else { return }
      entries = entries.filter { $0.value.owner != nil }
      countAfterSweep = entries.count
    }
  }
}

private struct AssociationRequest: @unchecked Sendable {
  let owner: AnyObject
  let key: UnsafeRawPointer
  var value: Any?
}

public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  let request = AssociationRequest(owner: object as AnyObject, key: key)
  return Associations.shared.withLock {
    AssociationRequest(owner: request.owner, key: request.key, value: $0[request.owner, request.key])
  }.value
}

public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  let request = AssociationRequest(owner: object as AnyObject, key: key, value: value)
  // What it lets go of may have values of its own, so that must not happen within the lock.
  let before = Associations.shared.withLock { table in
    let old = AssociationRequest(owner: request.owner, key: request.key, value: table[request.owner, request.key])
    table[request.owner, request.key] = request.value
    return old
  }
  withExtendedLifetime(before) {}
}

public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

public typealias CFAbsoluteTime = TimeInterval

public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date.now.timeIntervalSinceReferenceDate }

/// Programs write `ProcessInfo()`. Only a protocol's initializer can give an object that exists.
public protocol _OneOfAKind {}

extension ProcessInfo: _OneOfAKind {}

extension _OneOfAKind where Self == ProcessInfo {
  public init() { self = .processInfo }
}

extension CGFloat {
  public init(truncating number: NSNumber) { self.init(number.doubleValue) }
}

extension URL {
  // There is no sandbox to leave.
  public func startAccessingSecurityScopedResource() -> Bool { true }
  public func stopAccessingSecurityScopedResource() {}
}

extension URLError {
  /// On a phone any number makes a code, and so none is optional.
  @_disfavoredOverload public init(_ code: Code?) { self.init(code ?? .unknown) }
}
