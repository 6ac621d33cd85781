/// A place in the tree of views. It keeps the state, the body and the elements of the view that is there.
final class ViewNode {
  enum Key: Hashable, ExpressibleByStringLiteral {
    /// Modifiers of one view share a type, and differ in their kind.
    case view(ObjectIdentifier, kind: String?)
    case name(String)
    case index(Int)
    case id(AnyHashable)
    case element(Int)
    case property(offset: Int)

    init(stringLiteral name: String) { self = .name(name) }
  }

  let host: Host
  let parent: ViewNode?
  let depth: Int
  let serial: Int

  var resolution: Resolution?
  /// Whether something at or beneath it has changed since it was resolved.
  var isDirty = false
  var isResolving = false
  /// Whether it stays even if its parent is resolved without it, since it is visited only when it is drawn.
  var isKept = false
  private(set) var isRemoved = false

  /// The change that the pass under way shows here, and that which the next one will.
  var change, nextChange: Change?
  var adjustment: TransactionAdjustment?

  private var lastVisit = 0
  private var children: [Key: ViewNode] = [:]
  private var objects: [AnyObject] = []

  init(in host: Host, parent: ViewNode?) {
    self.host = host
    self.parent = parent
    depth = parent.map { $0.depth + 1 } ?? 0
    serial = host.newSerial()
  }

  /// It, its parent, and so on to the root.
  var lineage: some Sequence<ViewNode> { sequence(first: self) { $0.parent } }

  func child(_ key: Key) -> ViewNode {
    let child = children[key] ?? addChild(key)
    child.lastVisit = host.round
    return child
  }

  private func addChild(_ key: Key) -> ViewNode {
    let child = ViewNode(in: host, parent: self)
    children[key] = child
    return child
  }

  func removeChild(_ key: Key) { children.removeValue(forKey: key)?.remove() }

  /// There is one object of each type.
  func stored<Value: AnyObject>(_ make: () -> Value) -> Value {
    for object in objects where type(of: object) == Value.self { return unsafeDowncast(object, to: Value.self) }
    let object = make()
    objects.append(object)
    return object
  }

  /// Drops what has not been visited since the round in which it was resolved. A view beneath it sweeps for itself, if it was resolved too.
  func sweep(since round: Int) {
    for (key, child) in children where !child.isKept {
      if child.lastVisit < round {
        removeChild(key)
      } else if child.resolution == nil {
        child.sweep(since: round)
      }
    }
  }

  /// Lets go of all that it holds, much of which holds it in turn.
  func remove() {
    isRemoved = true
    for child in children.values { child.remove() }
    children = [:]
    objects = []
    resolution = nil
    adjustment = nil
  }
}

/// A value that a node keeps.
final class Kept<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }
}
