import LaminaOutline
import SwiftSyntax

extension SourceOutline.Forwarding {
  private static let prefix = "_extended_"

  /// Nil unless the member of an extension overrides, or may be overridden. One that can be set is not forwarded.
  init?(_ member: DeclSyntax, in container: ExtensionDeclSyntax) {
    let attributes = member.asProtocol((any WithAttributesSyntax).self)?.attributes
    let isDynamic =
      (attributes?.named("objc") ?? container.attributes.named("objc")) != nil && !member.isPrivate
      && !DeclSyntax(container).isPrivate
    guard member.has(modifier: "override") || isDynamic,
      let modifiers = member.asProtocol((any WithModifiersSyntax).self)?.modifiers
    else { return nil }
    let kept = modifiers.filter { ["static", "class", "nonisolated"].contains($0.name.text) }.map { $0.name.text + " " }
      .joined()
    let levels = ["open", "public", "package", "internal", "fileprivate", "private"]
    let inherited = levels.contains { member.has(modifier: $0) } ? [] : container.modifiers.map(\.trimmedDescription)
    let lead = (inherited + modifiers.map(\.trimmedDescription)).filter { $0 != "dynamic" }.joined(separator: " ")
    let start = modifiers.first?.byteRange.lowerBound
    if let function = member.as(FunctionDeclSyntax.self), function.name.identifier != nil,
      function.genericParameterClause == nil
    {
      let name = Self.prefix + function.name.plainText
      guard let declaration = function.forwarder(to: name) else { return nil }
      let range = (start ?? function.funcKeyword.byteRange.lowerBound)..<function.name.byteRange.upperBound
      self.init(renaming: Edit(range: range, text: "\(kept)func \(name)"), declaration: "\(lead) \(declaration)")
    } else if let variable = member.as(VariableDeclSyntax.self), let binding = variable.bindings.first,
      case .getter = binding.accessorBlock?.accessors, let type = binding.typeAnnotation?.type.oneLine
    {
      let own = binding.pattern.trimmedDescription
      let range = (start ?? variable.bindingSpecifier.byteRange.lowerBound)..<binding.pattern.byteRange.upperBound
      self.init(
        renaming: Edit(range: range, text: "\(kept)var \(Self.prefix)\(own)"),
        declaration: "\(lead) var \(own): \(type) { \(Self.prefix)\(own) }")
    } else {
      return nil
    }
  }
}

extension FunctionDeclSyntax {
  fileprivate func forwarder(to target: String) -> String? {
    var parameters: [String] = []
    var arguments: [String] = []
    for (index, parameter) in signature.parameterClause.parameters.enumerated() {
      guard parameter.ellipsis == nil, let type = parameter.type.oneLine else { return nil }
      let label = parameter.firstName.text
      parameters.append("\(label) _\(index): \(type) \(parameter.defaultValue?.oneLine ?? "")")
      arguments.append((label == "_" ? "" : "\(label): ") + (type.hasPrefix("inout ") ? "&" : "") + "_\(index)")
    }
    let effects = signature.effectSpecifiers
    let marks = (effects?.throwsClause == nil ? "" : "try ") + (effects?.asyncSpecifier == nil ? "" : "await ")
    let head =
      "func \(name.text)(\(parameters.joined(separator: ", "))) \(effects?.oneLine ?? "") \(signature.returnClause?.oneLine ?? "")"
    return "\(head) { \(marks)\(target)(\(arguments.joined(separator: ", "))) }"
  }
}

extension SyntaxProtocol {
  /// Nil if a comment within it would swallow the rest.
  fileprivate var oneLine: String? {
    trimmedDescription.contains("//")
      ? nil : trimmedDescription.split(whereSeparator: \.isNewline).joined(separator: " ")
  }
}
