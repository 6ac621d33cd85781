import LaminaGeometry
import LaminaSupport

/// An element of an SVG file, or a run of text.
final class SVGElement {
  /// Without a prefix if it is SVG's, and with a colon in it if it is not; empty for text.
  let name: String
  var attributes: [Setting] = []
  /// Those that have no `Name`. Selectors and namespaces may still need them.
  var otherAttributes: [(name: String, value: String)] = []
  /// What the style sheets and the style attribute say.
  var declarations = Declarations()
  var children: [SVGElement] = []
  var text = ""
  /// A `path` element's data. It is read once, so that all its uses have the very same path.
  var path: Path?
  unowned var parent: SVGElement?
  /// Few style sheets ask, so it is found out only then.
  var knownPlace: Place?

  static let htmlPrefix = "html:"

  init(name: String) { self.name = name }

  var isHTML: Bool { name.utf8.starts(with: Self.htmlPrefix.utf8) }
  /// As a selector spells it.
  var localName: String { isHTML ? String(name.dropFirst(Self.htmlPrefix.count)) : name }

  subscript(attribute: Name) -> String? {
    for index in attributes.indices where attributes[index].name == attribute { return attributes[index].value }
    return nil
  }

  func attribute(spelt name: String) -> String? {
    Name(spelt: name.utf8).flatMap { self[$0] } ?? otherAttributes.first { $0.name == name }?.value
  }

  /// A property that is not inherited, unless it asks to be.
  func property(_ name: Name) -> String? { property(name) { $0 } }

  /// The strongest value that `read` understands. As in CSS, one that it does not leaves the one before it standing.
  /// Some properties share their name with an attribute that means something else.
  func property<Value>(_ name: Name, orAttribute: Bool = true, _ read: (String) -> Value?) -> Value? {
    func understood(_ value: String) -> Value?? {
      if value == "inherit" { return .some(parent?.property(name, orAttribute: orAttribute, read)) }
      return value.isReset ? .some(nil) : read(value).map { $0 }
    }
    let settings = declarations.settings
    for index in settings.indices.reversed() where settings[index].name == name {
      if let value = understood(settings[index].value) { return value }
    }
    return orAttribute ? self[name].flatMap(understood) ?? nil : nil
  }

  var href: String? { self[.href] ?? otherAttributes.first { $0.name.hasSuffix(":href") }?.value }

  func forEachDescendant(_ body: (SVGElement) throws -> Void) rethrows {
    try body(self)
    for child in children { try child.forEachDescendant(body) }
  }
}
