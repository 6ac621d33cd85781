import LaminaCommand
import LaminaProjects
import LaminaSupport

/// Reads the files that describe targets.
struct ProjectReader {
  let options: PreviewOptions
  /// It hears of each file before that is read.
  let note: (String) -> Void

  private var limits: Limits { options.drawing.reading.limits }

  /// Whether a folder describes targets. SwiftPM cannot read the manifest of an app from Swift Playgrounds.
  static func isProject(_ folder: String) -> Bool {
    let suffix = Files.suffix(of: Files.canonical(folder) ?? folder)
    let contents = ["xcodeproj": "project.pbxproj", "xcworkspace": "contents.xcworkspacedata"]
    // Git leaves the folder of a project that is gone, if it has files that are not tracked.
    if let file = contents[suffix] { return Files.kind(of: Files.join(folder, file)) != nil }
    return SwiftPackage.isPackage(folder) && suffix != "swiftpm"
  }

  /// Its own targets, and all that those may import.
  func read(_ folder: String) throws -> (targets: [TargetDescription], workspace: Neighbourhood) {
    let isPackage = SwiftPackage.isPackage(folder)
    var workspace = Neighbourhood(
      bounds: isPackage ? ProjectReach.bounds(ofFolder: folder) : ProjectReach.bounds(ofProject: folder))
    if isPackage {
      let package = try package(at: folder, within: workspace.bounds)
      workspace.targets = package.targets
      workspace.packages = package.packages
      return (package.targets, workspace)
    }
    let members =
      try Files.suffix(of: folder) == "xcodeproj"
      ? [folder] : admitted(members(ofWorkspace: folder), within: workspace.bounds)
    workspace.packages = members.filter(SwiftPackage.isPackage).map { PackageReference(.folder($0)) }
    var own: [TargetDescription] = []
    var seen: Set<String?> = []
    var waiting = members.filter { !SwiftPackage.isPackage($0) }[...]
    while let path = waiting.popFirst() {
      guard seen.insert(Files.canonical(path)).inserted else { continue }
      note(Files.join(path, "project.pbxproj"))
      let project = try XcodeProject(at: path, within: workspace.bounds, limits: limits)
      if members.contains(path), Files.name(of: path) != "Pods.xcodeproj" { own += project.targets }
      workspace.targets += project.targets
      workspace.packages += project.packages
      waiting += project.subprojects.filter(Self.isProject)
    }
    return (own, workspace)
  }

  func package(at folder: String, within bounds: String) throws -> SwiftPackage {
    let root = Files.canonical(folder) ?? folder
    let manifests = LooseFiles.children(of: root).filter(SwiftPackage.isManifest)
    manifests.forEach(note)
    let dump = try options.drawing.withinTimeout {
      try Manifest(folder: root, isSandboxed: options.isSandboxed).dump(of: manifests.sorted(), limits: limits)
    }
    return try SwiftPackage(dump: dump, in: root, within: bounds)
  }

  /// Those whose links do not lead out. What a project only lists or holds is not the user's word.
  func admitted(_ paths: [String], within bounds: String) throws -> [String] {
    try paths.filter { path in
      let isWithin = Files.canonical(path).map { Files.lies($0, in: bounds) } ?? true
      if !isWithin { try warn(TargetDescription.fault(ofOutsider: path)) }
      return isWithin
    }
  }

  func warn(_ message: String) throws { try options.drawing.attempt { $0.reading.onWarning(message) } }

  func members(ofWorkspace path: String) throws -> [String] {
    note(Files.join(path, "contents.xcworkspacedata"))
    let members = try XcodeWorkspace.members(of: path, limits: limits).filter(Self.isProject)
    guard !members.isEmpty else { throw LaminaError("none of the projects that \(path) lists is there") }
    return members
  }
}
