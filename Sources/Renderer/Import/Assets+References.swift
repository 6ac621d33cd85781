import LaminaSupport

/// A file that names other files, and may come from anyone.
struct Referrer {
  let kind, article: String
  let folder: String?

  static func model(in folder: String?) -> Referrer { Referrer(kind: "model", article: "a", folder: folder) }

  func mayRead(_ name: String) -> Bool { folder.map { Fence(around: [$0]).find(name, from: $0) } == .inside }
}

extension Assets {
  /// A file that cannot be had is a warning. A limit or a missing library is an error, since the user can mend it.
  func warningOfFaults<Value>(in what: String, _ body: () throws -> Value) throws -> Value? {
    do {
      return try body()
    } catch let error as LaminaError
      where ![.limit, .missingDependency, .system, .cancelled, .timedOut].contains(error.kind)
    {
      warnings.add("\(what): \(error)")
      return nil
    }
  }

  /// The data of a URL, which is its own or a file's.
  func read(address href: String, from referrer: Referrer) throws -> (bytes: [UInt8], folder: String?) {
    if href.hasPrefix("data:") {
      let header = href.utf8.prefix { $0 != UInt8(ascii: ",") }
      let payload = percentDecoded(href.utf8.dropFirst(header.count + 1))
      return (String(decoding: header, as: UTF8.self).hasSuffix("base64") ? Base64.decoded(payload) : payload, nil)
    }
    let address = href.hasPrefix("file://") ? href.dropFirst(7) : href[...]
    guard !address.hasPrefix("//"), !address.prefix(while: { $0 != "/" }).contains(":") else {
      throw LaminaError("\(referrer.article) \(referrer.kind) never reaches the network")
    }
    return try read(file: String(decoding: percentDecoded(address.utf8), as: UTF8.self), from: referrer)
  }

  func read(file name: String, from referrer: Referrer) throws -> (bytes: [UInt8], folder: String?) {
    let path = Files.join(referrer.folder ?? ".", name)
    // A missing file gets the same answer, so that nothing is learnt about what is outside.
    guard options.allowsOutsideFiles || referrer.mayRead(name) else {
      throw LaminaError(
        "its file is missing, or outside the \(referrer.kind)'s folder (\(Control.outsideFiles) permits that)")
    }
    options.onRead(path)
    return (try Files.readReferenced(path, limits: limits), Files.folder(of: path))
  }
}

private func percentDecoded(_ text: some Collection<UInt8>) -> [UInt8] {
  var scanner = Scanner(Array(text))
  var result = [UInt8]()
  guard scanner.bytes.contains(UInt8(ascii: "%")) else { return scanner.bytes }
  while !scanner.isAtEnd {
    let escaped =
      scanner.current == UInt8(ascii: "%")
      ? UInt8(String(decoding: [scanner.peek(1), scanner.peek(2)], as: UTF8.self), radix: 16) : nil
    result.append(escaped ?? scanner.current)
    scanner.position += escaped == nil ? 1 : 3
  }
  return result
}
