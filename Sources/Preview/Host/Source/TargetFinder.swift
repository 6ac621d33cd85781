import Foundation
import LaminaCommand
import LaminaProjects
import LaminaSupport

/// Finds out which targets the command's inputs mean. It reads no Swift.
struct TargetFinder {
  struct Plan {
    /// The files whose previews are drawn, and the rest of their target.
    var shown: [String]
    var others: [String] = []
    var language = Language()
    var assetFolders: [String]
    var resources: [String]
    var info: Data?
  }

  let options: PreviewOptions
  /// It hears of each project's file before that is read.
  let note: (String) -> Void

  private var limits: Limits { options.drawing.reading.limits }

  func plans() throws -> [Plan] {
    var plans: [Plan] = []
    var loose: [String] = []
    for input in options.inputs {
      let projects = try projects(namedBy: input)
      if projects.isEmpty { loose.append(input) }
      plans += try chosen(from: projects.flatMap(targets)).map { try plan(showing: nil, in: $0) }
    }
    if !loose.isEmpty { plans.insert(try plan(ofLoose: loose), at: 0) }
    return plans
  }

  /// A package's folder means the package, and not the example app within it.
  private func projects(namedBy input: String) throws -> [String] {
    guard Files.isFolder(input) else { return [] }
    switch Files.suffix(of: input) {
    case "xcodeproj": return [input]
    case "xcworkspace":
      let projects = try Workspace.projects(of: input, limits: limits)
      guard !projects.isEmpty else { throw LaminaError("none of the projects that \(input) lists is there") }
      return projects.filter { Files.name(of: $0) != "Pods.xcodeproj" }
    default:
      guard Files.kind(of: Files.join(input, "Package.swift")) == nil else { return [] }
      return try LooseFiles.contents(of: input).filter { Files.suffix(of: $0) == "xcodeproj" && Files.isFolder($0) }
    }
  }

  private func targets(of project: String) throws -> [XcodeProject.Target] {
    note(Files.join(project, "project.pbxproj"))
    return try XcodeProject(at: project, within: Reach.bounds(ofProject: project), limits: limits).targets
  }

  private func chosen(from targets: [XcodeProject.Target]) throws -> [XcodeProject.Target] {
    if let name = options.target, !targets.isEmpty {
      guard let target = targets.first(where: { $0.name == name }) else {
        throw LaminaError(
          "there is no target \(name.quoted); there are \(targets.map(\.name.quoted).joined(separator: ", "))")
      }
      return [target]
    }
    let choices = [
      targets.filter { $0.kind == .app && $0.runsOnIOS }, targets.filter { $0.kind == .library && $0.runsOnIOS },
      targets.filter { $0.kind != .other },
    ]
    // The flavours of one app share their sources.
    var seen: Set<[String]> = []
    return (choices.first { !$0.isEmpty } ?? targets).filter { seen.insert($0.sources).inserted }
  }

  private func plan(ofLoose inputs: [String]) throws -> Plan {
    var seen: Set<String?> = []
    let files = try inputs.flatMap(LooseFiles.swiftFiles).filter { seen.insert(Files.canonical($0)).inserted }
    if let first = files.first.flatMap(Files.canonical), let target = try target(holding: first, above: inputs[0]) {
      return try plan(showing: files, in: target, beside: [LooseFiles.folder(of: inputs[0])])
    }
    if let name = options.target { throw LaminaError("--target: no Xcode project has \(inputs[0]) in \(name.quoted)") }
    return Plan(
      shown: files, assetFolders: options.assets.isEmpty ? try LooseFiles.assets(near: inputs[0]) : options.assets,
      resources: try LooseFiles.resources(of: inputs[0]))
  }

  /// The nearest project that has the file. An iOS app is taken before the other targets that share it.
  private func target(holding file: String, above input: String) throws -> XcodeProject.Target? {
    for folder in LooseFiles.foldersUp(from: input) where !Reach.isShared(folder) {
      let projects = LooseFiles.children(of: folder).filter { Files.suffix(of: $0) == "xcodeproj" }
      let holders = try projects.flatMap(targetsOrWarning).filter { $0.sources.contains(file) }
      if let target = try chosen(from: holders).first { return target }
    }
    return nil
  }

  /// A file that is asked for by itself may well draw without its project.
  private func targetsOrWarning(of project: String) throws -> [XcodeProject.Target] {
    do {
      return try targets(of: project)
    } catch {
      try warn("\(error); it is passed over")
      return []
    }
  }

  private func plan(showing files: [String]?, in target: XcodeProject.Target, beside folders: [String] = []) throws
    -> Plan
  {
    for path in target.outsiders { try warn("\(path) lies outside the project's repository, and is left out") }
    let shown = Set((files ?? []).map(Files.canonical))
    let members = target.sources.filter { !shown.contains($0) }.map(Self.shortened)
    return Plan(
      shown: files ?? members, others: files == nil ? [] : members, language: target.language,
      assetFolders: options.assets.isEmpty ? folders + target.catalogues : options.assets,
      resources: target.resources.filter(Reach.mayBundle), info: target.info)
  }

  private func warn(_ message: String) throws { try options.drawing.attempt { $0.reading.onWarning(message) } }

  /// From the working folder, if it lies within.
  private static func shortened(_ path: String) -> String {
    String(path.trimmingPrefix(Files.join(Files.canonical(".") ?? "", "")))
  }
}
