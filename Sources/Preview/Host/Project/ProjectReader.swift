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
    guard !["xcodeproj", "xcworkspace"].contains(suffix) else { return Files.isFolder(folder) }
    return SwiftPackage.isPackage(folder) && suffix != "swiftpm"
  }

  /// Its own targets, and all that those may import.
  func read(_ folder: String) throws -> (targets: [TargetDescription], workspace: Neighbourhood) {
    let isPackage = SwiftPackage.isPackage(folder)
    var workspace = Neighbourhood(bounds: isPackage ? Reach.bounds(ofPackage: folder) : Reach.bounds(ofProject: folder))
    if isPackage {
      let package = try package(at: folder)
      workspace.targets = package.targets
      workspace.packages = package.packages
      return (package.targets, workspace)
    }
    let members = try Files.suffix(of: folder) == "xcodeproj" ? [folder] : members(ofWorkspace: folder)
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
      waiting += project.subprojects
    }
    return (own, workspace)
  }

  func package(at folder: String) throws -> SwiftPackage {
    let root = Files.canonical(folder) ?? folder
    let manifests = LooseFiles.children(of: root).filter { Files.name(of: $0).contains(/^Package(@.*)?\.swift$/) }
    manifests.forEach(note)
    let dump = try options.drawing.withinTimeout {
      try Manifest(folder: root, isSandboxed: options.isSandboxed).dump(of: manifests.sorted(), limits: limits)
    }
    return try SwiftPackage(dump: dump, in: root)
  }

  func warn(_ message: String) throws { try options.drawing.attempt { $0.reading.onWarning(message) } }

  private func members(ofWorkspace path: String) throws -> [String] {
    note(Files.join(path, "contents.xcworkspacedata"))
    let members = try Workspace.members(of: path, limits: limits)
    guard !members.isEmpty else { throw LaminaError("none of the projects that \(path) lists is there") }
    return members
  }
}
