import LaminaOutline
import SwiftParser
import SwiftSyntax

extension SourceOutline {
  /// Any text has an outline. Its errors are the compiler's to report.
  init(parsing text: String) {
    let tree = Parser.parse(source: text)
    let outliner = Outliner(tree)
    outliner.walk(tree)
    let editor = ConditionEditor(viewMode: .sourceAccurate)
    editor.walk(tree)
    self = outliner.outline
    edits = editor.edits
  }
}

/// Notes what a file imports, declares and uses. It skips code that is for other platforms.
private final class Outliner: SyntaxVisitor {
  private(set) var outline = SourceOutline()
  private let converter: SourceLocationConverter

  init(_ tree: SourceFileSyntax) {
    converter = SourceLocationConverter(fileName: "", tree: tree)
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    for clause in Simulator().possibleClauses(of: node) {
      walk(clause)
    }
    return .skipChildren
  }

  override func visitPost(_ node: ImportDeclSyntax) {
    if let module = node.path.first {
      outline.importedModules.insert(module.name.plainText)
    }
  }

  override func visitPost(_ node: MemberAccessExprSyntax) {
    outline.usedMembers.insert(node.declName.baseName.plainText)
  }

  override func visitPost(_ node: KeyPathPropertyComponentSyntax) {
    outline.usedMembers.insert(node.declName.baseName.plainText)
  }

  override func visitPost(_ node: MemberBlockSyntax) {
    guard let declaration = node.parent?.asProtocol((any DeclGroupSyntax).self) else { return }
    let ownName = node.parent?.asProtocol((any NamedDeclSyntax).self)?.name.plainText
    let extendedName = node.parent?.as(ExtensionDeclSyntax.self)?.extendedType.names.first
    guard let name = ownName ?? extendedName else { return }
    let type = SourceOutline.TypeDeclaration(
      name: name,
      line: declaration.introducer.startLocation(converter: converter).line,
      inheritedTypes: declaration.inheritanceClause?.inheritedTypes.flatMap(\.type.names) ?? [],
      staticProperties: Self.staticProperties(in: node.members))
    outline.types.append(type)
  }

  private static func staticProperties(in members: MemberBlockItemListSyntax) -> [String] {
    members.flatMap { member -> [String] in
      if let choice = member.decl.as(IfConfigDeclSyntax.self) {
        return Simulator().possibleClauses(of: choice)
          .compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }
          .flatMap(staticProperties)
      }
      guard let variable = member.decl.as(VariableDeclSyntax.self), variable.isStatic else { return [] }
      return variable.bindings.compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.plainText }
    }
  }
}

extension TokenSyntax {
  /// Without backticks.
  fileprivate var plainText: String { identifier?.name ?? text }
}

extension VariableDeclSyntax {
  fileprivate var isStatic: Bool {
    modifiers.contains { [.keyword(.static), .keyword(.class)].contains($0.name.tokenKind) }
  }
}

extension TypeSyntax {
  /// The type's own name, or those of the types that it is composed of.
  fileprivate var names: [String] {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): [type.name.plainText]
    case .memberType(let type): [type.name.plainText]
    case .attributedType(let type): type.baseType.names
    case .compositionType(let type): type.elements.flatMap(\.type.names)
    default: []
    }
  }
}
