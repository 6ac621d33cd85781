import LaminaSupport

/// An element of an SVG file, or a run of text.
final class Element {
  /// Without the prefix if it is SVG's; empty for text.
  let name: String
  var attributes: [(name: String, value: String)] = []
  /// What the style sheets and the style attribute say, weakest first.
  var declarations: [(name: String, value: String)] = []
  var children: [Element] = []
  var text = ""
  unowned var parent: Element?
  /// Its place among its parent's children.
  var index = 0

  init(name: String) { self.name = name }

  subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

  /// A property that is not inherited, unless it asks to be.
  func property(_ name: String) -> String? {
    let value = (declarations.last { $0.name == name }?.value ?? self[name])?.trimmed
    return value == "inherit" ? parent?.property(name) : value
  }

  var href: String? { (self["href"] ?? attributes.first { $0.name.hasSuffix(":href") }?.value)?.trimmed }

  func forEachDescendant(_ body: (Element) throws -> Void) rethrows {
    try body(self)
    for child in children { try child.forEachDescendant(body) }
  }
}

/// Builds the tree of elements with Expat, which never fetches an external entity unless it is told how.
final class XMLParser {
  private let expat: Expat
  private let limits: Limits
  private var handle: Handle = nil
  private var root: Element?
  private var open: [Element] = []
  private var svgPrefixes: [String] = []
  private var count = 0
  private var refusal: LaminaError?

  static func parse(_ bytes: [UInt8], limits: Limits) throws -> Element {
    let text = Array(TextEncoding.utf8(from: bytes).drop(while: \.isSpace))
    // Files often declare an encoding that they do not have. What is not valid UTF-8 is nearly always Latin-1.
    let encoding = String(validating: text, as: UTF8.self) == nil ? "ISO-8859-1" : "UTF-8"
    return try XMLParser(expat: Expat.shared.get(), limits: limits).run(text, encoding: encoding)
  }

  private init(expat: Expat, limits: Limits) { (self.expat, self.limits) = (expat, limits) }

  private func run(_ text: [UInt8], encoding: String) throws -> Element {
    handle = expat.make(encoding)
    defer { expat.destroy(handle) }
    expat.setContext(handle, Unmanaged.passUnretained(self).toOpaque())
    expat.setElementHandlers(
      handle, { parser($0)?.start(String(cString: $1), attributes: $2) }, { context, _ in parser(context)?.end() })
    expat.setTextHandler(handle) { parser($0)?.add(text: UnsafeBufferPointer(start: $1, count: Int($2))) }
    let succeeded = expat.parse(handle, text, Int32(clamping: text.count), 1) == 1
    if let refusal { throw refusal }
    guard succeeded, let root else {
      let cause = expat.errorText(expat.errorCode(handle)).map { String(cString: $0) } ?? "no element"
      throw LaminaError("line \(expat.line(handle)), column \(expat.column(handle) + 1): bad XML: \(cause)")
    }
    return root
  }

  private func start(_ qualifiedName: String, attributes: UnsafePointer<UnsafePointer<CChar>?>) {
    var (pairs, next) = ([(name: String, value: String)](), attributes)
    while let name = next[0], let value = next[1] {
      pairs.append((String(cString: name), String(cString: value)))
      next += 2
    }
    if root == nil {
      svgPrefixes = pairs.filter { $0.name.hasPrefix("xmlns:") && $0.value == "http://www.w3.org/2000/svg" }.map {
        $0.name.dropFirst(6) + ":"
      }
    }
    let element = Element(
      name: svgPrefixes.first(where: qualifiedName.hasPrefix).map { String(qualifiedName.dropFirst($0.count)) }
        ?? qualifiedName)
    element.attributes = pairs
    root = root ?? element
    append(element)
    open.append(element)
    count += 1
    guard open.count > limits.nesting || count > limits.layers else { return }
    refusal =
      count > limits.layers
      ? limits.refusal(.layers, "there are too many elements")
      : limits.refusal(.nesting, "the elements are nested too deeply")
    _ = expat.stop(handle, 0)
  }

  private func end() { _ = open.popLast() }

  private func add(text: UnsafeBufferPointer<UInt8>) {
    guard let parent = open.last, ["text", "tspan", "textPath", "a", "style"].contains(parent.name) else { return }
    if parent.children.last?.name != "" { append(Element(name: "")) }
    parent.children.last?.text += String(decoding: text, as: UTF8.self)
  }

  private func append(_ element: Element) {
    (element.parent, element.index) = (open.last, open.last?.children.count ?? 0)
    open.last?.children.append(element)
  }
}

private func parser(_ context: Handle) -> XMLParser? {
  context.map { Unmanaged<XMLParser>.fromOpaque($0).takeUnretainedValue() }
}

private struct Expat: Sendable {
  typealias Start = @convention(c) (Handle, UnsafePointer<CChar>, UnsafePointer<UnsafePointer<CChar>?>) -> Void
  let make: @convention(c) (UnsafePointer<CChar>) -> Handle
  let destroy: @convention(c) (Handle) -> Void
  let setContext: @convention(c) (Handle, Handle) -> Void
  let setElementHandlers: @convention(c) (Handle, Start, @convention(c) (Handle, UnsafePointer<CChar>) -> Void) -> Void
  let setTextHandler: @convention(c) (Handle, @convention(c) (Handle, UnsafePointer<UInt8>, Int32) -> Void) -> Void
  let parse: @convention(c) (Handle, UnsafeRawPointer, Int32, Int32) -> Int32
  let stop: @convention(c) (Handle, UInt8) -> Int32
  let errorCode: @convention(c) (Handle) -> Int32
  let errorText: @convention(c) (Int32) -> UnsafePointer<CChar>?
  let line, column: @convention(c) (Handle) -> UInt

  static let shared = Result {
    let library = try DynamicLibrary("expat", versions: [1], package: "libexpat1", neededFor: "SVG")
    return try Expat(
      make: library.function("XML_ParserCreate"), destroy: library.function("XML_ParserFree"),
      setContext: library.function("XML_SetUserData"),
      setElementHandlers: library.function("XML_SetElementHandler"),
      setTextHandler: library.function("XML_SetCharacterDataHandler"),
      parse: library.function("XML_Parse"), stop: library.function("XML_StopParser"),
      errorCode: library.function("XML_GetErrorCode"),
      errorText: library.function("XML_ErrorString"), line: library.function("XML_GetCurrentLineNumber"),
      column: library.function("XML_GetCurrentColumnNumber"))
  }
}
