import LaminaProjects
import LaminaSupport

/// Files that are compiled together, with their resources.
struct Module {
  let description: TargetDescription
  /// Among its target's sources.
  var files: Range<Int>
  let importedNames: Set<String>
  let assetFolders: [String]
  let bundle: AppBundle
  /// Whether it has `Bundle.module`. Tools such as Tuist generate that for sources which no project here lists.
  let hasOwnBundle: Bool
  /// The font files that are there from the start.
  let fonts: [String]

  var name: String { description.language.moduleName }
  /// Its authors have compiled it, so an error in it is no mistake of the user's.
  var isThirdParty: Bool { description.isRemote || description.isPod }

  /// Only a target's own module has a plan.
  init(_ description: TargetDescription, sources: [SourceFile], from start: Int, plan: Plan?) throws {
    self.description = description
    files = start..<start + sources.count
    importedNames = Set(sources.flatMap(\.outline.importedModules))
    assetFolders = plan?.assetFolders ?? description.catalogues
    let isLoose = plan?.isLoose == true
    let resources = isLoose ? description.resources : description.resources.filter(ProjectReach.mayBundle)
    let declaresBundle = sources.flatMap(\.outline.types).contains { $0.staticProperties.contains("module") }
    hasOwnBundle = (isLoose || description.language.packageName != nil) && !declaresBundle
    // A loose folder may hold any number of files that are nothing to its code.
    let hasResources = !isLoose || sources.contains { !$0.outline.usedMembers.isDisjoint(with: ["main", "module"]) }
    bundle = try AppBundle(resources: hasResources ? resources : [], info: description.info)

    // Without an app's list, its code or its app would register them.
    let listed = description.kind == .app ? AppInfo(description.info).fonts.map(Files.name) : nil
    let usesFonts = !isLoose || sources.contains { $0.text.contains(/custom\(|UIFont\(/) }
    fonts = resources.filter { path in
      usesFonts && ["ttf", "otf", "ttc"].contains(Files.suffix(of: path))
        && listed?.contains(Files.name(of: path)) != false
    }
  }
}
