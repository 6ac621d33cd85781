import LaminaSupport

/// Builds the tree of elements with Expat, which never fetches an external entity unless it is told how.
final class XMLParser {
  private let expat: Expat
  private let limits: Limits
  private var handle: Handle = nil
  private var root: SVGElement?
  private var open: [(element: SVGElement, namespaces: Namespaces, keepsText: Bool)] = []
  private var count = 0
  private var refusal: LaminaError?

  private static let holdersOfText = ["text", "tspan", "textPath", "a", "style"]

  static func parse(_ bytes: [UInt8], limits: Limits) throws -> SVGElement {
    let declared = declaredEncoding(of: bytes)
    let text = try TextEncoding.utf8(from: bytes, declared: declared).drop(while: \.isSpace)
    // The declaration was read as single bytes, so it cannot be right about a wide encoding.
    if let declared, !text.has("<?xml") {
      throw LaminaError("the file declares \(declared), and is not; correct the encoding in its first line")
    }
    return try XMLParser(expat: Expat.shared.get(), limits: limits).run(text)
  }

  private static func declaredEncoding(of bytes: [UInt8]) -> String? {
    var scanner = Scanner(Array(bytes.prefix(1024)))
    scanner.skipSpace()
    guard scanner.take(word: "<?xml"), scanner.current.isSpace else { return nil }
    let words = scanner.text { $0 != UInt8(ascii: ">") }.split { $0.isWhitespace || "=\"'?".contains($0) }
    return words.drop { $0 != "encoding" }.dropFirst().first.map(String.init)
  }

  private init(expat: Expat, limits: Limits) {
    self.expat = expat
    self.limits = limits
  }

  private func run(_ text: ArraySlice<UInt8>) throws -> SVGElement {
    handle = "UTF-8".withCString(expat.make)
    defer { expat.destroy(handle) }
    expat.setContext(handle, Unmanaged.passUnretained(self).toOpaque())
    expat.setElementHandlers(
      handle, { parser($0)?.start(String(cString: $1), attributes: $2) }, { context, _ in parser(context)?.end() })
    expat.setTextHandler(handle) { parser($0)?.add(text: UnsafeBufferPointer(start: $1, count: Int($2))) }
    let status = text.withUnsafeBytes { bytes in
      bytes.baseAddress.map { expat.parse(handle, $0, Int32(clamping: bytes.count), 1) }
    }
    if let refusal { throw refusal }
    guard status == Expat.Code.succeeded, let root else {
      let cause = expat.errorText(expat.errorCode(handle)).map { String(cString: $0) } ?? "no element"
      let place = "line \(expat.line(handle)), column \(expat.column(handle) + 1)"
      throw LaminaError("\(place): bad XML: \(cause)")
    }
    return root
  }

  private func start(_ name: String, attributes: UnsafePointer<Expat.Text?>) {
    var known: [Setting] = []
    var others: [(name: String, value: String)] = []
    var attributeCount = 0
    while attributes[2 * attributeCount] != nil { attributeCount += 1 }
    known.reserveCapacity(attributeCount)
    var next = attributes
    while let name = next[0], let value = next[1] {
      let spelling = UnsafeRawBufferPointer(start: name, count: strlen(name))
      if let name = Name(spelt: spelling) {
        known.append(Setting(name: name, value: String(cString: value).trimmed))
      } else {
        others.append((String(cString: name), String(cString: value).trimmed))
      }
      next += 2
    }
    let namespaces = (open.last?.namespaces ?? Namespaces()).entering(name, attributes: others)
    let element = SVGElement(name: namespaces.resolve(name))
    element.attributes = known
    element.otherAttributes = others
    root = root ?? element
    append(element)
    open.append((element, namespaces, Self.holdersOfText.contains(element.name) || element.isHTML))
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
    guard open.last?.keepsText == true, let parent = open.last?.element else { return }
    if parent.children.last?.name != "" { append(SVGElement(name: "")) }
    parent.children.last?.text += String(decoding: text, as: UTF8.self)
  }

  private func append(_ element: SVGElement) {
    element.parent = open.last?.element
    element.parent?.children.append(element)
  }
}

private func parser(_ context: Handle) -> XMLParser? {
  context.map { Unmanaged<XMLParser>.fromOpaque($0).takeUnretainedValue() }
}
