import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Lists a class's stored properties for SwiftData, and has each of them report its reads and changes.
enum ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let model = declaration.as(ClassDeclSyntax.self) else {
      throw MacroExpansionErrorMessage("'@Model' is for a class")
    }
    let members = model.memberBlock.members.map(\.decl)
    let properties = members.compactMap(PersistedProperty.init).map { $0.description(in: model.name.trimmed) }
    let constraints = members.compactMap { $0.as(MacroExpansionDeclSyntax.self) }
      .filter { $0.macroName.text == "Unique" }
      .flatMap(\.arguments).map { "\($0.expression.trimmed) as [PartialKeyPath<\(model.name.trimmed)>]" }
    let own = "properties: [\(properties.joined(separator: ",\n"))], unique: [\(constraints.joined(separator: ", "))]"
    let access = model.modifiers.contains(.public) || model.modifiers.contains(.open) ? "public " : ""
    // A subclass has the conformance already, though it does not name it.
    let inherited = model.inheritanceClause?.inheritedTypes.map(\.type.baseName) ?? []
    guard protocols.contains(where: { $0.baseName == "PersistentModel" }) || inherited.contains("PersistentModel")
    else {
      return [
        "\(raw: access)override class var _layout: SwiftData._ModelLayout { super._layout.adding(\(raw: own)) }"
      ]
    }
    return [
      "\(raw: access)let _record = SwiftData._ModelRecord()",
      "\(raw: access)class var _layout: SwiftData._ModelLayout { SwiftData._ModelLayout().adding(\(raw: own)) }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
  ) -> [AttributeSyntax] {
    PersistedProperty(member)?.isConstant == false ? ["@SwiftData._Persisted"] : []
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    // A project may isolate all to the main actor, which a model is not.
    try protocols.map { try ExtensionDeclSyntax("extension \(type.trimmed): nonisolated \($0.trimmed) {}") }
  }
}

/// Moves a property's value into a twin. Its observers are dropped, as Apple's macro drops them.
enum PersistedMacro: AccessorMacro, PeerMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [AccessorDeclSyntax] {
    guard let property = PersistedProperty(declaration) else { return [] }
    let storage = property.storage
    return [
      "@storageRestrictions(initializes: \(raw: storage)) init(initialValue) { \(raw: storage) = initialValue }",
      "get { _access(\\.\(property.name)); return \(raw: storage) }",
      "set { _set(\\.\(property.name), in: \\.\(raw: storage), to: newValue) }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    guard let property = PersistedProperty(declaration) else { return [] }
    let type = property.binding.typeAnnotation?.trimmedDescription ?? ""
    let value = property.binding.initializer?.trimmedDescription ?? ""
    return ["@SwiftData.Transient private var \(raw: property.storage)\(raw: type) \(raw: value)"]
  }
}

/// What only `@Model` reads: `@Attribute`, `@Relationship`, `@Transient`, `#Unique` and `#Index`.
enum ModelMarkMacro: PeerMacro, DeclarationMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  { [] }
}

private struct PersistedProperty {
  let binding: PatternBindingSyntax
  let name: TokenSyntax
  let isConstant: Bool
  private let attributes: AttributeListSyntax

  init?(_ declaration: some DeclSyntaxProtocol) {
    guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindings.count == 1,
      let binding = variable.bindings.first, let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier,
      ![.static, .class, .lazy].contains(where: variable.modifiers.contains), !variable.hasAttribute("Transient"),
      name.text != "_record", binding.isStored
    else { return nil }
    self.binding = binding
    self.name = name.trimmed
    isConstant = !variable.isMutableInstanceProperty
    attributes = variable.attributes
  }

  var storage: String { "_" + (name.identifier?.name ?? name.text) }

  func description(in model: TokenSyntax) -> String {
    let paths = "\\\(model).\(name), in: \\\(model).\(isConstant ? name.text : storage)"
    let marks = [("attribute", "Attribute"), ("relationship", "Relationship")].compactMap { label, type in
      attributes.first { $0.name == type }?.as(AttributeSyntax.self).map {
        ", \(label): SwiftData.Schema.\(type)(\($0.arguments?.trimmedDescription ?? ""))"
      }
    }
    return "SwiftData._ModelProperty(\(paths)\(marks.joined()))"
  }
}
