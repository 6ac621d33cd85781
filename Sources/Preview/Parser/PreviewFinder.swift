import LaminaOutline
import SwiftParser
import SwiftSyntax

/// Finds each `#Preview`, and each type that inherits from something, which may be a provider.
final class PreviewFinder: SyntaxVisitor {
  private typealias Site = SourceOutline.PreviewSite

  private(set) var sites: [SourceOutline.PreviewSite] = []
  private let converter: SourceLocationConverter
  private var isConditional = false

  init(converter: SourceLocationConverter) {
    self.converter = converter
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    let outer = isConditional
    let clauses = Simulator().possibleClauses(of: node)
    let isOpen = clauses.contains { $0.condition.map { Simulator().value(of: $0) == nil } == true }
    isConditional = outer || isOpen
    for clause in clauses { walk(clause) }
    isConditional = outer
    return .skipChildren
  }

  override func visitPost(_ node: MacroExpansionExprSyntax) { note(node) }
  override func visitPost(_ node: MacroExpansionDeclSyntax) { note(node) }

  override func visit(_ node: MemberBlockSyntax) -> SyntaxVisitorContinueKind {
    guard let parent = node.parent, let group = parent.asProtocol((any DeclGroupSyntax).self),
      !parent.is(ProtocolDeclSyntax.self), !group.inheritedNames.isEmpty,
      let name = DeclSyntax(parent)?.declaredNames.first
        ?? parent.as(ExtensionDeclSyntax.self)?.extendedType.names.first
    else { return .visitChildren }
    add(.type(name: name, inheritedTypes: group.inheritedNames), at: group.introducer)
    return .visitChildren
  }

  private func note(_ macro: some FreestandingMacroExpansionSyntax) {
    guard macro.macroName.text == "Preview" else { return }
    let argument = macro.arguments.first.flatMap { $0.label == nil ? $0.expression : nil }
    let name = argument?.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    let isGroup = macro.arguments.contains { $0.label?.text == "arguments" }
    add(.macro(name: name, isPlain: !isGroup && (argument == nil || name != nil)), at: macro.pound)
  }

  private func add(_ kind: Site.Kind, at token: TokenSyntax) {
    sites.append(Site(kind: kind, line: token.startLocation(converter: converter).line, isConditional: isConditional))
  }
}
