internal import Lamina

/// Where the images and colours of asset catalogues and plain folders lie, by name.
package struct AssetIndex {
  /// Folders that end in `.imageset`, `.colorset` and so on.
  package private(set) var imageSets: [String: String] = [:]
  package private(set) var colorSets: [String: String] = [:]
  package private(set) var symbolSets: [String: String] = [:]
  private(set) var dataSets: [String: String] = [:]
  /// Loose files, by their names with and without their suffix.
  private(set) var files: [String: (path: String, scale: Double)] = [:]

  package static let imageSuffixes: Set = ["png", "jpg", "jpeg", "webp", "svg"]
  private static let deepest = 12

  /// Earlier folders win. A plain folder counts with its own files and the catalogues right in it.
  package init(folders: [String]) {
    for folder in folders.reversed() {
      guard Files.suffix(of: folder) != "xcassets" else {
        add(catalogue: folder)
        continue
      }
      for name in (try? Files.names(in: folder)) ?? [] {
        if Files.suffix(of: name) == "xcassets" {
          add(catalogue: Files.join(folder, name))
        } else {
          add(file: name, in: folder)
        }
      }
    }
  }

  private mutating func add(file name: String, in folder: String) {
    guard Self.imageSuffixes.contains(Files.suffix(of: name)),
      let parts = name.wholeMatch(of: /(?<stem>.+?)(?:@(?<scale>[1-3])x)?(?<suffix>\.\w+)/)
    else { return }
    let path = Files.join(folder, name)
    let scale = parts.scale.flatMap { Double($0) } ?? 1
    for key in [String(parts.stem), String(parts.stem + parts.suffix)] {
      // Within a folder, the sharpest wins.
      if let known = files[key], known.scale > scale, Files.folder(of: known.path) == Files.folder(of: path) {
        continue
      }
      files[key] = (path, scale)
    }
  }

  private mutating func add(catalogue folder: String, prefix: String = "", depth: Int = 0) {
    for name in (try? Files.names(in: folder)) ?? [] where depth < Self.deepest {
      let path = Files.join(folder, name)
      let suffix = Files.suffix(of: name)
      let key = prefix + name.dropLast(suffix.count + 1)
      switch suffix {
      case "imageset": imageSets[key] = path
      case "colorset": colorSets[key] = path
      case "symbolset": symbolSets[key] = path
      case "dataset": dataSets[key] = path
      case _ where Files.isFolder(path):
        let isNamespace = (try? AssetSet(in: path))?.properties?.providesNamespace == true
        add(catalogue: path, prefix: isNamespace ? prefix + name + "/" : prefix, depth: depth + 1)
      default: break
      }
    }
  }
}
