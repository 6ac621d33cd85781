extension SourceOutline {
  /// What can be compiled or left out by itself: a declaration at the top of a file, or a member of one.
  package struct Piece: Codable, Equatable, Sendable {
    package enum Role: Codable, Equatable, Sendable {
      /// A structure, class, enumeration, actor or protocol. The members that are called by name are pieces of their own.
      case type(name: String)
      /// Its members are the pieces that name it as their `parent`.
      case extending(path: [String], conformances: [String])
      case `operator`(operandTypes: [String])
      case importing(module: String)
      /// It is compiled whenever something else in its file is, as `#error` is.
      case directive
      /// All of a file whose syntax is wrong, since the bounds of its declarations cannot be trusted.
      case brokenFile
      case other
    }

    package var role = Role.other
    /// In UTF-8 bytes.
    package let range: Range<Int>
    package let lines: ClosedRange<Int>
    package var parent: Int?
    /// Code that uses one of these may need it.
    package var names: [Word] = []
    package var uses: Set<Word> = []
    /// Those of them that it has only in screens that it leads to, such as a link's destination or a sheet.
    package var distantUses: Set<Word> = []
    /// Its statements, if it is the `body` of a view.
    package var viewBody: Range<Int>?
    package var isPrivate = false
    package var isProtocol = false
    /// Whether it is a method, or a property that takes no room in an instance, and overrides nothing.
    package var isCalledByName = false
    /// The brace that opens it, if it is a class.
    package var classBrace: Range<Int>?
    package var forwarding: Forwarding?

    package init(range: Range<Int>, lines: ClosedRange<Int>) {
      self.range = range
      self.lines = lines
    }
  }

  /// Only Objective-C lets a member of an extension override or be overridden. So the member gets another name, and its
  /// class gets a declaration with the true one, which calls it.
  package struct Forwarding: Codable, Equatable, Sendable {
    package let renaming: Edit
    package let declaration: String

    package init(renaming: Edit, declaration: String) {
      self.renaming = renaming
      self.declaration = declaration
    }
  }

  /// A name, as code uses it.
  package struct Word: RawRepresentable, Codable, Hashable, Sendable {
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }

    package static func plain(_ name: String) -> Self { Self(rawValue: name) }
    package static func member(_ name: String) -> Self { Self(rawValue: "." + name) }
    package static func label(_ name: String) -> Self { Self(rawValue: name + ":") }

    package static let subscripting = Self(rawValue: "[]")
    package static let interpolation = Self(rawValue: "\\()")
    /// The name of what the compiler may use with no sign in the source.
    package static let implied = Self(rawValue: "")
  }

  /// A `#Preview`, or a type that may be a `PreviewProvider`.
  package struct PreviewSite: Codable, Equatable, Sendable {
    package enum Kind: Codable, Equatable, Sendable {
      /// It is plain if the syntax tells its name, and that it is one preview.
      case macro(name: String?, isPlain: Bool)
      /// It has a display name, or nil, for each view that its `previews` plainly lists.
      case type(name: String, inheritedTypes: [String], displayNames: [String?])
    }

    package let kind: Kind
    package let line: Int
    /// Whether it is under a condition that only the compiler can answer.
    package let isConditional: Bool

    package init(kind: Kind, line: Int, isConditional: Bool) {
      self.kind = kind
      self.line = line
      self.isConditional = isConditional
    }
  }
}
