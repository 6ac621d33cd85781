import SwiftSyntax

// What the syntax alone suggests about code, before any type is known.

extension DeclSyntax {
  var makesViews: Bool {
    if self.as(MacroExpansionDeclSyntax.self)?.macroName.text == "Preview" { return true }
    if asProtocol((any WithAttributesSyntax).self)?.attributes.named("ViewBuilder") != nil { return true }
    let result =
      self.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type
      ?? self.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
    let name = (result?.as(SomeOrAnyTypeSyntax.self)?.constraint ?? result)?.names.first
    return ["View", "AnyView", "Scene", "ToolbarContent"].contains(name)
  }

  /// Whether a representable runs it as soon as it is shown.
  var makesUIKitView: Bool {
    guard let name = self.as(FunctionDeclSyntax.self)?.name.text else { return false }
    return name.wholeMatch(of: /(make|update)UIView(Controller)?/) != nil
  }

  /// The type that a computed property or a function gives, if that is a plain name.
  var plainResult: String? {
    let computed = isCalledByName ? self.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type : nil
    let result = computed ?? self.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
    return result?.as(IdentifierTypeSyntax.self)?.name.plainText
  }

  /// What a class inherits from first, unless that is named as protocols are.
  var likelySuperclass: String? {
    let first = self.as(ClassDeclSyntax.self)?.inheritedNames.first
    return first?.contains(/(Delegate|DataSource|Protocol|able|ible|ing)$/) == true ? nil : first
  }
}

extension ClosureExprSyntax {
  /// Whether it does something, and lists no views.
  var isLikelyAction: Bool {
    let label =
      parent?.as(LabeledExprSyntax.self)?.label ?? parent?.as(MultipleTrailingClosureElementSyntax.self)?.label
    let call = parent?.as(FunctionCallExprSyntax.self)
    if call?.calledName == "Button" { return call?.arguments.contains { $0.label?.text == "action" } == false }
    let name = label?.text ?? call?.calledName ?? ""
    return name.wholeMatch(of: /on[A-Z].*|action|perform|[tT]ask|refreshable|withAnimation|async.*|get|set/) != nil
  }
}

extension FunctionCallExprSyntax {
  /// The type that it seems to make a value of, or `init`, if that is only assigned or given to another initializer.
  var typeOfKeptValue: String? {
    guard let name = calledName, trailingClosure == nil,
      calledExpression.trimmedDescription == (name.first?.isUppercase == true ? name : ".init")
    else { return nil }
    if let terms = parent?.as(ExprListSyntax.self) {
      return terms.count == 3 && terms.dropFirst().first?.is(AssignmentExprSyntax.self) == true ? name : nil
    }
    guard let argument = parent?.as(LabeledExprSyntax.self), argument.label != nil, !argument.takesView,
      let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledName
    else { return nil }
    return callee == "init" || callee.first?.isUppercase == true ? name : nil
  }

  /// A link's destination or a sheet's content, which most pictures do not show.
  var screenThatItLeadsTo: ExprSyntax? {
    let isLink = calledName == "NavigationLink"
    guard isLink || ["fullScreenCover", "navigationDestination", "popover", "sheet"].contains(calledName) else {
      return nil
    }
    let labels = arguments.map { $0.label?.text }
    if let argument = arguments.first(where: { ["content", "destination"].contains($0.label?.text) }) {
      return argument.expression
    }
    return labels.contains("value") ? nil : trailingClosure.map(ExprSyntax.init)
  }
}

extension LabeledExprSyntax {
  var takesView: Bool {
    guard !expression.is(ClosureExprSyntax.self), expression.firstToken(viewMode: .sourceAccurate)?.text != "." else {
      return false
    }
    let callee = parent?.parent?.as(FunctionCallExprSyntax.self)?.calledName
    guard let label else { return ["AnyView", "background", "overlay", "mask"].contains(callee) }
    return label.text == "destination" ? callee == "NavigationLink" : ["header", "footer"].contains(label.text)
  }
}

extension CodeBlockItemSyntax {
  /// `name`, in `_name = Wrapper(…)`.
  var wrapperThatIsSet: String? {
    guard let terms = item.as(SequenceExprSyntax.self)?.elements, terms.count == 3,
      terms.dropFirst().first?.is(AssignmentExprSyntax.self) == true
    else { return nil }
    return terms.first?.trimmedDescription.wholeMatch(of: /(?:self\.)?_(\w+)/).map { String($0.1) }
  }

  /// Whether a view's own property, or its function with a result, cannot end before it.
  var isSureToRunForView: Bool {
    guard let list = parent?.as(CodeBlockItemListSyntax.self) else { return false }
    let function = list.parent?.parent?.as(FunctionDeclSyntax.self)
    guard list.parent?.is(AccessorBlockSyntax.self) == true || function?.signature.returnClause != nil else {
      return false
    }
    let owner = ancestorOrSelf { $0.asProtocol((any DeclGroupSyntax).self) }
    return owner?.inheritedNames.contains("View") == true
      && list.prefix { $0.id != id }.allSatisfy { $0.item.is(DeclSyntax.self) }
  }

  /// `player`, in `player?.stop()`.
  var optionalBaseOfCall: String? {
    let tokens = Array(item.tokens(viewMode: .sourceAccurate).prefix(2))
    guard item.is(FunctionCallExprSyntax.self), tokens.last?.tokenKind == .postfixQuestionMark else { return nil }
    return tokens[0].identifier?.name
  }

  /// Whether it is all that a function or a getter has, and so its result.
  var isWholeFunction: Bool {
    guard let list = parent?.as(CodeBlockItemListSyntax.self), list.count == 1 else { return false }
    return list.parent?.is(AccessorBlockSyntax.self) == true || list.parent?.parent?.is(FunctionDeclSyntax.self) == true
  }
}
