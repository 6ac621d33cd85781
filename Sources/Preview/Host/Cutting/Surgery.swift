import LaminaOutline

/// The cuts in one file, and what is compiled in their places.
struct Surgery {
  let anatomy: Anatomy
  private(set) var cuts: [Int: Lack] = [:]

  init(_ anatomy: Anatomy) { self.anatomy = anatomy }

  static func standIn(named name: String) -> String { "nonisolated enum `\(name)`: _Lacking { case _token }" }

  /// Without one of these, a view that nothing touches looks the same.
  private static let unseenModifiers: Set = [
    "backgroundTask", "commands", "draggable", "dropDestination", "focusedSceneValue", "focusedValue",
    "itemProvider", "keyboardShortcut",
    "modelContainer", "modelContext", "onContinueUserActivity", "onDelete", "onDrag", "onDrop", "onHover", "onKeyPress",
    "onMove", "onTapGesture", "userActivity", "windowResizability", "windowStyle",
  ]

  /// The outermost cut that a part is, or lies in.
  func cut(around part: Int) -> Int? { anatomy.lineage(of: part).filter { cuts[$0] != nil }.last }

  /// Cuts a part, and what cannot stay without it. Returns them all, but for those that had gone already.
  mutating func cut(_ index: Int, for lack: Lack, origins: Origins) -> [Int] {
    guard cut(around: index) == nil else { return [] }
    let part = anatomy.parts[index]
    // Only a stand-in has a token.
    if part.kind == .keptValue, part.names != [lack.name], part.names != ["init"] || part.uses.contains(lack.name) {
      return part.parent.map { cut($0, for: lack, origins: origins) } ?? []
    }
    cuts[index] = lack
    return [index] + dependents(of: index, origins: origins).flatMap { cut($0, for: lack, origins: origins) }
  }

  var edits: [Edit] {
    cuts.sorted { $0.key < $1.key }.map { index, lack in
      Edit(range: anatomy.parts[index].range, text: replacement(of: index, for: lack))
    }
  }

  private func dependents(of index: Int, origins: Origins) -> [Int] {
    let part = anatomy.parts[index]
    // Then the views that use the value become placeholders, where they would end the preview.
    if part.isUnavoidable, let parent = part.parent { return [parent] }
    switch part.kind {
    case .localVariable(let scope), .statement(let scope?):
      return users(of: part, in: scope)
    case .view:
      return parts { $0.kind == .modifier(view: index) && !$0.names.contains(where: origins.mayModifyAnyView) }
    case .member:
      return parts { $0.kind == .wrapperSetting && $0.names == part.names } + usersInType(of: index)
    default:
      return []
    }
  }

  /// The code of its type that surely means a member by its name. The compiler would take long to reject that.
  private func usersInType(of index: Int) -> [Int] {
    let member = anatomy.parts[index]
    guard let type = member.parent, anatomy.parts[type].kind != .extending else { return [] }
    let others = parts { $0.parent == type && $0.kind == .member }.filter { $0 != index }
    guard !others.contains(where: { !Set(anatomy.parts[$0].names).isDisjoint(with: member.names) }) else { return [] }
    let unshadowed = others.map(anatomy.family).filter { family in
      family.allSatisfy { anatomy.parts[$0].locals.isDisjoint(with: member.names) }
    }
    return unshadowed.joined().filter { !anatomy.parts[$0].uses.isDisjoint(with: member.names) }
  }

  private func users(of variable: Anatomy.Part, in scope: Range<Int>) -> [Int] {
    parts { scope.contains($0.range.lowerBound) && !$0.uses.isDisjoint(with: variable.names) }
  }

  private func parts(where isWanted: (Anatomy.Part) -> Bool) -> [Int] {
    anatomy.parts.indices.filter { isWanted(anatomy.parts[$0]) }
  }

  /// A value that is only kept is left out, and what reads it is cut. Anything else that would run ends the preview.
  private func replacement(of index: Int, for lack: Lack) -> String {
    let part = anatomy.parts[index]
    let name = part.names.first ?? ""
    // A closure has to use the last of its arguments.
    let keeping = part.shorthand.map { ["keeping: $\($0)"] } ?? []
    func call(_ function: String, _ arguments: String...) -> String {
      "\(function)(\((arguments + keeping).joined(separator: ", ")))"
    }
    let nothing = "let _ = (\(part.shorthand.map { "$\($0)" } ?? ""))"
    let trap = call("_cut", lack.arguments)
    switch part.kind {
    case .type(let isPublic):
      return (isPublic ? "public " : "") + Self.standIn(named: name)
    case .extending, .member:
      return ""
    case .statement:
      guard let base = part.optionalBase, !cuts.keys.contains(where: { anatomy.parts[$0].names.contains(base) }) else {
        return trap
      }
      return "if `\(base)` != nil { \(trap) }"
    case .localVariable(let scope):
      return users(of: part, in: scope).isEmpty ? call("_cut", lack.arguments, "isCompact: true") : nothing
    case .wrapperSetting:
      return cuts.keys.contains { anatomy.parts[$0].kind == .member && anatomy.parts[$0].names == part.names }
        ? nothing : trap
    case .view(let isResult):
      return call(isResult ? "_placeholder" : "_cut", lack.arguments, "isCompact: \(Self.isSmall(view: name))")
    case .modifier(let view):
      // Whatever reads a value of the environment that is lacking is cut too.
      let isUnseen =
        view.flatMap { cuts[$0] } != nil || Self.unseenModifiers.contains(name) || name.hasPrefix("accessibility")
        || (name == "environment" && part.keys == [lack.name])
      return isUnseen ? call("._same") : call("._without", name.debugDescription, lack.description.debugDescription)
    case .keptValue:
      guard part.shorthand == nil else { return trap }
      return name == "init" ? "._token" : "`\(name)`._token"
    case .defaultArgument:
      return "_cutValue(\(lack.arguments))"
    }
  }

  /// Whether its placeholder is as small as its label. Others take the room that they are offered.
  private static func isSmall(view name: String) -> Bool {
    name.contains(/^(Text|Label|Image|Toggle|Section|ForEach)$|(Button|Link|Picker|Field|Item)$/)
  }
}
