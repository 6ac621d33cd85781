import LaminaOutline
import SwiftSyntax

/// Rewrites what needs Objective-C's run-time library, which Linux lacks.
final class ObjectiveCEditor: ActiveCodeVisitor {
  private(set) var edits: [Edit] = []

  private static let marks: Set = [
    "objc", "objcMembers", "nonobjc", "IBAction", "IBDesignable", "IBInspectable", "IBOutlet", "IBSegueAction",
    "NSManaged",
  ]

  override func visitPost(_ node: AttributeSyntax) {
    if Self.marks.contains(node.attributeName.trimmedDescription) { edits.append(Edit(range: node.byteRange)) }
  }

  override func visitPost(_ node: MacroExpansionExprSyntax) {
    spellKeyPath(node)
    makeSelector(node)
  }

  /// `#keyPath(Book.shelf.name)` is the string `shelf.name`.
  private func spellKeyPath(_ node: MacroExpansionExprSyntax) {
    guard node.macroName.text == "keyPath" else { return }
    let names = node.arguments.tokens(viewMode: .sourceAccurate).compactMap { $0.identifier?.name }
    let keys = names.drop { $0.first?.isUppercase == true }
    edits.append(Edit(range: node.byteRange, text: keys.joined(separator: ".").debugDescription))
  }

  /// A selector becomes a value that holds the method itself.
  private func makeSelector(_ node: MacroExpansionExprSyntax) {
    guard node.macroName.text == "selector", let argument = node.arguments.first, argument.label == nil else { return }
    let access = argument.expression.as(MemberAccessExprSyntax.self)
    guard let method = access?.declName ?? argument.expression.as(DeclReferenceExprSyntax.self) else { return }
    let start = argument.byteRange.lowerBound
    edits.append(Edit(range: node.byteRange.lowerBound..<start, text: "_selector(\"\(method.baseName.plainText)\", "))
    guard let type = node.enclosingType, !type.contains(where: \.isNewline) else { return }
    if let base = access?.base {
      if base.trimmedDescription.lowercased() == "self" { edits.append(Edit(range: base.byteRange, text: type)) }
    } else {
      edits.append(Edit(range: method.baseName.byteRange, text: type + "." + method.baseName.text))
    }
  }

  /// Each module has a function of its own for this, which a call by Foundation's name would pass by.
  override func visitPost(_ node: MemberAccessExprSyntax) {
    guard node.declName.baseName.text == "NSLocalizedString", let base = node.base,
      base.trimmedDescription == "Foundation"
    else { return }
    edits.append(Edit(range: base.byteRange, text: "_Strings"))
  }

  override func visitPost(_ node: VariableDeclSyntax) {
    makeDelegate(node)
    addAccessors(node)
  }

  /// Core Data supplies these bodies at run time.
  override func visitPost(_ node: FunctionDeclSyntax) {
    guard node.attributes.named("NSManaged") != nil, node.body == nil else { return }
    let name = node.name.plainText
    let parameters = node.signature.parameterClause.parameters
    let value = parameters.first.map { ($0.secondName ?? $0.firstName).text } ?? ""
    var body = "fatalError(\"Lamina lacks Core Data's \(name) with these arguments\")"
    for (verb, call, label) in [("addTo", "_add", "to"), ("removeFrom", "_remove", "from")] {
      guard name.hasPrefix(verb), parameters.count == 1, parameters.first?.firstName.text == "_" else { continue }
      let title = name.dropFirst(verb.count)
      body = "\(call)(\(value), \(label): \"\(title.prefix(1).lowercased() + title.dropFirst())\")"
    }
    append("{ \(body) }", to: node)
  }

  private func addAccessors(_ node: VariableDeclSyntax) {
    guard node.attributes.named("NSManaged") != nil else { return }
    guard let key = node.bindings.first?.pattern.as(IdentifierPatternSyntax.self)?.identifier.plainText else { return }
    append("{ get { _value(\"\(key)\") } set { setValue(newValue, forKey: \"\(key)\") } }", to: node)
  }

  private func append(_ text: String, to node: some SyntaxProtocol) {
    edits.append(Edit(range: node.byteRange.upperBound..<node.byteRange.upperBound, text: " " + text))
  }

  /// Only Objective-C can make an object of a class that it is given, so the object is made here.
  private func makeDelegate(_ node: VariableDeclSyntax) {
    guard let adaptor = node.attributes.named("UIApplicationDelegateAdaptor") else { return }
    let given = adaptor.arguments?.as(LabeledExprListSyntax.self)?.first?.expression.as(MemberAccessExprSyntax.self)
    let type = given?.base?.trimmedDescription ?? node.bindings.first?.typeAnnotation?.type.trimmedDescription
    guard let type, !type.contains(where: \.isNewline) else { return }
    edits.append(Edit(range: adaptor.byteRange, text: "@UIApplicationDelegateAdaptor(_making: \(type)())"))
  }
}

extension SyntaxProtocol {
  /// As code within it can name it.
  fileprivate var enclosingType: String? {
    ancestorOrSelf { node in
      guard node.isProtocol((any DeclGroupSyntax).self) else { return nil }
      return node.asProtocol((any NamedDeclSyntax).self)?.name.text
        ?? node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
    }
  }
}
