/// A place in the tree of views, which keeps what must outlive a pass: state, bodies and running animations.
final class Node {
  enum Key: Hashable {
    case type(ObjectIdentifier)
    case index(Int)
    case id(AnyHashable)
    case element(Int)
    case property(offset: Int)
  }

  let depth: Int
  private let firstPass: Int
  private var lastPass: Int
  private var children: [Key: Node] = [:]
  private var objects: [AnyObject] = []
  /// What to do when the view has left the tree.
  var onRemoval: (() -> Void)?
  /// That of the element that is made here.
  var identity: Int?

  init(depth: Int = 0, pass: Int = 0) {
    self.depth = depth
    firstPass = pass
    lastPass = pass
  }

  var isNew: Bool { firstPass == lastPass }

  func child(_ key: Key, in pass: Int) -> Node {
    if let child = children[key] {
      child.lastPass = pass
      return child
    }
    let child = Node(depth: depth + 1, pass: pass)
    children[key] = child
    return child
  }

  /// There is one object of each type.
  func stored<Value: AnyObject>(_ make: () -> Value) -> Value {
    for object in objects where type(of: object) == Value.self { return unsafeDowncast(object, to: Value.self) }
    let object = make()
    objects.append(object)
    return object
  }

  /// Drops what a pass has not visited, and collects what is to be done about it.
  func sweep(after pass: Int, into actions: inout [() -> Void]) {
    for (key, child) in children {
      child.sweep(after: pass, into: &actions)
      guard child.lastPass != pass else { continue }
      children[key] = nil
      if let action = child.onRemoval { actions.append(action) }
    }
  }
}

/// A value that a node keeps.
final class Kept<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }
}
