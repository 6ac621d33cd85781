import LaminaOutline
import SwiftParser
import SwiftSyntax

extension Anatomy {
  init(parsing text: String, in dialect: Dialect = Dialect()) {
    let dissector = Dissector(Simulator(dialect))
    dissector.walk(Parser.parse(source: text))
    self = dissector.anatomy
  }
}

/// Takes a file apart into what can be cut out of it.
private final class Dissector: ActiveCodeVisitor {
  private typealias Part = Anatomy.Part

  private struct Surroundings {
    var part: Int?
    /// Whether an expression by itself is likely to be a view. A wrong guess only makes for a coarser or a later cut.
    var makesViews = false
    /// Whether the code runs as soon as the part is used, so that it can only go with the whole part.
    var isSealed = false
    /// The number of the first part within the innermost closure.
    var firstPartOfClosure = 0
  }

  private(set) var anatomy = Anatomy()
  private var here = Surroundings()

  // MARK: Declarations

  override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
    add(node.decl, in: node.byteRange)
    return .skipChildren
  }

  private func add(_ declaration: DeclSyntax, in range: Range<Int>) {
    let inner = Surroundings(part: here.part, makesViews: declaration.makesViews, isSealed: declaration.makesUIKitView)
    within(inner) {
      guard !inner.isSealed, !declaration.isDirective else { return walk(declaration) }
      let extended = declaration.as(ExtensionDeclSyntax.self)?.extendedType.path
      let isType = declaration.isProtocol((any DeclGroupSyntax).self)
      let kind: Part.Kind = extended != nil ? .extending : isType ? .type(isPublic: declaration.isPublic) : .member
      add(kind, in: range, names: extended?.suffix(1) ?? declaration.declaredNames) {
        (extended?.first ?? declaration.likelySuperclass ?? declaration.plainResult).map(use)
        walk(declaration)
      }
    }
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    // The outline takes these out.
    ["UIApplicationMain", "NSManaged"].contains(node.attributeName.trimmedDescription) ? .skipChildren : .visitChildren
  }

  override func visit(_ node: InitializerClauseSyntax) -> SyntaxVisitorContinueKind {
    var inner = here
    inner.isSealed = true
    within(inner) {
      guard node.parent?.is(FunctionParameterSyntax.self) == true else { return walk(node.value) }
      add(.defaultArgument, in: node.value.byteRange) { walk(node.value) }
    }
    return .skipChildren
  }

  // MARK: Code

  override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
    let scope = node.byteRange.upperBound..<node.endOfScope
    let declaration = node.item.as(DeclSyntax.self)
    if node.isAtTopOfFile, declaration == nil {
      within(Surroundings(makesViews: true)) { walk(node.item) }
    } else if here.isSealed || declaration?.isDirective == true, !node.isAtTopOfFile {
      walk(node.item)
    } else if let declaration, declaration.is(VariableDeclSyntax.self), !node.isAtTopOfFile {
      add(.localVariable(scope: scope), in: declaration.byteRange, names: declaration.declaredNames) {
        walk(declaration)
      }
    } else if let declaration {
      add(declaration, in: node.byteRange)
    } else {
      addStatement(node, scope: scope)
    }
    return .skipChildren
  }

  private func addStatement(_ node: CodeBlockItemSyntax, scope: Range<Int>) {
    if let property = node.wrapperThatIsSet {
      return add(.wrapperSetting, in: node.item.byteRange, names: [property]) { walk(node.item) }
    }
    let names = node.item.as(GuardStmtSyntax.self)?.boundNames
    add(.statement(scope: names.map { _ in scope }), in: node.item.byteRange, names: names ?? []) {
      anatomy.parts[anatomy.parts.count - 1].isUnavoidable = !here.makesViews && node.isSureToRunForView
      anatomy.parts[anatomy.parts.count - 1].optionalBase = here.makesViews ? nil : node.optionalBaseOfCall
      let result = node.item.as(ReturnStmtSyntax.self)?.expression
      guard here.makesViews, let view = result ?? node.item.as(ExprSyntax.self) else { return walk(node.item) }
      add(view: view, isResult: result != nil || node.isWholeFunction)
    }
  }

  private func add(view: ExprSyntax, isResult: Bool) {
    let chain = ModifierChain(view, simulator: simulator)
    let number = chain.base.map { _ in anatomy.parts.count }
    if let base = chain.base {
      add(.view(isResult: isResult), in: base.byteRange, names: chain.firstName.map { [$0] } ?? []) { walk(base) }
    }
    for link in chain.links {
      add(.modifier(view: number), in: link.range, names: [link.name]) {
        walk(link.call.arguments)
        link.call.trailingClosure.map { walk($0) }
        walk(link.call.additionalTrailingClosures)
      }
    }
  }

  override func visit(_ node: LabeledExprSyntax) -> SyntaxVisitorContinueKind {
    if let part = here.part, let label = node.label { anatomy.parts[part].labels.insert(label.plainText) }
    guard here.makesViews, !here.isSealed, node.takesView else { return .visitChildren }
    add(view: node.expression, isResult: true)
    return .skipChildren
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    guard let type = node.typeOfKeptValue else { return .visitChildren }
    add(.keptValue, in: node.byteRange, names: [type]) {
      for child in node.children(viewMode: .sourceAccurate) { walk(child) }
    }
    return .skipChildren
  }

  override func visit(_ node: ClosureExprSyntax) -> SyntaxVisitorContinueKind {
    let isCalledAtOnce = node.keyPathInParent == \FunctionCallExprSyntax.calledExpression
    let inner = Surroundings(
      part: here.part, makesViews: here.makesViews && !node.isLikelyAction, isSealed: here.isSealed && isCalledAtOnce,
      firstPartOfClosure: anatomy.parts.count)
    node.signature.map { walk($0) }
    within(inner) { walk(node.statements) }
    return .skipChildren
  }

  // MARK: Names

  override func visitPost(_ node: DeclReferenceExprSyntax) {
    guard let part = here.part else { return }
    let name = String(node.baseName.plainText.trimmingPrefix("$"))
    if let number = Int(name), !node.followsDot {
      for user in anatomy.lineage(of: part) where user >= here.firstPartOfClosure {
        anatomy.parts[user].shorthand = max(number, anatomy.parts[user].shorthand ?? 0)
      }
      return
    }
    if node.followsDot { anatomy.parts[part].members.insert(name) } else { use(name) }
  }

  override func visitPost(_ node: KeyPathExprSyntax) {
    let first = node.components.first?.component.as(KeyPathPropertyComponentSyntax.self)
    if let part = here.part, let first { anatomy.parts[part].keys.insert(first.declName.baseName.plainText) }
  }

  /// A stand-in for a type has no generic parameters and no members, and is no attribute or function.
  override func visitPost(_ node: IdentifierTypeSyntax) {
    let isFunction = node.parent?.as(AttributedTypeSyntax.self)?.attributes.named("escaping") != nil
    let isWithin = node.parent?.is(MemberTypeSyntax.self) == true || node.parent?.is(AttributeSyntax.self) == true
    if isFunction || isWithin || node.genericArgumentClause != nil {
      use(node.name.plainText)
    } else if let part = here.part {
      anatomy.parts[part].types.insert(node.name.plainText)
    }
  }

  override func visitPost(_ node: OptionalBindingConditionSyntax) {
    if node.initializer == nil { use(node.pattern.trimmedDescription) }
  }

  override func visitPost(_ node: IdentifierPatternSyntax) { declare(node.identifier) }
  override func visitPost(_ node: FunctionParameterSyntax) { declare(node.secondName ?? node.firstName) }
  override func visitPost(_ node: ClosureParameterSyntax) { declare(node.secondName ?? node.firstName) }
  override func visitPost(_ node: ClosureShorthandParameterSyntax) { declare(node.name) }

  private func declare(_ name: TokenSyntax) {
    if let part = here.part { anatomy.parts[part].locals.insert(String(name.plainText.trimmingPrefix("$"))) }
  }

  private func use(_ name: String) {
    if let part = here.part { anatomy.parts[part].uses.insert(name) }
  }

  // MARK: Surroundings

  private func add(_ kind: Part.Kind, in range: Range<Int>, names: [String] = [], walking: () -> Void) {
    anatomy.parts.append(Part(kind, range: range, parent: here.part, names: names))
    var inner = here
    inner.part = anatomy.parts.count - 1
    within(inner, walking)
  }

  private func within(_ inner: Surroundings, _ walking: () -> Void) {
    let outer = here
    here = inner
    walking()
    here = outer
  }
}
