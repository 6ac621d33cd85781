import LaminaOutline
import SwiftSyntax

/// In Swift 5, a class that has one of Apple's wrappers for objects takes the main actor from it. Lamina's have no actor.
final class IsolationEditor: ActiveCodeVisitor {
  private(set) var edits: [Edit] = []

  private static let wrappers = ["EnvironmentObject", "ObservedObject", "StateObject"]

  override func visitPost(_ node: ClassDeclSyntax) {
    let properties = simulator.members(in: node.memberBlock.members).compactMap { $0.decl.as(VariableDeclSyntax.self) }
    guard properties.contains(where: { property in Self.wrappers.contains { property.attributes.named($0) != nil } }),
      !node.attributes.description.contains("Actor"), !DeclSyntax(node).has(modifier: "nonisolated")
    else { return }
    let first = node.modifiers.first?.name ?? node.classKeyword
    edits.append(Edit(range: first.byteRange, text: "@preconcurrency @MainActor " + first.text))
  }
}
