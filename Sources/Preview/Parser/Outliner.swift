import LaminaOutline
import SwiftParser
import SwiftSyntax

extension SourceOutline {
  /// Any text has an outline. Its errors are the compiler's to report.
  init(parsing text: String) {
    let tree = Parser.parse(source: text)
    let outliner = Outliner(viewMode: .sourceAccurate)
    outliner.walk(tree)
    let editor = ConditionEditor(viewMode: .sourceAccurate)
    editor.walk(tree)
    let converter = SourceLocationConverter(fileName: "", tree: tree)
    let finder = PreviewFinder(converter: converter)
    finder.walk(tree)
    self = outliner.outline
    pieces = PieceCutter.pieces(of: tree, converter: converter)
    previewSites = finder.sites
    edits = editor.edits
  }
}

/// Notes what a file imports, declares and uses. It skips code that is for other platforms.
private final class Outliner: SyntaxVisitor {
  private(set) var outline = SourceOutline()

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
      inheritedTypes: declaration.inheritedNames,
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

extension VariableDeclSyntax {
  fileprivate var isStatic: Bool {
    modifiers.contains { [.keyword(.static), .keyword(.class)].contains($0.name.tokenKind) }
  }
}
