import LaminaOutline
import SwiftSyntax

typealias Word = SourceOutline.Word

/// Collects the names that some code uses.
final class WordFinder: ActiveCodeVisitor {
  private var words: Set<Word> = []
  private var skipped: Set<SyntaxIdentifier> = []
  /// The screens that the code leads to. They are walked last.
  private var screens: [ExprSyntax] = []

  static func words(in node: some SyntaxProtocol, simulator: Simulator, without members: [MemberBlockItemSyntax] = [])
    -> (all: Set<Word>, distant: Set<Word>)
  {
    let finder = WordFinder(simulator)
    finder.skipped = Set(members.map(\.id))
    finder.walk(node)
    let near = finder.words
    while let screen = finder.screens.popLast() {
      finder.skipped.remove(screen.id)
      finder.walk(screen)
    }
    return (finder.words, finder.words.subtracting(near))
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    guard !skipped.contains(node.id) else { return .skipChildren }
    if let screen = node.screenThatItLeadsTo {
      screens.append(screen)
      skipped.insert(screen.id)
    }
    return .visitChildren
  }

  override func visit(_ node: ClosureExprSyntax) -> SyntaxVisitorContinueKind {
    skipped.contains(node.id) ? .skipChildren : .visitChildren
  }

  /// An override needs what it overrides.
  override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
    if node.decl.has(modifier: "override") { words.formUnion(node.decl.declaredNames.map(Word.member)) }
    return skipped.contains(node.id) ? .skipChildren : .visitChildren
  }

  override func visitPost(_ node: DeclReferenceExprSyntax) {
    let name = node.baseName.plainText
    words.insert(node.followsDot ? .member(name) : .plain(name))
    // A type may follow the name of its module, or of the type around it.
    if name.first?.isUppercase == true { words.insert(.plain(name)) }
    for argument in node.argumentNames?.arguments ?? [] { words.insert(.label(argument.name.plainText)) }
  }

  override func visitPost(_ node: LabeledExprSyntax) {
    if let label = node.label { words.insert(.label(label.plainText)) }
  }

  override func visitPost(_ node: IdentifierTypeSyntax) { words.insert(.plain(node.name.plainText)) }
  override func visitPost(_ node: MemberTypeSyntax) { words.insert(.plain(node.name.plainText)) }
  override func visitPost(_ node: MacroExpansionExprSyntax) { words.insert(.plain(node.macroName.plainText)) }
  override func visitPost(_ node: MacroExpansionDeclSyntax) { words.insert(.plain(node.macroName.plainText)) }
  override func visitPost(_ node: SubscriptCallExprSyntax) { words.insert(.subscripting) }
  override func visitPost(_ node: KeyPathSubscriptComponentSyntax) { words.insert(.subscripting) }
  override func visitPost(_ node: ExpressionSegmentSyntax) { words.insert(.interpolation) }
  override func visitPost(_ node: PrecedenceGroupNameSyntax) { words.insert(.plain(node.name.plainText)) }

  override func visitPost(_ node: OperatorPrecedenceAndTypesSyntax) {
    words.insert(.plain(node.precedenceGroup.plainText))
  }

  /// `if let name` reads what it declares.
  override func visitPost(_ node: OptionalBindingConditionSyntax) {
    guard node.initializer == nil, let pattern = node.pattern.as(IdentifierPatternSyntax.self) else { return }
    words.insert(.plain(pattern.identifier.plainText))
  }

  /// A type within another needs its extensions as much as one at the top does.
  override func visitPost(_ node: MemberBlockSyntax) {
    if let type = node.parent?.asProtocol((any NamedDeclSyntax).self) { words.insert(.plain(type.name.plainText)) }
  }

  /// Whatever has a requirement's name may meet it.
  override func visitPost(_ node: ProtocolDeclSyntax) {
    for member in simulator.members(in: node.memberBlock.members) {
      words.formUnion(member.decl.names(asMemberOf: node.name.plainText))
    }
  }

  override func visitPost(_ token: TokenSyntax) {
    switch token.tokenKind {
    case .binaryOperator(let name), .prefixOperator(let name), .postfixOperator(let name): words.insert(.plain(name))
    default: break
    }
  }
}
