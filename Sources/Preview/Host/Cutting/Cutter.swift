import LaminaOutline

/// Cuts the code that needs what Lamina lacks out of a target.
///
/// What the names alone show is cut before the compiler sees it, since it is slow to reject code. Its errors show the
/// rest. A type that is lacking gets a stand-in with no members, so that code which only mentions or keeps it can stay.
struct Cutter {
  private let target: PreviewTarget
  private var origins: [Int: Origins] = [:]
  private var surgeries: [Int: Surgery] = [:]
  private var losses = Losses()
  private var standInNames: [Int: Set<String>] = [:]
  /// Stand-ins whose uses are still to be cut, each with the files that mean it by its name.
  private var pending: [(name: String, files: [Int], lack: Lack)] = []

  init(_ target: PreviewTarget) { self.target = target }

  func edits(ofFile file: Int) -> [Edit] { surgeries[file]?.edits ?? [] }

  /// Their declarations, by their names.
  func standIns(inModule module: Int) -> [String: String] {
    let inherited = Set(target.sources[target.modules[module].files].flatMap(\.outline.types).flatMap(\.inheritedTypes))
    var declarations: [String: String] = [:]
    for name in standInNames[module, default: []] {
      declarations[name] =
        "public " + (inherited.contains(name) ? "protocol `\(name)` {}" : Surgery.standIn(named: name))
    }
    return declarations
  }

  /// Examines the modules that are sure to lack something.
  mutating func prepare(for slice: Slice) throws {
    for module in target.dependencies[0] + [0] {
      let missing = try target.missingImports(of: module)
      let files = slice.files.filter(target.modules[module].files.contains)
      if files.contains(where: { !missing.isDisjoint(with: target.sources[$0].outline.importedModules) }) {
        try examine(module, in: slice)
      }
    }
  }

  /// Tells whether anything was cut.
  mutating func cut(for errors: [Diagnostic], in slice: Slice) throws -> Bool {
    let before = extent
    let files = Set(errors.compactMap(\.file)).sorted()
    for module in Set(files.map(target.module)) where origins[module] == nil { try examine(module, in: slice) }
    // The errors are of the code as it was.
    guard extent == before else { return true }
    try dissect(files)
    let verdicts = errors.compactMap(blame).map { (blame: $0, cuts: $0.cuts) }
    for (blame, cuts) in verdicts {
      if addStandIn(for: blame) { continue }
      for (part, lack) in cuts { cut(part, inFile: blame.file, for: lack) }
      for (part, lack) in cuts { cutModifiers(like: part, inFile: blame.file, for: lack) }
    }
    try cutUsesOfStandIns(in: slice)
    return extent > before
  }

  /// For an error in what cannot be cut.
  func lack(behind error: Diagnostic) -> Lack? { blame(error)?.lack }

  private var extent: Int { surgeries.values.map(\.cuts.count).reduce(0, +) + standInNames.values.joined().count }

  private func blame(_ error: Diagnostic) -> Blame? {
    guard let file = error.file, let surgery = surgeries[file], let origins = origins[target.module(ofFile: file)],
      error.place.map({ target[$0].role }) != .brokenFile
    else { return nil }
    return Blame(
      error: error, file: file, piece: error.place.map { target[$0].range }, surgery: surgery, origins: origins,
      losses: losses)
  }

  private mutating func examine(_ module: Int, in slice: Slice) throws {
    let origins = try Origins(ofModule: module, in: target)
    self.origins[module] = origins
    let files = slice.files.filter(target.modules[module].files.contains)
    for name in origins.absent.names.subtracting(origins.declaredTypes).subtracting(origins.declaredMembers).sorted() {
      let users = files.filter { target.sources[$0].uses(.plain(name)) }
      // A type's own members may have any name, so only the compiler can tell that one is a package's.
      guard let lack = origins.lack(ofKnownName: name), !users.isEmpty else { continue }
      standInNames[module, default: []].insert(name)
      noteStandIn(named: name, usedIn: users, for: lack)
    }

    let modifiers = origins.absent.modifiers.subtracting(origins.declaredMembers)
    let values = origins.absent.environmentValues.subtracting(origins.declaredMembers)
    let users = files.filter { !target.sources[$0].outline.usedMembers.isDisjoint(with: modifiers.union(values)) }
    try dissect(users + pending.flatMap(\.files))
    try cutUsesOfStandIns(in: slice)
    for file in users {
      cutParts(inFile: file) { part in
        if case .modifier = part.kind, let name = part.names.first(where: modifiers.contains) {
          return origins.lack(ofModifier: name)
        }
        guard !part.uses.isDisjoint(with: ["Environment"]) || part.names == ["environment"] else { return nil }
        return part.keys.intersection(values).min().flatMap(origins.lack(ofEnvironmentValue:))
      }
    }
  }

  /// Tells whether the error is of a type that has one now.
  private mutating func addStandIn(for blame: Blame) -> Bool {
    let module = target.module(ofFile: blame.file)
    guard blame.needsType, let name = blame.error.missingName, let lack = blame.lack,
      blame.origins.absent.names.contains(name), !blame.origins.declaredTypes.contains(name),
      blame.losses.types[name] == nil
    else { return false }
    guard standInNames[module, default: []].insert(name).inserted else { return true }
    noteStandIn(
      named: name, usedIn: target.modules[module].files.filter { target.sources[$0].uses(.plain(name)) }, for: lack)
    return true
  }

  private mutating func noteStandIn(named name: String, usedIn files: [Int], for lack: Lack) {
    losses.types[name] = lack
    pending.append((name, files, lack))
    var ancestors = [name]
    while let ancestor = ancestors.popLast() {
      for heir in target.sources.flatMap(\.outline.types) where heir.inheritedTypes.contains(ancestor) {
        if losses.heirs.updateValue(lack, forKey: heir.name) == nil { ancestors.append(heir.name) }
      }
    }
  }

  private mutating func cutUsesOfStandIns(in slice: Slice) throws {
    while !pending.isEmpty {
      let standIns = pending
      pending = []
      let files = Set(standIns.flatMap(\.files)).intersection(slice.files).sorted()
      try dissect(files)
      for file in files {
        let own = standIns.filter { $0.files.contains(file) }
        for part in surgeries[file]?.anatomy.parts ?? [] where part.kind == .member {
          guard let standIn = own.first(where: { part.types.contains($0.name) }) else { continue }
          for name in part.names { losses.holders[name] = standIn.lack }
        }
        // A view is labelled with its own name, before those of its arguments.
        cutParts(inFile: file) { part in
          (own.first { part.names.contains($0.name) && part.uses.contains($0.name) }
            ?? own.first { part.uses.contains($0.name) })?.lack
        }
      }
    }
  }

  /// The compiler stops at the first in each body.
  private mutating func cutModifiers(like index: Int, inFile file: Int, for lack: Lack) {
    guard let model = surgeries[file]?.anatomy.parts[index], case .modifier = model.kind, model.names == [lack.name]
    else { return }
    cutParts(inFile: file) { part in
      if case .modifier = part.kind, part.names == model.names { lack } else { nil }
    }
  }

  private mutating func cutParts(inFile file: Int, lacking lack: (Anatomy.Part) -> Lack?) {
    for (index, part) in (surgeries[file]?.anatomy.parts ?? []).enumerated() {
      if let lack = lack(part) { cut(index, inFile: file, for: lack) }
    }
  }

  private mutating func cut(_ index: Int, inFile file: Int, for lack: Lack) {
    let module = target.module(ofFile: file)
    guard let origins = origins[module] ?? origins.values.first, let parts = surgeries[file]?.anatomy.parts else {
      return
    }
    for part in (surgeries[file]?.cut(index, for: lack, origins: origins) ?? []).map({ parts[$0] }) {
      switch part.kind {
      case .type:
        for name in part.names { noteStandIn(named: name, usedIn: filesThatMean(name, declaredIn: file), for: lack) }
      case .extending:
        for name in part.names { losses.heirs[name] = lack }
        noteLoss(ofMembers: parts.filter { $0.kind == .member && part.range.contains($0.range.lowerBound) }, for: lack)
      case .member:
        noteLoss(ofMembers: [part], for: lack)
        for owner in part.parent.map({ parts[$0].names }) ?? [] { losses.maimedTypes[owner] = lack }
      default:
        break
      }
    }
  }

  private mutating func noteLoss(ofMembers members: [Anatomy.Part], for lack: Lack) {
    for name in members.flatMap(\.names) where losses.members[name] == nil { losses.members[name] = lack }
  }

  /// None if some other type has the name too. Then only the compiler can tell which is meant.
  private func filesThatMean(_ type: String, declaredIn file: Int) -> [Int] {
    let outlines = target.sources.map(\.outline)
    guard outlines.flatMap(\.pieces).count(where: { $0.declaredType == type }) == 1,
      !outlines.contains(where: { $0.innerTypeNames.contains(type) })
    else { return [] }
    let home = target.module(ofFile: file)
    return target.sources.indices.filter { user in
      let module = target.module(ofFile: user)
      return (module == home || target.dependencies[module].contains(home)) && target.sources[user].uses(.plain(type))
    }
  }

  private mutating func dissect(_ files: [Int]) throws {
    let new = Set(files).filter { surgeries[$0] == nil }.sorted()
    for (module, files) in Dictionary(grouping: new, by: target.module) {
      let dialect = target.modules[module].description.language.dialect
      let anatomies = try SourceParser.anatomies(of: files.map { target.sources[$0].text }, in: dialect)
      for (file, anatomy) in zip(files, anatomies) { surgeries[file] = Surgery(anatomy) }
    }
  }
}
