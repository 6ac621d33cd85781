import LaminaCommand
import LaminaProjects
import LaminaSupport

/// Finds out which targets the command's inputs mean. It reads no Swift but manifests.
struct TargetFinder {
  private typealias Choice = (target: TargetDescription, workspace: Neighbourhood)

  let reader: ProjectReader

  private var options: PreviewOptions { reader.options }

  func plans() throws -> [Plan] {
    var plans: [Plan] = []
    var loose: [String] = []
    for input in options.inputs {
      let projects = try projects(namedBy: input)
      if projects.isEmpty { loose.append(input) }
      plans += try chosen(from: projects).map { try plan(showing: nil, in: $0) }
    }
    if !loose.isEmpty { plans.insert(try plan(ofLoose: loose), at: 0) }
    return plans
  }

  /// An app with no previews of its own may keep its views in libraries and local packages.
  func plans(ofLibrariesBeside apps: [Plan]) throws -> [Plan] {
    let libraries = try apps.filter { $0.target.kind == .app }.flatMap { app in
      try ModuleFinder(in: app.workspace, reader: reader).localLibraries().map { ($0, app.workspace) }
    }
    return try Self.usual(among: libraries).map { try plan(showing: nil, in: $0) }
  }

  /// A folder means its workspaces, its Xcode projects, and the package that it is.
  private func projects(namedBy input: String) throws -> [String] {
    guard Files.isFolder(input) else {
      let folder = Files.folder(of: input)
      return Files.name(of: input) == "Package.swift" && ProjectReader.isProject(folder) ? [folder] : []
    }
    guard !["xcodeproj", "xcworkspace"].contains(Files.suffix(of: input)) else { return [input] }
    // A package that is checked out within the folder may bring examples of its own.
    let checkouts = options.packages.compactMap(Files.canonical).filter {
      !Files.lies(Files.canonical(input) ?? input, in: $0)
    }
    let found = try LooseFiles.contents(of: input).filter { path in
      ProjectReader.isProject(path) && !checkouts.contains { Files.lies(Files.canonical(path) ?? path, in: $0) }
    }
    let within = try reader.admitted(found, within: ProjectReach.bounds(ofFolder: input))
    let projects = xcodeProjects(among: within)
    if ProjectReader.isProject(input) { return [input] + projects }
    guard projects.isEmpty, !within.isEmpty else { return projects }
    // Scripts beside some packages do not make the folder a module.
    let texts = try LooseFiles.swiftFiles(in: input).compactMap { try? Files.readReferenced($0, limits: Limits()) }
    let hasViews = texts.contains { String(decoding: $0, as: UTF8.self).contains(/import (SwiftUI|UIKit)/) }
    return hasViews && options.target == nil ? [] : within
  }

  /// A workspace stands for the projects that it lists.
  private func xcodeProjects(among paths: [String]) -> [String] {
    let workspaces = paths.filter { Files.suffix(of: $0) == "xcworkspace" }.map { path in
      (path: path, projects: ((try? reader.members(ofWorkspace: path)) ?? []).filter { !SwiftPackage.isPackage($0) })
    }
    let listed = Set(workspaces.flatMap(\.projects).map(Files.canonical))
    return workspaces.filter { !$0.projects.isEmpty }.map(\.path)
      + paths.filter { Files.suffix(of: $0) == "xcodeproj" && !listed.contains(Files.canonical($0)) }
  }

  /// A package that is asked for shows its libraries, besides the apps that are its examples.
  private func chosen(from projects: [String]) throws -> [Choice] {
    let packages = try projects.filter(SwiftPackage.isPackage).flatMap(choices)
    let others = try projects.filter { !SwiftPackage.isPackage($0) }.flatMap(
      packages.isEmpty ? choices : choicesOrWarning)
    guard let name = options.target, !projects.isEmpty else {
      let examples = others.filter { packages.isEmpty || $0.target.kind == .app && $0.target.runsOnIOS }
      return Self.usual(among: packages) + Self.usual(among: examples)
    }
    if let choice = (packages + others).first(where: { $0.target.name == name }) { return [choice] }
    for workspace in (packages + others).map(\.workspace) {
      if let target = try ModuleFinder(in: workspace, reader: reader).target(named: name) {
        return [(target, workspace)]
      }
    }
    let names = (packages + others).map(\.target.name.quoted).joined(separator: ", ")
    throw LaminaError("there is no target \(name.quoted); there are \(names)")
  }

  private static func usual(among all: [Choice]) -> [Choice] {
    let ranks = [
      all.filter { $0.target.kind == .app && $0.target.runsOnIOS },
      all.filter { $0.target.kind == .library && $0.target.runsOnIOS },
      all.filter { $0.target.kind != .other },
    ]
    // The flavours of one app share most of their sources.
    var seen: Set<String> = []
    return (ranks.first { !$0.isEmpty } ?? all).filter { choice in
      let sources = choice.target.sources
      defer { seen.formUnion(sources) }
      return sources.count(where: seen.contains) * 4 <= sources.count * 3
    }
  }

  private func choices(in project: String) throws -> [Choice] {
    let (targets, workspace) = try reader.read(project)
    return targets.map { ($0, workspace) }
  }

  /// What is asked for may well draw without this project.
  private func choicesOrWarning(in project: String) throws -> [Choice] {
    do {
      return try choices(in: project)
    } catch {
      try reader.warn("\(error); it is passed over")
      return []
    }
  }

  private func plan(ofLoose inputs: [String]) throws -> Plan {
    var seen: Set<String?> = []
    let found = try inputs.flatMap { input in
      let files = try LooseFiles.swiftFiles(in: input)
      return Files.isFolder(input) ? try reader.admitted(files, within: ProjectReach.bounds(ofFolder: input)) : files
    }
    let files = found.filter { seen.insert(Files.canonical($0)).inserted }
    if let first = files.first.flatMap(Files.canonical), let choice = try choice(holding: first, above: inputs[0]) {
      return try plan(showing: files, in: choice, beside: [LooseFiles.folder(of: inputs[0])])
    }
    if let name = options.target { throw LaminaError("--target: no project has \(inputs[0]) in \(name.quoted)") }
    var target = TargetDescription(name: "", language: Language(), members: [])
    target.resources = try LooseFiles.resources(of: inputs[0])
    let folder = LooseFiles.folder(of: inputs[0])
    let contents = try inputs.filter(Files.isFolder).flatMap(LooseFiles.contents)
    target.foreignSources = contents.filter { Files.suffix(of: $0) == "xcdatamodeld" }
    let packages = contents.filter(SwiftPackage.isPackage)
    return Plan(
      target: target, shown: files,
      assetFolders: options.assets.isEmpty ? try LooseFiles.assets(near: inputs[0]) : options.assets,
      workspace: Neighbourhood(
        packages: packages.map { PackageReference(.folder($0)) }, bounds: Files.canonical(folder) ?? folder),
      isLoose: true)
  }

  /// The nearest project that has the file. An iOS app is taken before the other targets that share it.
  private func choice(holding file: String, above input: String) throws -> Choice? {
    let folders = LooseFiles.foldersUp(from: input).filter { !ProjectReach.isShared($0) }
    let near = folders.flatMap { (LooseFiles.children(of: $0).filter { !SwiftPackage.isPackage($0) } + [$0]) }
      .filter { ProjectReader.isProject($0) && Files.target(ofLink: $0) == nil }
    // A workspace further up knows more of the modules that the file may import.
    let workspaces = near.filter { Files.suffix(of: $0) == "xcworkspace" }
    for project in workspaces + near.filter({ !workspaces.contains($0) }) {
      let holders = try choicesOrWarning(in: project).filter {
        $0.target.sources.contains(file) && [nil, $0.target.name].contains(options.target)
      }
      if let choice = Self.usual(among: holders).first { return choice }
    }
    return nil
  }

  private func plan(showing files: [String]?, in choice: Choice, beside folders: [String] = []) throws -> Plan {
    let (target, workspace) = choice
    for fault in target.faults { try reader.warn(fault) }
    return Plan(
      target: target, shown: files ?? target.sources.map(SourceFile.shortened),
      assetFolders: options.assets.isEmpty ? folders + target.catalogues : options.assets, workspace: workspace)
  }
}
