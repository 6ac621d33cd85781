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
      return error.isVague ? inner.flatMap { users(of: losses.members, in: $0) } : []
    }
    // What stands for a cut does not fit in there.
    if let cut = surgery.cut(around: part), let lack = surgery.cuts[cut] {
      return parts[cut].parent.map { [($0, lack)] } ?? []
    }
    if let lack { return error.isOverrideByObjectiveC ? [] : [(part, lack)] }
    guard error.isVague else { return [] }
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
    if let name = error.missingName {
      return losses.members[name] ?? losses.types[name] ?? origins.lack(ofName: name, inFile: file) ?? lackOfAncestor
    }
    if let (member, type) = error.missingMember { return lack(ofMember: member, of: type) }
    guard !message.hasPrefix("invalid redeclaration") else { return nil }
    let causes = [
      error.lackOfPlatform, lackOfImplicitInitializer, lackOfEnvironmentValue, lackOfLabel, lackOfOverride,
      lackOfMentionedType, lackOfMaimedType, lackOfForm, lackOfKeychainForm,
    ]
    return causes.compactMap { $0 }.first
  }

  /// Whether a stand-in would mend it.
  var needsType: Bool {
    message.hasPrefix("cannot find type")
      || part.map { parts[$0].kind == .keptValue && parts[$0].names == [error.missingName] } == true
  }

  /// That of a cut within the part.
  private var innerLack: Lack? {
    part.flatMap { surgery.anatomy.family(of: $0).lazy.compactMap { surgery.cuts[$0] }.first }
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

  /// For `.init(…)` as the value of a property whose type is a stand-in.
  private var lackOfImplicitInitializer: Lack? {
    guard let part, parts[part].kind == .keptValue, parts[part].names == ["init"], let call = parts[part].parent,
      error.lines.contains(where: { $0.contains("'init(from:)' declared here") || $0.contains("label 'from:'") })
    else { return nil }
    return first(of: parts[call].labels, in: losses.holders)
  }

  /// A name may be one that the type around it would inherit, from UIKit or from what is now a stand-in.
  private var lackOfAncestor: Lack? {
    guard let part, let name = error.missingName else { return nil }
    let types = surgery.anatomy.lineage(of: part).map { parts[$0] }.filter(\.isTypeOrExtension).flatMap(\.names)
    guard name.first?.isUppercase == false else { return first(of: Set(types), in: losses.heirs) }
    return types.lazy.compactMap { origins.lack(ofInherited: name, in: $0) }.first
  }

  private var lackOfEnvironmentValue: Lack? {
    guard let part, error.isVague, parts[part].uses.contains("Environment"), let key = parts[part].keys.min(),
      !AppleFramework.swiftUI.environmentValues.contains(key), !origins.declaredMembers.contains(key)
    else { return nil }
    return lack(ofMember: key, of: "EnvironmentValues")
  }

  private var lackOfLabel: Lack? {
    guard let part, error.isVague || message.contains("argument") else { return nil }
    let forms = parts[part].uses.union(parts[part].names).flatMap { name in parts[part].labels.map { "\(name)(\($0):)" }
    }
    return forms.sorted().lazy.compactMap { form in
      let framework = AppleFramework.formsOfSwiftUI.contains(form) ? "SwiftUI" : AppleFramework.otherForms[form]
      return framework.map { Lack(name: form, origin: .partOfFramework($0)) }
    }.first
  }

  private var lackOfForm: Lack? {
    guard let part, error.isAboutCall || message.contains("no exact matches") else { return nil }
    return origins.lack(ofFormOf: parts[part].uses.union(parts[part].names))
  }

  /// The keychain's names are Swift's values here, and so do not fit everywhere that Core Foundation's objects do.
  private var lackOfKeychainForm: Lack? {
    guard let part, message.contains(/cannot (convert|assign)|expected to be an instance/),
      let name = parts[part].uses.sorted().first(where: { $0.contains(/^(kSec|SecItem|kCFBoolean)/) })
    else { return nil }
    return Lack(name: "this use of \(name)", origin: .partOfFramework("Security"))
  }

  private var lackOfOverride: Lack? {
    guard message.contains("does not override"), let part, let name = parts[part].names.first else { return nil }
    let owner = parts[part].parent.flatMap { parts[$0].names.first }
    return lack(ofMember: name, of: owner)
  }

  private var lackOfMentionedType: Lack? {
    let notes = message.contains("conform") ? error.lines.filter { $0.contains(": note: ") } : []
    let mentioned = Set(error.quotedWords + notes.flatMap(Diagnostic.quotedWords))
    if let lack = first(of: mentioned, in: losses.types) { return lack }
    return message.contains(/conform|requires/) ? first(of: Set(error.quotedWords), in: losses.heirs) : nil
  }

  private var lackOfMaimedType: Lack? {
    guard let part else { return nil }
    guard !parts[part].isTypeOrExtension else { return first(of: Set(parts[part].names), in: losses.maimedTypes) }
    guard error.isAboutCall else { return nil }
    return first(of: parts[part].uses.union(error.quotedWords), in: losses.maimedTypes)
      ?? first(of: parts[part].types.union(parts[part].uses), in: losses.types)
  }

  private func first(of names: Set<String>, in lacks: [String: Lack]) -> Lack? {
    names.sorted().lazy.compactMap { lacks[$0] }.first
  }
}
