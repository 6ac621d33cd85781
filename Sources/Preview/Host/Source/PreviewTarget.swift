import LaminaOutline
import LaminaProjects

/// A module whose previews are asked for, and those that it imports.
struct PreviewTarget {
  /// Its own is the first.
  let modules: [Module]
  let sources: [SourceFile]
  let absentPackages: [PackageReference]
  private let shownCount: Int
  let slicer: Slicer
  /// In the order of the files and their lines.
  private(set) var sites: [PreviewSite]
  /// For each module, the others that it can see. Each comes after those that it imports itself.
  let dependencies: [[Int]]

  /// The previews are those of the first `shownCount` sources.
  init(modules: [Module], sources: [SourceFile], shownCount: Int, absentPackages: [PackageReference]) {
    self.modules = modules
    self.sources = sources
    self.absentPackages = absentPackages
    self.shownCount = shownCount
    dependencies = modules.indices.map { Self.dependencies(of: $0, among: modules) }
    slicer = Slicer(
      sources.map(\.outline),
      modules: zip(modules, dependencies).map { Slicer.Module(name: $0.name, files: $0.files, imports: $1) })
    let providers = sources.flatMap(\.outline.types).withHeirs(["PreviewProvider"])
    sites = sources.prefix(shownCount).enumerated().flatMap { file, source in
      PreviewSite.all(in: source, file: file, providers: providers)
    }
  }

  private static func dependencies(of start: Int, among modules: [Module]) -> [Int] {
    var seen: Set = [start]
    func imports(of module: Int) -> [Int] {
      modules.indices.dropFirst().filter { modules[module].importedNames.contains(modules[$0].name) }.flatMap {
        seen.insert($0).inserted ? imports(of: $0) + [$0] : []
      }
    }
    return imports(of: start)
  }

  /// As if those of its imports were not there. It has the same previews.
  func without(_ unwanted: Set<Int>) -> PreviewTarget {
    var kept: [Module] = []
    var files: [SourceFile] = []
    for (number, module) in modules.enumerated() where !unwanted.contains(number) {
      kept.append(module)
      kept[kept.count - 1].files = files.count..<files.count + module.files.count
      files += sources[module.files]
    }
    return PreviewTarget(modules: kept, sources: files, shownCount: shownCount, absentPackages: absentPackages)
  }

  func module(ofFile file: Int) -> Int { modules.firstIndex { $0.files.contains(file) } ?? 0 }

  /// Those of a module's own files, and of all that it can see.
  func outlines(visibleIn module: Int) -> [SourceOutline] {
    ([module] + dependencies[module]).flatMap { sources[modules[$0].files].map(\.outline) }
  }

  /// What a module imports that is neither the project's nor Lamina's.
  func missingImports(of module: Int) throws -> Set<String> {
    try modules[module].importedNames.subtracting(modules.map(\.name) + frameworks).filter { try !Kit.has(module: $0) }
  }

  /// Those of Lamina's that any module imports. A module or a package of the project's own may have the same name.
  var frameworks: [String] {
    Set(modules.flatMap(\.importedNames)).subtracting(
      modules.map(\.name) + absentPackages.flatMap { [$0.name] + $0.products }
    )
    .filter { Framework.named($0) != nil }.sorted()
  }

  /// The innermost piece at an offset.
  func place(at offset: Int, inFile file: Int) -> Slicer.Place? {
    sources[file].outline.pieces.lastIndex { $0.range.contains(offset) }.map { Slicer.Place(file: file, piece: $0) }
  }

  func viewBodies(atLine line: Int, of path: String) -> [Slicer.Place] {
    guard let file = sources.firstIndex(where: { $0.compiledPath == path }) else { return [] }
    let pieces = sources[file].outline.pieces
    return pieces.indices.filter { pieces[$0].viewBody != nil && pieces[$0].lines.contains(line) }
      .map { Slicer.Place(file: file, piece: $0) }
  }

  /// Its previews then have these bodies from the start.
  mutating func show(_ bodies: [(path: String, line: Int)]) {
    let places = Set(bodies.flatMap { viewBodies(atLine: $0.line, of: $0.path) }).sorted {
      ($0.file, $0.piece) < ($1.file, $1.piece)
    }
    for site in sites.indices { sites[site].roots += places.filter { !sites[site].roots.contains($0) } }
  }

  subscript(place: Slicer.Place) -> SourceOutline.Piece { sources[place.file].outline.pieces[place.piece] }
}
