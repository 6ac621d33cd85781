import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Makes a type `Animatable`, with its stored variables as the data.
enum AnimatableMacro: MemberMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let names = animatedProperties(of: declaration)
    guard !names.isEmpty else {
      throw MacroExpansionErrorMessage("'@Animatable' needs a type with a stored 'var' to animate")
    }
    let reads = names.map { "data.append(self.\($0))" }
    let writes = names.enumerated().map { index, name in "newValue.assign(\(index), to: &self.\(name))" }
    // A member is never more visible than its type.
    return [
      """
      nonisolated public var animatableData: SwiftUI._AnimatedProperties {
        get {
          var data = SwiftUI._AnimatedProperties.zero
          \(raw: reads.joined(separator: "\n"))
          return data
        }
        set {
          \(raw: writes.joined(separator: "\n"))
        }
      }
      """
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    // The list is empty if the type conforms already, as a shape does.
    protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): SwiftUI.Animatable {}")]
  }

  /// An attribute is `@AnimatableIgnored` or a wrapper such as `@State`, whose value is not the type's own to change.
  private static func animatedProperties(of declaration: some DeclGroupSyntax) -> [String] {
    declaration.memberBlock.members
      .compactMap { $0.decl.as(VariableDeclSyntax.self) }
      .filter { $0.isMutableInstanceProperty && $0.attributes.isEmpty }
      .flatMap(\.bindings)
      .filter(\.isStored)
      .compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.text }
  }
}

/// A mark that `@Animatable` looks for.
enum AnimatableIgnoredMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard declaration.is(VariableDeclSyntax.self) else {
      throw MacroExpansionErrorMessage("'@AnimatableIgnored' is for a property")
    }
    return []
  }
}
