import Foundation
import LaminaCommand
import LaminaProjects
import LaminaRuntime
import LaminaSupport

/// The targets that the command's inputs name.
struct Project {
  var targets: [PreviewTarget]
  private let inputs: [String]

  /// `note` hears of each file before it is read.
  init(_ options: PreviewOptions, noting note: @escaping (String) -> Void) throws {
    inputs = options.inputs
    let reader = ProjectReader(options: options, note: note)
    let finder = TargetFinder(reader: reader)
    var plans = try finder.plans()
    if options.startsApp, plans.contains(where: { $0.target.kind == .app }) {
      plans.removeAll { $0.target.kind != .app }
    }
    if options.view != nil || options.startsApp, plans.count > 1 {
      let names = plans.map(\.target.name.quoted).joined(separator: ", ")
      throw LaminaError(
        "\(options.startsApp ? "--app" : "--view") needs one target; name one of \(names) with --target")
    }
    func load(_ plans: [Plan]) throws -> [PreviewTarget] {
      try plans.map { try TargetLoader(plan: $0, reader: reader).target() }
    }
    let chosen = try load(plans)
    let looksFurther = options.target == nil && inputs.allSatisfy(Files.isFolder) && chosen.allSatisfy(\.sites.isEmpty)
    targets = try chosen + (looksFurther ? load(finder.plans(ofLibrariesBeside: plans)) : [])
    guard targets.contains(where: { !$0.sources.isEmpty }) else {
      throw LaminaError("there is no Swift source in \(inputs.joined(separator: ", "))")
    }
  }

  /// The assets and resources, and the folders in which a source may appear.
  var surroundings: [String] {
    let modules = targets.flatMap(\.modules)
    let assets = modules.flatMap(\.assetFolders).flatMap {
      (try? Files.contents(of: $0) { Files.isFolder($0) && !$0.contains(".xcassets") }) ?? []
    }
    let homes = Set(modules.flatMap { $0.description.sources + $0.description.catalogues }.map(Files.folder))
    let roots = homes.filter { home in !homes.contains { $0 != home && Files.lies(home, in: $0) } }
    let folders = (inputs.filter(Files.isFolder) + roots).flatMap { [$0] + ((try? LooseFiles.contents(of: $0)) ?? []) }
    return assets.filter { AssetIndex.imageSuffixes.union(["json", "pdf"]).contains(Files.suffix(of: $0)) }
      + modules.flatMap(\.bundle.resources) + folders.filter(Files.isFolder)
  }
}
