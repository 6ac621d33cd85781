import SwiftSyntax

extension TypeSyntax {
  /// The name without its module or its generic arguments.
  var baseName: String? {
    self.as(IdentifierTypeSyntax.self)?.name.text ?? self.as(MemberTypeSyntax.self)?.name.text
  }

  var isOptional: Bool {
    self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self) || baseName == "Optional"
  }
}

extension AttributeListSyntax.Element {
  var name: String? { self.as(AttributeSyntax.self)?.attributeName.baseName }
}

extension DeclModifierListSyntax {
  func contains(_ keyword: Keyword) -> Bool {
    contains { $0.name.tokenKind == .keyword(keyword) }
  }
}

extension VariableDeclSyntax {
  var isMutableInstanceProperty: Bool {
    bindingSpecifier.tokenKind == .keyword(.var) && !modifiers.contains(.static) && !modifiers.contains(.class)
  }

  func hasAttribute(_ name: String) -> Bool {
    attributes.contains { $0.name == name }
  }
}

extension PatternBindingSyntax {
  /// It may have observers.
  var isStored: Bool {
    guard let block = accessorBlock else { return true }
    guard case .accessors(let accessors) = block.accessors else { return false }
    return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }
}
