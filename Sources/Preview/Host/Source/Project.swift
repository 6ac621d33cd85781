import Foundation
import LaminaCommand
import LaminaRuntime
import LaminaSupport
import SwiftUI

/// The targets that the command's inputs name.
struct Project {
  let targets: [Target]
  private let inputs: [String]

  /// `note` hears of each file before it is read.
  init(_ options: PreviewOptions, noting note: @escaping (String) -> Void) throws {
    inputs = options.inputs
    // A file that is asked for by name is never left out.
    let named = Set(inputs.map(Files.canonical))
    let plans = try TargetFinder(options: options, note: note).plans()
    if options.view != nil, plans.count > 1 { throw LaminaError("--view needs one target; name it with --target") }
    targets = try plans.map { plan in
      let paths = plan.shown + plan.others
      paths.forEach(note)
      let all = try options.drawing.withinTimeout { try SourceFile.read(paths, limits: options.drawing.reading.limits) }
      let shown = all.prefix(plan.shown.count).filter { !$0.isTest || named.contains(Files.canonical($0.path)) }
      let others = all.suffix(plan.others.count)
      guard let view = options.view else {
        return try Target(sources: shown + others, shownCount: shown.count, plan: plan)
      }
      return try Target(sources: [SourceFile(previewing: view)] + shown + others, shownCount: 1, plan: plan)
    }
    guard targets.contains(where: { !$0.sources.isEmpty }) else {
      throw LaminaError("there is no Swift source in \(inputs.joined(separator: ", "))")
    }
  }

  /// The assets, and the folders in which a source may appear.
  var surroundings: [String] {
    let assets = targets.flatMap(\.assetFolders).flatMap {
      (try? Toolchain.contents(of: $0) { Files.isFolder($0) && !$0.contains(".xcassets") }) ?? []
    }
    let folders = inputs.filter(Files.isFolder).flatMap { [$0] + ((try? LooseFiles.contents(of: $0)) ?? []) }
    return assets.filter { Files.suffix(of: $0) == "json" || AssetIndex.imageSuffixes.contains(Files.suffix(of: $0)) }
      + folders.filter(Files.isFolder)
  }
}
