/// What the words of the compiler's messages tell.
extension Diagnostic {
  /// What is not in scope, without a property wrapper's prefix.
  var missingName: String? {
    let pattern = /^(?:cannot find(?: type)?|unknown attribute|no macro named|use of local variable) '[$_]?(\w+)'/
    return message.firstMatch(of: pattern).map { String($0.1) }
  }

  /// The type is the outermost that is no mere wrapper.
  var missingMember: (name: String, type: String?)? {
    let wrappers: Set = ["any", "some", "Bindable", "Binding", "EnvironmentObject", "ObservedObject", "Optional"]
    func outermost(_ type: Substring) -> String? {
      type.hasPrefix("[") ? "Array" : Self.words(in: type).first { !wrappers.contains($0) }
    }
    if let found = message.firstMatch(of: /no dynamic member '\$?(\w+)' using key path from root type '(.+?)'/) {
      return (String(found.1), outermost(found.2))
    }
    if let found = message.firstMatch(of: /type '(.+?)'(?: \(aka '(.+?)'\))?.* has no member '\$?(\w+)'/) {
      return (String(found.3), outermost(found.2 ?? found.1))
    }
    return message.firstMatch(of: /^'(\w+)' is not a member type of \w+ '(?:\w+\.)?(.+?)'/).map {
      (String($0.1), outermost($0.2))
    }
  }

  /// The compiler says such things of an expression when something in it is wrong, and it cannot tell what.
  var isVague: Bool {
    let signs = [
      "ambiguous", "cannot be resolved", "cannot infer", "contextual closure type", "could not be inferred",
      "failed to produce", "no exact matches", "opaque return type", "unable to infer", "unable to type-check",
      "_Placeholder", "_Unreachable", "'()'", "'ToolbarContent'",
    ]
    return missingMember == nil && signs.contains(where: message.contains)
  }

  var isAboutCall: Bool {
    message.contains(/initializer|extra argument|missing argument|argument label|no arguments|constructed/)
  }

  /// It cannot be cut, since nothing would tell when it should have run.
  var isOverrideByObjectiveC: Bool { message.contains("overrid") && message.contains("extension") }

  /// What the compiler itself says that Linux does not have.
  var lackOfPlatform: Lack? {
    let name = message.firstMatch(of: /'(.+?)'/).map { String($0.1) } ?? "a declaration"
    if isOverrideByObjectiveC { return Lack(name: "an override in or of an extension", origin: .objectiveC) }
    if message.contains(/(is unavailable|has been renamed).*(corelibs|non-Darwin|FoundationNetworking|FoundationXML)/) {
      return Lack(name: name, origin: .partOfFramework("Foundation"))
    }
    // Linux's Foundation is compiled in a later language mode than previews are.
    if message.hasPrefix("cannot inherit from class"), message.contains("could not be loaded") {
      return Lack(name: "a subclass of \(name)", origin: .partOfFramework("Foundation"))
    }
    if message.contains(/Objective-C|@objc/) { return Lack(name: name, origin: .objectiveC) }
    return message.firstMatch(of: /^external macro implementation .* for macro '(\w+)/).map {
      Lack(name: String($0.1), origin: .macro)
    }
  }

  var quotedWords: [String] { Self.quotedWords(in: message) }

  static func quotedWords(in text: String) -> [String] { text.matches(of: /'(.*?)'/).flatMap { words(in: $0.1) } }

  private static func words(in text: Substring) -> [String] { text.matches(of: /\w+/).map { String($0.0) } }
}
