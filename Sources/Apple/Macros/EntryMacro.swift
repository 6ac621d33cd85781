import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Gives a property a key, and accessors that use it.
enum EntryMacro: AccessorMacro, PeerMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let entry = try Entry(declaration, in: context)
    return [
      "get { self[\(raw: entry.key).self] }",
      "set { self[\(raw: entry.key).self] = newValue }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    // The other role reports what is wrong.
    guard let entry = try? Entry(declaration, in: context) else { return [] }
    return [
      """
      private struct \(raw: entry.key): SwiftUI.\(raw: entry.keyProtocol) {
        @SwiftUI._EntryDefault static var defaultValue\(raw: entry.typeAnnotation) = \(raw: entry.defaultValue)
      }
      """
    ]
  }
}

/// Turns a property's initial value into its getter. The compiler still infers the type from the value, and since
/// nothing is stored, the type need not be `Sendable`.
enum EntryDefaultMacro: AccessorMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    guard let value = declaration.as(VariableDeclSyntax.self)?.bindings.first?.initializer?.value else {
      throw MacroExpansionErrorMessage("'@_EntryDefault' needs a variable with a value")
    }
    return ["get { return \(raw: value.trimmedDescription) }"]
  }
}

/// A property that `@Entry` can expand.
private struct Entry {
  let key: String
  let keyProtocol: String
  /// With its colon, or empty.
  let typeAnnotation: String
  let defaultValue: String

  private static let keyProtocols = ["EnvironmentValues": "EnvironmentKey", "Transaction": "TransactionKey"]

  init(_ declaration: some DeclSyntaxProtocol, in context: some MacroExpansionContext) throws {
    guard let container = Self.container(in: context), let keyProtocol = Self.keyProtocols[container] else {
      throw MacroExpansionErrorMessage("'@Entry' is for an extension of 'EnvironmentValues' or 'Transaction'")
    }
    guard let variable = declaration.as(VariableDeclSyntax.self), variable.isMutableInstanceProperty else {
      throw MacroExpansionErrorMessage("'@Entry' is for a 'var' that is not static")
    }
    guard variable.bindings.count == 1, let binding = variable.bindings.first, binding.accessorBlock == nil,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.identifier?.name
    else {
      throw MacroExpansionErrorMessage("'@Entry' is for one variable, without accessors")
    }
    guard binding.initializer != nil || binding.typeAnnotation?.type.isOptional == true else {
      throw MacroExpansionErrorMessage("'@Entry' needs a default value, unless the type is optional")
    }
    key = "__Key_\(name)"
    self.keyProtocol = keyProtocol
    typeAnnotation = binding.typeAnnotation?.trimmedDescription ?? ""
    defaultValue = binding.initializer?.value.trimmedDescription ?? "nil"
  }

  private static func container(in context: some MacroExpansionContext) -> String? {
    let parent = context.lexicalContext.first
    return parent?.as(ExtensionDeclSyntax.self)?.extendedType.baseName ?? parent?.as(StructDeclSyntax.self)?.name.text
  }
}
