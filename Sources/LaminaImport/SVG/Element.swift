import LaminaGeometry
import LaminaSupport

/// An element of an SVG file, or a run of text.
final class Element {
  /// Without a prefix if it is SVG's, and with a colon in it if it is not; empty for text.
  let name: String
  var attributes: [(name: String, value: String)] = []
  /// What the style sheets and the style attribute say, weakest first.
  var declarations: [(name: String, value: String)] = []
  var children: [Element] = []
  var text = ""
  /// A `path` element's data, once it has been read.
  var path: Path?
  unowned var parent: Element?
  /// Its place among its parent's children.
  var index = 0

  init(name: String) { self.name = name }

  subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

  /// A property that is not inherited, unless it asks to be.
  func property(_ name: String) -> String? { property(name) { $0 } }

  /// The strongest value that `read` understands. As in CSS, one that it does not leaves the one before it standing.
  func property<Value>(_ name: String, _ read: (String) -> Value?) -> Value? {
    func understood(_ written: String) -> Value?? {
      let value = written.trimmed
      return value == "inherit" ? .some(parent?.property(name, read)) : read(value).map { $0 }
    }
    for declaration in declarations.reversed() where declaration.name == name {
      if let value = understood(declaration.value) { return value }
    }
    return self[name].flatMap(understood) ?? nil
  }

  var href: String? { (self["href"] ?? attributes.first { $0.name.hasSuffix(":href") }?.value)?.trimmed }

  func forEachDescendant(_ body: (Element) throws -> Void) rethrows {
    try body(self)
    for child in children { try child.forEachDescendant(body) }
  }
}
