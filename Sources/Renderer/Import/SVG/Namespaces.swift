/// The XML namespaces in force at an element. Expat could resolve them, but would refuse a file that uses `xlink:`
/// without declaring it, as pasted ones often do.
struct Namespaces {
  private static let svg = "http://www.w3.org/2000/svg"
  static let html = "http://www.w3.org/1999/xhtml"

  /// By prefix; the empty one is the default.
  private var addresses: [Substring: String] = [:]
  /// That of the root, which counts as SVG's even if it is misspelt or missing.
  private var rootAddress: String?
  /// Whether a name with no prefix stays as it is.
  private var keepsPlainNames = true

  /// Those inside an element.
  func entering(_ name: String, attributes: [(name: String, value: String)]) -> Namespaces {
    var inner = self
    for (name, value) in attributes where name.utf8.starts(with: "xmlns".utf8) {
      if name == "xmlns" || name.hasPrefix("xmlns:") { inner.addresses[name.dropFirst(6)] = value }
    }
    inner.rootAddress = rootAddress ?? inner.addresses[Self.split(name).prefix] ?? ""
    if rootAddress == nil || !attributes.isEmpty {
      inner.keepsPlainNames = inner.addresses[""].map { $0 == Self.svg || $0 == inner.rootAddress } ?? true
    }
    return inner
  }

  /// An element's name as `SVGElement` holds it.
  func resolve(_ name: String) -> String {
    if keepsPlainNames, !name.utf8.contains(UInt8(ascii: ":")) { return name }
    let (prefix, local) = Self.split(name)
    guard let address = addresses[prefix] else { return name }
    // Browsers take an HTML style sheet wherever it stands.
    let isOurs = address == Self.svg || address == rootAddress || (address == Self.html && local == "style")
    return isOurs ? String(local) : address == Self.html ? SVGElement.htmlPrefix + local : "\(address):\(local)"
  }

  private static func split(_ name: String) -> (prefix: Substring, local: Substring) {
    guard let colon = name.utf8.firstIndex(of: UInt8(ascii: ":")) else { return ("", name[...]) }
    return (name[..<colon], name[colon...].dropFirst())
  }
}
