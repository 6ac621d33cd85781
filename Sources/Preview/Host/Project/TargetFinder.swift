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

  /// A folder means its workspaces, its Xcode projects, and the package that it is.
  private func projects(namedBy input: String) throws -> [String] {
    guard Files.isFolder(input) else {
      let folder = Files.folder(of: input)
      return Files.name(of: input) == "Package.swift" && ProjectReader.isProject(folder) ? [folder] : []
    }
    guard !["xcodeproj", "xcworkspace"].contains(Files.suffix(of: input)) else { return [input] }
    let within = try LooseFiles.contents(of: input).filter(ProjectReader.isProject)
    let projects = Self.xcodeProjects(among: within)
    if ProjectReader.isProject(input) { return [input] + projects }
    return try projects.isEmpty && LooseFiles.swiftFiles(in: input).isEmpty ? within : projects
  }

  /// A workspace stands for the project of its name beside it.
  private static func xcodeProjects(among paths: [String]) -> [String] {
    paths.filter { Files.suffix(of: $0) == "xcodeproj" }.map { project in
      let workspace = project.replacing(/xcodeproj$/, with: "xcworkspace")
      return Files.kind(of: workspace + "/contents.xcworkspacedata") == nil ? project : workspace
    }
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
    // The flavours of one app share their sources.
    var seen: Set<[String]> = []
    return (ranks.first { !$0.isEmpty } ?? all).filter { seen.insert($0.target.sources).inserted }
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
    let files = try inputs.flatMap(LooseFiles.swiftFiles).filter { seen.insert(Files.canonical($0)).inserted }
    if let first = files.first.flatMap(Files.canonical), let choice = try choice(holding: first, above: inputs[0]) {
      return try plan(showing: files, in: choice, beside: [LooseFiles.folder(of: inputs[0])])
    }
    if let name = options.target { throw LaminaError("--target: no project has \(inputs[0]) in \(name.quoted)") }
    var target = TargetDescription(name: "", language: Language(), members: [])
    target.resources = try LooseFiles.resources(of: inputs[0])
    let folder = LooseFiles.folder(of: inputs[0])
    let packages = try inputs.filter(Files.isFolder).flatMap(LooseFiles.contents).filter(SwiftPackage.isPackage)
    return Plan(
      target: target, shown: files,
      assetFolders: options.assets.isEmpty ? try LooseFiles.assets(near: inputs[0]) : options.assets,
      workspace: Neighbourhood(
        packages: packages.map { PackageReference(.folder($0)) }, bounds: Files.canonical(folder) ?? folder),
      isLoose: true)
  }

  /// The nearest project that has the file. An iOS app is taken before the other targets that share it.
  private func choice(holding file: String, above input: String) throws -> Choice? {
    for folder in LooseFiles.foldersUp(from: input) where !Reach.isShared(folder) {
      let projects = Self.xcodeProjects(among: LooseFiles.children(of: folder)) + [folder]
      for project in projects where ProjectReader.isProject(project) {
        let holders = try choicesOrWarning(in: project).filter {
          $0.target.sources.contains(file) && [nil, $0.target.name].contains(options.target)
        }
        if let choice = Self.usual(among: holders).first { return choice }
      }
    }
    return nil
  }

  private func plan(showing files: [String]?, in choice: Choice, beside folders: [String] = []) throws -> Plan {
    let (target, workspace) = choice
    for path in target.outsiders { try reader.warn("\(path) lies outside the project's repository, and is left out") }
    return Plan(
      target: target, shown: files ?? target.sources.map(SourceFile.shortened),
      assetFolders: options.assets.isEmpty ? folders + target.catalogues : options.assets, workspace: workspace)
  }
}
