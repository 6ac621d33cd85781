import LaminaOutline

/// Decides whether one of the compiler's errors comes from something that is lacking, and what has to be cut for it.
struct Blame {
  let error: Diagnostic
  let file: Int
  /// The bytes of the declaration that it is in.
  let piece: Range<Int>?
  let surgery: Surgery
  let origins: Origins
  let losses: Losses

  private var message: String { error.message }
  private var parts: [Anatomy.Part] { surgery.anatomy.parts }
  private var part: Int? { error.offset.flatMap(surgery.anatomy.innermostPart) }

  /// None for a mistake.
  var cuts: [(part: Int, lack: Lack)] {
    guard let part else {
      // The compiler may blame all of a `#Preview`.
      let inner = parts.indices.filter {
        parts[$0].parent == nil && piece?.contains(parts[$0].range.lowerBound) == true
      }
      return isVague ? inner.flatMap { users(of: losses.members, in: $0) } : []
    }
    // What stands for a cut does not fit in there.
    if let cut = surgery.cut(around: part), let lack = surgery.cuts[cut] {
      return parts[cut].parent.map { [($0, lack)] } ?? []
    }
    if let lack { return isOverrideByObjectiveC ? [] : [(part, lack)] }
    guard isVague else { return [] }
    // The cause may lie anywhere in the expression, and even around it.
    for outer in surgery.anatomy.lineage(of: part) {
      for names in [losses.members, losses.holders] {
        let users = users(of: names, in: outer)
        if !users.isEmpty { return users }
      }
      if outer == part, let innerLack { return [(part, innerLack)] }
      if let lack = first(of: parts[outer].types, in: losses.types) { return [(part, lack)] }
      if parts[outer].kind == .member { break }
    }
    return []
  }

  private func users(of names: [String: Lack], in outer: Int) -> [(part: Int, lack: Lack)] {
    surgery.anatomy.family(of: outer).filter { surgery.cut(around: $0) == nil }.compactMap { user in
      first(of: parts[user].members.union(parts[user].uses), in: names).map { (user, $0) }
    }
  }

  /// What the message itself shows to be lacking.
  var lack: Lack? {
    if let name = missingName {
      return losses.members[name] ?? losses.types[name] ?? origins.lack(ofName: name, inFile: file)
    }
    if let (member, type) = missingMember { return lack(ofMember: member, of: type) }
    if isOverrideByObjectiveC { return Lack(name: "an override in or of an extension", origin: .objectiveC) }
    return lackOfPlatform ?? lackOfImplicitInitializer ?? lackOfLabel ?? lackOfOverride ?? lackOfMentionedType
      ?? lackOfMaimedType
  }

  /// Whether a stand-in would mend it.
  var needsType: Bool {
    message.hasPrefix("cannot find type")
      || part.map { parts[$0].kind == .keptValue && parts[$0].names == [missingName] } == true
  }

  var missingName: String? {
    let pattern = /^(?:cannot find(?: type)?|unknown attribute|no macro named|use of local variable) '[$_]?(\w+)'/
    return message.firstMatch(of: pattern).map { String($0.1) }
  }

  /// The compiler says such things of an expression when something in it is wrong, and it cannot tell what.
  private var isVague: Bool {
    let signs = [
      "ambiguous", "cannot infer", "could not be inferred", "failed to produce", "no exact matches",
      "opaque return type",
      "unable to infer", "unable to type-check", "_Placeholder", "_Unreachable", "'()'", "contextual closure type",
      "'ToolbarContent'",
    ]
    return missingMember == nil && signs.contains(where: message.contains)
  }

  /// That of a cut within the part.
  private var innerLack: Lack? {
    part.flatMap { surgery.anatomy.family(of: $0).lazy.compactMap { surgery.cuts[$0] }.first }
  }

  private var missingMember: (name: String, type: String?)? {
    let wrappers: Set = ["any", "some", "Bindable", "Binding", "EnvironmentObject", "ObservedObject", "Optional"]
    func outermost(_ type: Substring) -> String? { Self.words(in: type).first { !wrappers.contains($0) } }
    if let found = message.firstMatch(of: /no dynamic member '\$?(\w+)' using key path from root type '(.+?)'/) {
      return (String(found.1), outermost(found.2))
    }
    if let found = message.firstMatch(of: /type '(.+?)'.* has no member '\$?(\w+)'/) {
      return (String(found.2), outermost(found.1))
    }
    if let found = message.firstMatch(of: /^'(\w+)' is not a member type of \w+ '(?:\w+\.)?(.+?)'/) {
      return (String(found.1), outermost(found.2))
    }
    return nil
  }

  private func lack(ofMember member: String, of type: String?) -> Lack? {
    if let lack = losses.members[member] ?? type.flatMap({ losses.types[$0] ?? losses.heirs[$0] }) { return lack }
    var isModifier = false
    if let part, case .modifier(let view) = parts[part].kind, parts[part].names == [member] {
      if let lack = view.flatMap({ surgery.cuts[$0] }) { return lack }
      isModifier = true
    }
    if type == "_Unreachable" || type == "_Placeholder" { return surgery.cuts.min { $0.key < $1.key }?.value }
    return origins.lack(ofMember: member, of: type, isModifier: isModifier, inFile: file)
  }

  private var lackOfPlatform: Lack? {
    let name = quotedWords.first ?? part.flatMap { parts[$0].names.first } ?? "it"
    if message.contains(/is unavailable: .*(corelibs|non-Darwin|FoundationNetworking|FoundationXML)/) {
      return Lack(name: name, origin: .partOfFramework("Foundation"))
    }
    if message.contains(/Objective-C|'?@objc|NSManaged/) { return Lack(name: name, origin: .objectiveC) }
    return message.firstMatch(of: /^external macro implementation .* for macro '(\w+)/).map {
      Lack(name: String($0.1), origin: .macro)
    }
  }

  /// It cannot be cut, since nothing would tell when it should have run.
  private var isOverrideByObjectiveC: Bool { message.contains("overrid") && message.contains("extension") }

  /// For `.init(…)` as the value of a property whose type is a stand-in.
  private var lackOfImplicitInitializer: Lack? {
    guard let part, parts[part].kind == .keptValue, parts[part].names == ["init"], let call = parts[part].parent,
      error.lines.contains(where: { $0.contains("'init(from:)' declared here") || $0.contains("label 'from:'") })
    else { return nil }
    return first(of: parts[call].labels, in: losses.holders)
  }

  private var lackOfLabel: Lack? {
    guard let part, let name = parts[part].names.first, isVague || message.contains("argument") else { return nil }
    let forms = parts[part].labels.sorted().map { "\(name)(\($0):)" }
    return forms.first(where: AppleFramework.formsOfSwiftUI.contains).map {
      Lack(name: $0, origin: .partOfFramework("SwiftUI"))
    }
  }

  private var lackOfOverride: Lack? {
    guard message.contains("does not override"), let part, let name = parts[part].names.first else { return nil }
    let owner = parts[part].parent.flatMap { parts[$0].names.first }
    return lack(ofMember: name, of: owner)
  }

  private var lackOfMentionedType: Lack? {
    let notes = message.contains("conform") ? error.lines.filter { $0.contains(": note: ") } : []
    let mentioned = Set(quotedWords + notes.flatMap(Self.quotedWords))
    if let lack = first(of: mentioned, in: losses.types) { return lack }
    return message.contains(/conform|requires/) ? first(of: Set(quotedWords), in: losses.heirs) : nil
  }

  private var lackOfMaimedType: Lack? {
    guard let part else { return nil }
    switch parts[part].kind {
    case .type, .extending:
      return first(of: Set(parts[part].names), in: losses.maimedTypes)
    default:
      let isAboutCall = message.contains(
        /initializer|extra argument|missing argument|argument label|no arguments|constructed/)
      return isAboutCall ? first(of: parts[part].uses.union(quotedWords), in: losses.maimedTypes) : nil
    }
  }

  private func first(of names: Set<String>, in lacks: [String: Lack]) -> Lack? {
    names.sorted().lazy.compactMap { lacks[$0] }.first
  }

  private var quotedWords: [String] { Self.quotedWords(in: message) }

  private static func quotedWords(in text: String) -> [String] {
    text.matches(of: /'(.*?)'/).flatMap { words(in: $0.1) }
  }
  private static func words(in text: Substring) -> [String] { text.matches(of: /\w+/).map { String($0.0) } }
}
