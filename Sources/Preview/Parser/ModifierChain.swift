import SwiftSyntax

/// An expression as a view and its modifiers, whether or not it is one.
struct ModifierChain {
  struct Link {
    let name: String
    let call: FunctionCallExprSyntax
    /// From its dot to the end of its call.
    let range: Range<Int>
  }

  /// Nil within a `#if` that only has modifiers.
  private(set) var base: ExprSyntax?
  /// In the order of the source.
  private(set) var links: [Link] = []

  init(_ expression: ExprSyntax, simulator: Simulator) {
    base = expression
    while let outer = base {
      if let choice = outer.as(PostfixIfConfigExprSyntax.self) {
        let branches = simulator.possibleClauses(of: choice.config).compactMap { $0.elements?.as(ExprSyntax.self) }
        links = branches.flatMap { ModifierChain($0, simulator: simulator).links } + links
        base = choice.base
        continue
      }
      guard let call = outer.as(FunctionCallExprSyntax.self),
        let access = call.calledExpression.as(MemberAccessExprSyntax.self),
        access.declName.baseName.text.first?.isUppercase == false, access.declName.baseName.text != "init",
        access.base?.isNameOfTypeOrObject != true
      else { return }
      let range = access.period.byteRange.lowerBound..<call.byteRange.upperBound
      links.insert(Link(name: access.declName.baseName.plainText, call: call, range: range), at: 0)
      base = access.base
    }
  }

  /// The name that the base starts with.
  var firstName: String? { base?.firstToken(viewMode: .sourceAccurate)?.plainText }
}

extension ExprSyntax {
  /// What follows one of these is its own method, which makes the view, and no modifier.
  fileprivate var isNameOfTypeOrObject: Bool {
    self.as(DeclReferenceExprSyntax.self)?.baseName.text.first?.isUppercase == true
  }
}

extension FunctionCallExprSyntax {
  /// The last name of what it calls.
  var calledName: String? {
    let reference =
      calledExpression.as(MemberAccessExprSyntax.self)?.declName ?? calledExpression.as(DeclReferenceExprSyntax.self)
    return reference?.baseName.plainText
  }
}
