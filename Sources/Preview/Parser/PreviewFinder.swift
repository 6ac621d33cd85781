import LaminaOutline
import SwiftParser
import SwiftSyntax

/// Finds each `#Preview`, and each type that inherits from something, which may be a provider.
final class PreviewFinder: ActiveCodeVisitor {
  private typealias Site = SourceOutline.PreviewSite

  private(set) var sites: [SourceOutline.PreviewSite] = []
  private let converter: SourceLocationConverter
  private var isConditional = false

  init(_ simulator: Simulator, converter: SourceLocationConverter) {
    self.converter = converter
    super.init(simulator)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    let outer = isConditional
    defer { isConditional = outer }
    let conditions = simulator.possibleClauses(of: node).compactMap(\.condition)
    isConditional = outer || conditions.contains { simulator.value(of: $0) == nil }
    return super.visit(node)
  }

  override func visitPost(_ node: MacroExpansionExprSyntax) { note(node) }
  override func visitPost(_ node: MacroExpansionDeclSyntax) { note(node) }

  override func visit(_ node: MemberBlockSyntax) -> SyntaxVisitorContinueKind {
    guard let parent = node.parent, let group = parent.asProtocol((any DeclGroupSyntax).self),
      !parent.is(ProtocolDeclSyntax.self), !group.inheritedNames.isEmpty,
      let name = DeclSyntax(parent)?.declaredNames.first
        ?? parent.as(ExtensionDeclSyntax.self)?.extendedType.names.first
    else { return .visitChildren }
    let previews = simulator.members(in: node.members).first { $0.decl.declaredNames == ["previews"] }
    let getter = previews?.decl.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock?.accessors
    let views = getter?.as(CodeBlockItemListSyntax.self).map(displayNames) ?? []
    add(.type(name: name, inheritedTypes: group.inheritedNames, displayNames: views), at: group.introducer)
    return .visitChildren
  }

  /// One for each view that the statements list, by itself or in a `Group`.
  private func displayNames(in statements: CodeBlockItemListSyntax) -> [String?] {
    let result = statements.last?.item.as(ReturnStmtSyntax.self)?.expression
    let views = result.map { [$0] } ?? statements.compactMap { $0.item.as(ExprSyntax.self) }
    return views.flatMap { view -> [String?] in
      let chain = ModifierChain(view, simulator: simulator)
      let naming = chain.links.last { $0.name == "previewDisplayName" }
      let name = naming?.call.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
      guard let group = chain.base?.as(FunctionCallExprSyntax.self), group.calledName == "Group",
        let content = group.trailingClosure
      else { return [name] }
      return displayNames(in: content.statements).map { name ?? $0 }
    }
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
