import LaminaOutline
import LaminaProjects

/// Files that are compiled as one module, and the previews among them that are asked for.
struct Target {
  let sources: [SourceFile]
  let language: Language
  let assetFolders: [String]
  let bundle: AppBundle
  let slicer: Slicer
  /// In the order of the files and their lines.
  let sites: [PreviewSite]

  /// The previews are those of the first `shownCount` sources.
  init(sources: [SourceFile], shownCount: Int, plan: TargetFinder.Plan) throws {
    self.sources = sources
    language = plan.language
    // A loose folder may hold any number of files that are nothing to its code.
    let hasResources = plan.info != nil || sources.contains { $0.outline.usedMembers.contains("main") }
    bundle = try AppBundle(resources: hasResources ? plan.resources : [], info: plan.info)
    assetFolders = plan.assetFolders
    slicer = Slicer(sources.map(\.outline), module: language.moduleName)
    let providers = Self.providers(among: sources.flatMap(\.outline.types))
    sites = sources.prefix(shownCount).enumerated().flatMap { file, source in
      PreviewSite.all(in: source, file: file, providers: providers)
    }
  }

  /// `PreviewProvider`, and what inherits from it.
  private static func providers(among types: [SourceOutline.TypeDeclaration]) -> Set<String> {
    var providers: Set = ["PreviewProvider"]
    while let heir = types.first(where: {
      !providers.contains($0.name) && !providers.isDisjoint(with: $0.inheritedTypes)
    }) {
      providers.insert(heir.name)
    }
    return providers
  }

  /// The innermost piece at a line.
  func place(atLine line: Int, ofFile file: Int) -> Slicer.Place? {
    sources[file].outline.pieces.lastIndex { $0.lines.contains(line) }.map { Slicer.Place(file: file, piece: $0) }
  }

  subscript(place: Slicer.Place) -> SourceOutline.Piece { sources[place.file].outline.pieces[place.piece] }
}
