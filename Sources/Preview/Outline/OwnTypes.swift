/// The types that a module declares, and which of their members may be needed though no code names them.
struct OwnTypes {
  private let topNames: Set<String>
  /// Protocols, and types that may have to meet requirements which are not known here.
  private let opaqueNames: Set<String>
  private let declarations: [SourceOutline.TypeDeclaration]
  /// Protocols that another module's type adopts. Code reaches their members through that type, and need not name them.
  private(set) var lentProtocols: Set<String> = []

  /// The system's protocols and classes whose requirements are all among `requirements`.
  private static let familiar: Set = [
    "AnyObject", "App", "CaseIterable", "Codable", "Comparable", "CustomDebugStringConvertible",
    "CustomStringConvertible", "Decodable", "Double", "Encodable", "Equatable", "Error", "Hashable", "Identifiable",
    "Int", "LocalizedError", "NSObject", "ObservableObject", "PreviewProvider", "RawRepresentable", "Sendable",
    "String",
    "View", "ViewModifier",
  ]
  private static let requirements = Set(
    [
      "allCases", "body", "debugDescription", "description", "encode", "errorDescription", "failureReason", "hash",
      "hashValue", "helpAnchor", "id", "objectWillChange", "previews", "projectedValue", "rawValue",
      "recoverySuggestion", "wrappedValue",
    ].map(SourceOutline.Word.plain) + [.implied])

  init(in outlines: some Collection<SourceOutline>) {
    let pieces = outlines.flatMap(\.pieces)
    topNames = Set(pieces.compactMap(\.declaredType))
    let known = Self.familiar.union(topNames)
    let types = outlines.flatMap(\.types)
    let opaque = types.withHeirs(Set(types.filter { !known.isSuperset(of: $0.inheritedTypes) }.map(\.name)))
    // A protocol's extension may meet any requirement of a type that conforms.
    opaqueNames = opaque.union(pieces.filter(\.isProtocol).flatMap(\.names).map(\.rawValue))
    declarations = types
    for piece in pieces {
      guard case .extending(let path, let conformances) = piece.role, !has(path) else { continue }
      lentProtocols.formUnion(withAncestors(conformances))
    }
  }

  func has(_ path: [String]) -> Bool { path.first.map(topNames.contains) == true }

  /// Those of the names that are its own, and its own that they inherit from.
  func withAncestors(_ names: [String]) -> Set<String> { declarations.withAncestors(names).intersection(topNames) }

  func name(declaredOrExtendedBy piece: SourceOutline.Piece) -> String? {
    switch piece.role {
    case .type(let name): name
    case .extending(let path, _) where has(path): path.last
    default: nil
    }
  }

  func mayNeedUnnamed(_ member: SourceOutline.Piece, of type: String) -> Bool {
    !member.isCalledByName || opaqueNames.contains(type) || !Self.requirements.isDisjoint(with: member.names)
  }
}
