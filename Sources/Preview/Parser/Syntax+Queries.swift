import SwiftSyntax

extension DeclSyntax {
  /// One that is only for setting, as in `private(set)`, does not count.
  func has(modifier names: String...) -> Bool {
    asProtocol((any WithModifiersSyntax).self)?.modifiers.contains { names.contains($0.name.text) && $0.detail == nil }
      == true
  }

  var isPrivate: Bool { has(modifier: "private", "fileprivate") }
  var isPublic: Bool { has(modifier: "public", "open", "package") }

  /// Whether it declares nothing by itself.
  var isDirective: Bool {
    self.is(IfConfigDeclSyntax.self) || self.is(ImportDeclSyntax.self) || self.is(MacroExpansionDeclSyntax.self)
      || self.is(PoundSourceLocationSyntax.self)
  }

  /// Whether it is a method, or a property that takes no room in an instance, and overrides nothing.
  var isCalledByName: Bool {
    guard !has(modifier: "override") else { return false }
    if let function = self.as(FunctionDeclSyntax.self) { return function.name.identifier != nil }
    guard let variable = self.as(VariableDeclSyntax.self) else { return false }
    return variable.isStatic || variable.bindings.allSatisfy(\.isComputed)
  }
}

extension VariableDeclSyntax {
  /// Nil unless it is `var body: some View`.
  var viewBody: CodeBlockItemListSyntax? {
    guard let binding = bindings.first, binding.pattern.trimmedDescription == "body",
      binding.typeAnnotation?.type.trimmedDescription == "some View"
    else { return nil }
    return binding.accessorBlock?.accessors.as(CodeBlockItemListSyntax.self)
  }

  var isStatic: Bool { DeclSyntax(self).has(modifier: "static", "class") }
}

extension PatternBindingSyntax {
  fileprivate var isComputed: Bool {
    switch accessorBlock?.accessors {
    case .getter: true
    case .accessors(let list): list.contains { $0.accessorSpecifier.text == "get" }
    default: false
    }
  }
}

extension AttributeListSyntax {
  func named(_ names: String...) -> AttributeSyntax? {
    lazy.compactMap { $0.as(AttributeSyntax.self) }.first { names.contains($0.attributeName.trimmedDescription) }
  }
}

extension DeclReferenceExprSyntax {
  var followsDot: Bool {
    keyPathInParent == \MemberAccessExprSyntax.declName || parent?.is(KeyPathPropertyComponentSyntax.self) == true
  }
}

extension CodeBlockItemSyntax {
  /// In UTF-8 bytes. A `#if` makes no scope.
  var endOfScope: Int {
    let list = ancestorOrSelf {
      $0.parent?.is(IfConfigClauseSyntax.self) == true ? nil : $0.as(CodeBlockItemListSyntax.self)
    }
    return max(list?.endPosition.utf8Offset ?? 0, byteRange.upperBound)
  }
}

extension GuardStmtSyntax {
  var boundNames: [String] {
    conditions.tokens(viewMode: .sourceAccurate).filter { $0.parent?.is(IdentifierPatternSyntax.self) == true }
      .map(\.plainText)
  }
}

extension SyntaxProtocol {
  /// Whether no braces lie around it.
  var isAtTopOfFile: Bool { parent?.ancestorOrSelf { $0.isProtocol((any BracedSyntax).self) ? $0 : nil } == nil }
}
