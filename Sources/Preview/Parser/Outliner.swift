import LaminaOutline
import SwiftParser
import SwiftSyntax

extension SourceOutline {
  /// Any text has an outline. Its errors are the compiler's to report.
  init(parsing text: String, in dialect: Dialect = Dialect()) {
    let tree = Parser.parse(source: text)
    let simulator = Simulator(dialect)
    let converter = SourceLocationConverter(fileName: "", tree: tree)
    let outliner = Outliner(simulator)
    let conditions = ConditionEditor(simulator)
    let objectiveC = ObjectiveCEditor(simulator)
    let isolation = IsolationEditor(simulator)
    let finder = PreviewFinder(simulator, converter: converter)
    for visitor in [outliner, conditions, objectiveC, finder] { visitor.walk(tree) }
    if !dialect.isSwift6 { isolation.walk(tree) }
    self = outliner.outline
    pieces = PieceCutter.pieces(of: tree, simulator: simulator, converter: converter)
    previewSites = finder.sites
    optionalModules = conditions.testedModules
    edits += conditions.edits + objectiveC.edits + isolation.edits
  }
}

/// Notes what a file imports, declares and uses.
private final class Outliner: ActiveCodeVisitor {
  private(set) var outline = SourceOutline()

  override func visitPost(_ node: ImportDeclSyntax) {
    guard let module = node.path.first?.name else { return }
    let name = module.importedName
    outline.importedModules.insert(name)
    // Lamina's modules have no submodules.
    if node.importKindSpecifier == nil, node.path.trimmedDescription != name {
      outline.edits.append(Edit(range: node.path.byteRange, text: name))
    }
  }

  override func visitPost(_ node: MemberAccessExprSyntax) {
    outline.usedMembers.insert(node.declName.baseName.plainText)
  }

  override func visitPost(_ node: KeyPathPropertyComponentSyntax) {
    outline.usedMembers.insert(node.declName.baseName.plainText)
  }

  override func visitPost(_ node: GenericParameterSyntax) { outline.innerTypeNames.insert(node.name.plainText) }
  override func visitPost(_ node: TypeAliasDeclSyntax) { outline.innerTypeNames.insert(node.name.plainText) }
  override func visitPost(_ node: AssociatedTypeDeclSyntax) { outline.innerTypeNames.insert(node.name.plainText) }

  override func visitPost(_ node: FunctionDeclSyntax) { note(body: node.body, of: node) }
  override func visitPost(_ node: InitializerDeclSyntax) { note(body: node.body, of: node) }
  override func visitPost(_ node: AccessorDeclSyntax) { note(body: node.body, of: node) }

  override func visitPost(_ node: AccessorBlockSyntax) {
    if case .getter(let statements) = node.accessors { outline.bodies.append(statements.byteRange) }
  }

  override func visitPost(_ node: MacroExpansionExprSyntax) {
    if node.macroName.text == "Preview" { outline.bodies.append(node.byteRange) }
  }

  override func visitPost(_ node: MemberBlockSyntax) {
    guard let parent = node.parent, let declaration = parent.asProtocol((any DeclGroupSyntax).self) else { return }
    let ownName = parent.asProtocol((any NamedDeclSyntax).self)?.name.plainText
    guard let name = ownName ?? parent.as(ExtensionDeclSyntax.self)?.extendedType.names.first else { return }
    let type = SourceOutline.TypeDeclaration(
      name: name,
      inheritedTypes: declaration.inheritedNames,
      staticProperties: staticProperties(in: node.members))
    outline.types.append(type)
    if let ownName, !parent.isAtTopOfFile { outline.innerTypeNames.insert(ownName) }
    // A library has no entry point.
    if let mark = declaration.attributes.named("main", "UIApplicationMain") {
      outline.mainType = name
      outline.edits.append(Edit(range: mark.byteRange))
    }
  }

  /// What is inlined is compiled with the code that calls it.
  private func note(body: CodeBlockSyntax?, of declaration: some WithAttributesSyntax) {
    guard let body, declaration.attributes.named("inlinable", "inline", "_transparent") == nil else { return }
    outline.bodies.append(body.byteRange)
  }

  private func staticProperties(in members: MemberBlockItemListSyntax) -> [String] {
    simulator.members(in: members).flatMap { member -> [String] in
      guard let variable = member.decl.as(VariableDeclSyntax.self), variable.isStatic else { return [] }
      return variable.bindings.compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.plainText }
    }
  }
}
