import LaminaCommand
import LaminaOutline
import LaminaSupport

/// A library with what some previews need of their target, and why the others of them are not in it.
///
/// Each round compiles the slice of the previews that are left. Errors that come from what Lamina lacks have that cut
/// out. Any other error fails the previews that need the faulty piece.
struct Build {
  private(set) var library: String?
  private(set) var failures: [PreviewSite: SourceFault] = [:]
  /// Those of the failures that lie in a third party's module, with that.
  private(set) var unfitModules: [PreviewSite: Int] = [:]

  private let target: PreviewTarget
  private var sites: [PreviewSite]
  private var selections: [PreviewSite: Slicer.Selection] = [:]
  private var cutter: Cutter
  private var generated: [Int: GeneratedCode] = [:]
  /// Faulty pieces that code may do without. Each has the errors that it caused.
  private var dropped: [Slicer.Place: [Diagnostic]] = [:]
  private var shown: Set<String> = []

  init(_ sites: [PreviewSite], of target: PreviewTarget, options: PreviewOptions) throws {
    self.target = target
    self.sites = sites
    cutter = Cutter(target)
    guard !sites.isEmpty else { return }
    let compiler = Compiler(target: target, onProgress: options.progress(counting: "files"))
    defer { Progress.clear() }
    var slice = try self.slice()
    if options.drawing.showsProgress { try tellOfAbsentPackages(importedBy: slice) }
    try cutter.prepare(for: slice)
    while !self.sites.isEmpty, library == nil {
      do {
        library = try compiler.library(of: excerpts(of: slice))
      } catch let failure as Compiler.Failure {
        Progress.clear()
        if try cutter.cut(for: failure.errors, in: slice) { continue }
        if !drop(for: failure.errors), !fail(for: failure.errors) { failAll(for: failure.errors) }
        slice = try self.slice()
      }
    }
  }

  private mutating func slice() throws -> Slice {
    let new = sites.filter { selections[$0] == nil }
    let found = try Threads.map(new.count) { [target, dropped] index, _ in
      target.slicer.slice(from: new[index].roots, without: Set(dropped.keys))
    }
    selections.merge(zip(new, found)) { $1 }
    return Slice(joining: sites.compactMap { selections[$0] }, in: target)
  }

  private func tellOfAbsentPackages(importedBy slice: Slice) throws {
    let imported = try Set(slice.files.flatMap { target.sources[$0].outline.importedModules })
      .intersection(target.modules.indices.flatMap(target.missingImports))
    for package in target.absentPackages where imported.contains(where: package.mayHave) {
      printError("lamina: the package \(package.name) is not checked out; \(package.advice)")
    }
  }

  /// A module of which nothing is needed has none.
  private mutating func excerpts(of slice: Slice) throws -> [Excerpt] {
    var excerpts: [Int: Excerpt] = [:]
    let needed = (target.dependencies[0] + [0]).filter {
      slice.files.contains(where: target.modules[$0].files.contains)
    }
    for module in needed {
      var code = generated[module] ?? GeneratedCode(for: target.modules[module], in: target)
      generated[module] = code
      code.standIns = cutter.standIns(inModule: module)
      excerpts[module] = try Excerpt(
        ofModule: module, in: target, slice: slice, cutter: cutter, generated: code,
        imported: target.dependencies[module].compactMap { excerpts[$0] })
    }
    return needed.compactMap { excerpts[$0] }
  }

  /// Tells whether there was anything. If the code does need it, the next round says where.
  private mutating func drop(for errors: [Diagnostic]) -> Bool {
    let before = dropped.count
    for error in errors {
      guard let place = error.place, let outer = target.slicer.foreignExtension(holding: place) else { continue }
      let lacksType = place == outer && error.message.hasPrefix("cannot find type")
      let whole = [outer, place].first(where: target.slicer.isImplied) ?? (lacksType ? outer : nil)
      if let whole { dropped[whole, default: []].append(error) }
    }
    if dropped.count > before { selections = [:] }
    return dropped.count > before
  }

  /// Tells whether any preview needs a piece that has an error.
  private mutating func fail(for errors: [Diagnostic]) -> Bool {
    let before = sites.count
    let ordered = errors.map { $0.inUsersTerms(of: target) }.sorted {
      ($0.file ?? 0, $0.offset ?? 0) < ($1.file ?? 0, $1.offset ?? 0)
    }
    for site in sites {
      let needed = selections[site]?.compiled ?? []
      let own = ordered.filter { $0.isWithin(needed, of: target) }
      guard let first = own.first else { continue }
      if let module = first.file.map(target.module), module > 0, target.modules[module].isThirdParty {
        if !unfitModules.values.contains(module) {
          show([
            "lamina: previews do without \(target.modules[module].name) where it does not compile: \(first.summary)"
          ])
        }
        unfitModules[site] = module
      } else {
        for error in own + droppedErrors(explaining: own) { show(error.lines) }
      }
      let cause = cutter.lack(behind: first).map { "; it needs \($0)" } ?? ""
      failures[site] = SourceFault(
        description: "the source does not compile: \(first.summary)" + cause, lines: own.flatMap(\.lines))
    }
    sites.removeAll { failures[$0] != nil }
    return sites.count < before
  }

  private mutating func failAll(for errors: [Diagnostic]) {
    for error in errors { show(error.lines) }
    for site in sites {
      failures[site] = SourceFault(description: "the source does not compile", lines: errors.flatMap(\.lines))
    }
    sites = []
  }

  /// Those of the dropped extensions that would have declared something which the errors name.
  private func droppedErrors(explaining errors: [Diagnostic]) -> [Diagnostic] {
    let messages = errors.map(\.message).joined()
    return dropped.filter { place, _ in
      let pieces = target.sources[place.file].outline.pieces
      var names = (pieces.filter { $0.parent == place.piece } + [target[place]]).flatMap(\.names).map(\.rawValue)
      if case .extending(_, let conformances) = target[place].role { names += conformances }
      return names.contains { messages.contains("'\($0)'") }
    }
    .flatMap(\.value).sorted { $0.summary < $1.summary }
  }

  /// Many previews may need one faulty piece.
  private mutating func show(_ lines: [String]) {
    guard shown.insert(lines.joined()).inserted else { return }
    for line in lines where !line.isEmpty { printError(line) }
  }
}
