import LaminaOutline
import SwiftSyntax

extension DeclSyntax {
  /// What it declares, without an initializer or a subscript, which have no names.
  var declaredNames: [String] {
    if let variable = self.as(VariableDeclSyntax.self) {
      let tokens = variable.bindings.flatMap { $0.pattern.tokens(viewMode: .sourceAccurate) }
      return tokens.compactMap { $0.identifier?.name }
    }
    if let cases = self.as(EnumCaseDeclSyntax.self) { return cases.elements.map(\.name.plainText) }
    return asProtocol((any NamedDeclSyntax).self).map { [$0.name.plainText] } ?? []
  }

  /// The words of which code uses one if it needs this, at the top of a file.
  var namesAtTop: [Word] { declaredNames.map { $0 == "~=" ? .implied : .plain($0) } }

  /// The same within a type.
  func names(asMemberOf type: String) -> [Word] {
    if let initializer = self.as(InitializerDeclSyntax.self) {
      return initializer.signature.parameterClause.names(withoutLabels: [.plain(type), .member("init")])
    }
    if let parameters = self.as(SubscriptDeclSyntax.self)?.parameterClause.parameters {
      if parameters.first?.firstName.text == "dynamicMember" { return [.implied] }
      return parameters.first { $0.secondName != nil && $0.firstName.text != "_" && $0.defaultValue == nil }
        .map { [.label($0.firstName.plainText)] } ?? [.subscripting]
    }
    if let function = self.as(FunctionDeclSyntax.self), function.name.text == "appendInterpolation" {
      return function.signature.parameterClause.names(withoutLabels: [.interpolation])
    }
    return declaredNames.flatMap { name -> [Word] in
      if Self.impliedMembers.contains(name) { return [.implied] }
      // A property wrapper has two more names.
      let spellings = [name, "$" + name, "_" + name].prefix(self.is(VariableDeclSyntax.self) ? 3 : 1)
      return spellings.flatMap { [Word.plain($0), .member($0)] } + (Self.requirers[name] ?? []).map(Word.plain)
    }
  }

  /// The system's protocols that require a member, which an extension of some other protocol may supply unnamed.
  private static let requirers = [
    "id": ["Identifiable"], "description": ["CustomStringConvertible"], "errorDescription": ["LocalizedError"],
    "debugDescription": ["CustomDebugStringConvertible"], "hash": ["Hashable"], "==": ["Equatable", "Hashable"],
    "<": ["Comparable"], "encode": ["Codable", "Encodable"], "allCases": ["CaseIterable"],
    "animatableData": ["Animatable", "Shape"], "reduce": ["PreferenceKey"],
  ]

  private static let impliedMembers: Set = [
    "~=", "callAsFunction", "buildArray", "buildBlock", "buildEither", "buildExpression", "buildFinalResult", "buildIf",
    "buildLimitedAvailability", "buildOptional", "buildPartialBlock",
  ]
}

extension FunctionParameterClauseSyntax {
  /// A label that every call has. A closure may trail, and so lose its own; a property wrapper's value has none.
  fileprivate func names(withoutLabels: [Word]) -> [Word] {
    let required = parameters.first { parameter in
      !["_", "wrappedValue"].contains(parameter.firstName.text) && parameter.defaultValue == nil
        && parameter.ellipsis == nil
        && !parameter.type.description.contains(/->|@escaping/)
    }
    return required.map { [.label($0.firstName.plainText)] } ?? withoutLabels
  }
}

extension TokenSyntax {
  /// Without backticks.
  var plainText: String { identifier?.name ?? text }

  /// Some of Apple's modules are parts of Lamina's SwiftUI.
  var importedName: String { ["DeveloperToolsSupport", "SwiftUICore"].contains(text) ? "SwiftUI" : plainText }
}

extension TypeSyntax {
  /// The type's own name, or those of the types that it is composed of.
  var names: [String] {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): [type.name.plainText]
    case .memberType(let type): [type.name.plainText]
    case .attributedType(let type): type.baseType.names
    case .compositionType(let type): type.elements.flatMap(\.type.names)
    default: []
    }
  }

  /// Its name, after those of the types around it.
  var path: [String] {
    switch self.as(TypeSyntaxEnum.self) {
    case .memberType(let type): type.baseType.path + [type.name.plainText]
    case .arrayType: ["Array"]
    case .dictionaryType: ["Dictionary"]
    case .optionalType: ["Optional"]
    default: names
    }
  }
}

extension DeclGroupSyntax {
  var inheritedNames: [String] { inheritanceClause?.inheritedTypes.flatMap(\.type.names) ?? [] }
}
