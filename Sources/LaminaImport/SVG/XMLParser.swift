import LaminaSupport

/// Builds the tree of elements with Expat, which never fetches an external entity unless it is told how.
final class XMLParser {
  private struct Malformed: Error {
    var code: UInt32
    var message: String
    var declaredEncoding: String?
  }

  private let expat: Expat
  private let limits: Limits
  private var handle: Handle = nil
  private var root: Element?
  private var open: [(element: Element, namespaces: Namespaces, keepsText: Bool)] = []
  private var declaredEncoding: String?
  private var count = 0
  private var refusal: LaminaError?

  private static let holdersOfText = ["text", "tspan", "textPath", "a", "style"]

  static func parse(_ bytes: [UInt8], limits: Limits) throws -> Element {
    let expat = try Expat.shared.get()
    func read(_ text: [UInt8], as encoding: String?) throws -> Element {
      try XMLParser(expat: expat, limits: limits).run(text.drop(while: \.isSpace), encoding: encoding)
    }
    do {
      // A byte-order mark outranks the declaration, which tools that convert a file leave as it was.
      let text = TextEncoding.utf8(from: bytes)
      do {
        return try read(text, as: text == bytes ? nil : "UTF-8")
      } catch let fault as Malformed {
        let (converted, encoding) = try secondReading(of: text, after: fault)
        return try read(converted, as: encoding)
      }
    } catch let fault as Malformed {
      throw LaminaError(fault.message)
    }
  }

  /// How to read a file whose encoding Expat could not take. Any other fault is thrown again.
  private static func secondReading(of text: [UInt8], after fault: Malformed) throws -> ([UInt8], encoding: String) {
    let isUTF8 = String(validating: text, as: UTF8.self) != nil
    switch (fault.code, fault.declaredEncoding) {
    case (Expat.Code.unknownEncoding, let name?):
      if let converted = try TextEncoding.utf8(from: text, encoding: name) { return (converted, "UTF-8") }
      guard text.allSatisfy({ $0 < 128 }) else {
        throw LaminaError("its encoding, \(name.quoted), is unknown; save the file as UTF-8", kind: .unsupportedFormat)
      }
      return (text, "UTF-8")
    // Windows programs write "UTF-16" at the head of single bytes.
    case (Expat.Code.incorrectEncoding, _): return (text, "UTF-8")
    case (_, nil) where !isUTF8: return (text, "ISO-8859-1")
    case (_, let name?) where name.lowercased() == "us-ascii" && isUTF8: return (text, "UTF-8")
    case (_, let name?) where ["utf-8", "us-ascii"].contains(name.lowercased()) && !isUTF8:
      throw LaminaError("\(fault.message); the file declares \(name), and is not; save it as UTF-8")
    default: throw fault
    }
  }

  private init(expat: Expat, limits: Limits) {
    self.expat = expat
    self.limits = limits
  }

  /// Without an encoding, the file's declaration holds.
  private func run(_ text: ArraySlice<UInt8>, encoding: String?) throws -> Element {
    handle = encoding.map { $0.withCString(expat.make) } ?? expat.make(nil)
    defer { expat.destroy(handle) }
    expat.setContext(handle, Unmanaged.passUnretained(self).toOpaque())
    expat.setElementHandlers(
      handle, { parser($0)?.start(String(cString: $1), attributes: $2) }, { context, _ in parser(context)?.end() })
    expat.setTextHandler(handle) { parser($0)?.add(text: UnsafeBufferPointer(start: $1, count: Int($2))) }
    expat.setDeclarationHandler(handle) { context, _, encoding, _ in parser(context)?.declare(encoding) }
    let status = text.withUnsafeBytes { bytes in
      bytes.baseAddress.map { expat.parse(handle, $0, Int32(clamping: bytes.count), 1) }
    }
    if let refusal { throw refusal }
    guard status == Expat.Code.succeeded, let root else {
      let code = expat.errorCode(handle)
      let cause = expat.errorText(code).map { String(cString: $0) } ?? "no element"
      let place = "line \(expat.line(handle)), column \(expat.column(handle) + 1)"
      throw Malformed(code: code, message: "\(place): bad XML: \(cause)", declaredEncoding: declaredEncoding)
    }
    return root
  }

  private func declare(_ encoding: Expat.Text?) { declaredEncoding = encoding.map { String(cString: $0) } }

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
    let element = Element(name: namespaces.resolve(name))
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
    if parent.children.last?.name != "" { append(Element(name: "")) }
    parent.children.last?.text += String(decoding: text, as: UTF8.self)
  }

  private func append(_ element: Element) {
    element.parent = open.last?.element
    element.parent?.children.append(element)
  }
}

private func parser(_ context: Handle) -> XMLParser? {
  context.map { Unmanaged<XMLParser>.fromOpaque($0).takeUnretainedValue() }
}
