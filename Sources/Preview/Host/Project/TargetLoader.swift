import LaminaCommand
import LaminaProjects
import LaminaSupport

/// Reads the Swift of a target, and of the modules that it imports.
struct TargetLoader {
  private struct Loaded {
    let description: TargetDescription
    var sources: [SourceFile]
  }

  let plan: Plan
  let reader: ProjectReader

  private var options: PreviewOptions { reader.options }

  func target() throws -> PreviewTarget {
    // A file that is asked for by name is never left out.
    let named = Set(options.inputs.map(Files.canonical))
    var shown = try read(plan.shown, of: plan.target).filter { !$0.isTest || named.contains(Files.canonical($0.path)) }
    let taken = Set(plan.shown.map(Files.canonical))
    let rest = plan.target.sources.filter { !taken.contains($0) }.map(SourceFile.shortened)
    var loaded = [Loaded(description: plan.target, sources: try shown + code(of: plan.target, in: rest))]
    let finder = ModuleFinder(in: plan.workspace, reader: reader)
    // A list needs no more than the previews' own files.
    if !options.onlyLists { try addImports(to: &loaded, from: finder) }

    if let preview = try generatedPreview(in: loaded) {
      shown = [preview]
      loaded[0].sources.insert(preview, at: 0)
    }
    var modules: [Module] = []
    for module in loaded {
      let start = modules.last?.files.upperBound ?? 0
      modules.append(
        try Module(module.description, sources: module.sources, from: start, plan: modules.isEmpty ? plan : nil))
    }
    return PreviewTarget(
      modules: modules, sources: loaded.flatMap(\.sources), shownCount: shown.count, absentPackages: finder.absent)
  }

  private func addImports(to loaded: inout [Loaded], from finder: ModuleFinder) throws {
    var seen: Set = [plan.target.language.moduleName]
    var waiting = Self.imports(of: loaded[0])
    while let name = waiting.popLast() {
      guard seen.insert(name).inserted, try !Kit.has(module: name),
        AppleFramework.named(name) == nil || mayShadow(name),
        let target = try finder.target(named: name), !target.sources.isEmpty
      else { continue }
      let sources = try code(of: target, in: target.sources.map(SourceFile.shortened))
      loaded.append(Loaded(description: target, sources: sources))
      waiting += Self.imports(of: loaded[loaded.count - 1])
    }
  }

  /// Whether the project seems to have a module of its own with the name of one of Apple's.
  private func mayShadow(_ name: String) -> Bool {
    plan.workspace.targets.contains { $0.name == name }
      || plan.workspace.packages.contains { $0.name == name || $0.products.contains(name) }
  }

  private static func imports(of module: Loaded) -> [String] {
    Set(module.sources.flatMap(\.outline.importedModules)).sorted(by: >)
  }

  private func generatedPreview(in loaded: [Loaded]) throws -> SourceFile? {
    let imports = loaded.dropFirst().map(\.description.language.moduleName).filter(Self.imports(of: loaded[0]).contains)
    if let view = options.view {
      let name = view.firstMatch(of: /\w+/).map { String($0.0) } ?? ""
      return try SourceFile(option: "--view", previewing: view, named: name, importing: imports)
    }
    guard options.startsApp else { return nil }
    let entry = try AppEntry(of: plan.target, sources: loaded[0].sources, limits: options.drawing.reading.limits)
    return try SourceFile(option: "--app", previewing: entry.expression, named: entry.name, importing: imports)
  }

  /// The files, and what Xcode would generate from the target's Core Data models.
  private func code(of target: TargetDescription, in paths: [String]) throws -> [SourceFile] {
    let folders = target.foreignSources.filter { Files.suffix(of: $0) == "xcdatamodeld" && Files.isFolder($0) }
    guard let first = folders.first, !options.onlyLists else { return try read(paths, of: target) }
    let models = try folders.map { try DataModel(at: $0, limits: options.drawing.reading.limits) }
    let generated = try SourceFile(generated: DataModel.source(of: models), as: SourceFile.shortened(first) + ".swift")
    return try read(paths, of: target) + [generated]
  }

  private func read(_ paths: [String], of target: TargetDescription) throws -> [SourceFile] {
    paths.forEach(reader.note)
    return try options.drawing.withinTimeout {
      try SourceFile.read(paths, in: target.language.dialect, limits: options.drawing.reading.limits)
    }
  }
}
