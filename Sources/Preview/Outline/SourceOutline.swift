/// All that previews need to know of a Swift file's syntax.
///
/// Loading the parser takes nearly as long as starting a worker does, so it lies in a program of its own. That reads
/// the texts of files as a JSON array, and writes an array of these.
package struct SourceOutline: Codable, Equatable, Sendable {
  /// A type's declaration, or an extension of it.
  package struct TypeDeclaration: Codable, Equatable, Sendable {
    /// Like the other names here, it has no module, outer type, generic arguments or backticks.
    package let name: String
    package let inheritedTypes: [String]
    package let staticProperties: [String]

    package init(name: String, inheritedTypes: [String], staticProperties: [String]) {
      self.name = name
      self.inheritedTypes = inheritedTypes
      self.staticProperties = staticProperties
    }
  }

  /// Text that is compiled in the place of some of the file's UTF-8 bytes.
  package struct Edit: Codable, Equatable, Sendable {
    package let range: Range<Int>
    package let text: String

    package init(range: Range<Int>, text: String) {
      self.range = range
      self.text = text
    }
  }

  package var importedModules: Set<String> = []
  package var types: [TypeDeclaration] = []
  /// The names that follow a dot, in expressions and key paths.
  package var usedMembers: Set<String> = []
  package var pieces: [Piece] = []
  package var previewSites: [PreviewSite] = []
  /// In the order of the file. None overlaps another, and each is as long as what it replaces.
  package var edits: [Edit] = []

  package init() {}

  /// The text that this is the outline of, as it is compiled.
  package func edited(_ text: String) -> String {
    var bytes = Array(text.utf8)
    for edit in edits.reversed() {
      bytes.replaceSubrange(edit.range, with: edit.text.utf8)
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
