import LaminaSupport

/// What blocks of CSS say of an element, weakest first. Properties that change no still are left out.
struct Declarations {
  private(set) var settings: [Setting] = []
  /// The custom properties, by their names in lower case.
  private(set) var variables: [(name: String, value: String)] = []
  private(set) var undrawn: [UndrawnProperty] = []

  /// Browsers take these with `-webkit-` before them too.
  private static let prefixed: [Name] = [.transform, .transformOrigin, .clipPath, .filter, .mask, .backdropFilter]

  var count: Int { settings.count + variables.count + undrawn.count }

  mutating func append(_ other: Declarations) {
    settings += other.settings
    variables += other.variables
    undrawn += other.undrawn
  }

  /// The text between a rule's braces, or a style attribute.
  struct Block {
    private(set) var normal = Declarations()
    private(set) var important = Declarations()

    var count: Int { normal.count + important.count }

    /// The text has no comments.
    init(_ text: String) {
      var scanner = Scanner(text)
      normal.settings.reserveCapacity(scanner.bytes.count { $0 == UInt8(ascii: ":") })
      while !scanner.isAtEnd {
        let name = scanner.trimmedRange { $0 != UInt8(ascii: ":") && $0 != UInt8(ascii: ";") }
        if scanner.take(":") {
          var depth = 0
          let value = scanner.trimmedRange { byte in
            depth &+= byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
            return depth > 0 || (byte != UInt8(ascii: ";") && byte != UInt8(ascii: "!"))
          }
          let rest = scanner.trimmedRange { $0 != UInt8(ascii: ";") }
          if !rest.isEmpty, scanner.text(in: rest).lowercased().hasSuffix("important") {
            important.add(name, value, of: scanner)
          } else {
            normal.add(name, value, of: scanner)
          }
        }
        scanner.position += 1
      }
    }
  }

  private mutating func add(_ name: Range<Int>, _ value: Range<Int>, of scanner: borrowing Scanner) {
    if let known = Name(spelt: scanner.bytes[name].lazy.map { $0.isLetter ? $0 | 0x20 : $0 }), known != .offset {
      settings.append(Setting(name: known, value: scanner.text(in: value)))
    } else if scanner.bytes[name].starts(with: "--".utf8) {
      variables.append((scanner.text(in: name).lowercased(), scanner.text(in: value)))
    } else if scanner.bytes[name].has("-webkit-"), let known = Name(spelt: scanner.bytes[name].dropFirst(8)),
      Self.prefixed.contains(known)
    {
      settings.append(Setting(name: known, value: scanner.text(in: value)))
    } else if case let text = scanner.text(in: value),
      let property = UndrawnProperty(name: scanner.text(in: name).lowercased(), value: text)
    {
      undrawn.append(property)
    }
  }
}

extension Declarations {
  /// The blocks come weakest first.
  init(cascading blocks: [Block]) {
    if blocks.count == 1, blocks[0].important.count == 0 {
      self = blocks[0].normal
      return
    }
    for block in blocks { append(block.normal) }
    for block in blocks { append(block.important) }
  }
}
