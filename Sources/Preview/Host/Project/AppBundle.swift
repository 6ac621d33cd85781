import Foundation
import LaminaSupport

/// The folder that `Bundle.main` is. It has links to a target's resources, side by side as in a built app.
struct AppBundle {
  let path: String
  /// What the links lead to.
  let resources: [String]
  private let folder: TemporaryFolder

  init(resources: [String], info: Data?) throws {
    folder = try TemporaryFolder()
    path = try folder.makeFolder("Preview.app")
    self.resources = resources
    try info?.write(to: URL(filePath: Files.join(path, "Info.plist")))
    for resource in resources {
      let parent = Files.name(of: Files.folder(of: resource))
      let place = Files.suffix(of: parent) == "lproj" ? Files.join(path, parent) : path
      // A link of that name would have the next one made in the user's own folder.
      guard Files.target(ofLink: place) == nil else { continue }
      try Files.makeFolders(place)
      // Of two that have one name, the first is taken.
      symlink(resource, Files.join(place, Files.name(of: resource)))
    }
  }
}
