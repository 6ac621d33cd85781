/// What previews need to know of every Swift file's syntax.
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

  package var importedModules: Set<String> = []
  /// Those that `canImport` asks about.
  package var optionalModules: Set<String> = []
  package var types: [TypeDeclaration] = []
  /// The names of aliases, generic parameters, and types that are not at the top of the file.
  package var innerTypeNames: Set<String> = []
  /// The type that is marked `@main`.
  package var mainType: String?
  /// The names that follow a dot, in expressions and key paths.
  package var usedMembers: Set<String> = []
  package var pieces: [Piece] = []
  package var previewSites: [PreviewSite] = []
  /// What makes an iOS simulator's Swift compile here.
  package var edits: [Edit] = []
  /// The code that other files cannot depend on, in UTF-8 bytes.
  package var bodies: [Range<Int>] = []

  package init() {}
}

extension [SourceOutline.TypeDeclaration] {
  /// The names, and those of all the types that inherit from one of them.
  package func withHeirs(_ names: Set<String>) -> Set<String> {
    var all = names
    while case let heirs = filter({ !all.contains($0.name) && !all.isDisjoint(with: $0.inheritedTypes) }),
      !heirs.isEmpty
    {
      all.formUnion(heirs.map(\.name))
    }
    return all
  }

  /// The names, and all that they are said to inherit from.
  package func withAncestors(_ names: [String]) -> Set<String> {
    var found = Set(names)
    var waiting = names
    while let next = waiting.popLast() {
      waiting += filter { $0.name == next }.flatMap(\.inheritedTypes).filter { found.insert($0).inserted }
    }
    return found
  }
}

extension SourceOutline.Piece {
  package var declaredType: String? { if case .type(let name) = role { name } else { nil } }
}
