import LaminaImport
import LaminaSupport

package enum XcodeWorkspace {
  /// The `.xcodeproj` folders and the packages that an `.xcworkspace` lists, if they are there.
  package static func members(of path: String, limits: Limits) throws -> [String] {
    let file = Files.join(path, "contents.xcworkspacedata")
    let bytes = try Files.readReferenced(file, limits: limits)
    let container = Files.folder(of: Files.canonical(path) ?? path)

    func projects(in element: XMLElement, group: String) -> [String] {
      let location = element.attribute("location")?.split(
        separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
      let origin = location?.first == "group" ? group : container
      let place = Files.join(origin, String(location?.dropFirst().first ?? ""))
      guard element.name == "FileRef" else { return element.children.flatMap { projects(in: $0, group: place) } }
      // The workspace within a project stands for that project.
      return [location?.first == "self" ? container : FileTree.spelling(of: place)]
    }
    do {
      return projects(in: try XMLElement(parsing: bytes, limits: limits), group: container)
        .filter { (Files.suffix(of: $0) == "xcodeproj" && Files.isFolder($0)) || SwiftPackage.isPackage($0) }
    } catch {
      throw LaminaError("\(file) cannot be read as an Xcode workspace: \(error)")
    }
  }
}
