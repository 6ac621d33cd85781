import Lamina

/// A file that a batch draws.
struct BatchInput {
  let path: String
  /// What `{{name}}` stands for: the folders on the way from the one that was named, and the name without its suffix.
  let name: [String]

  private static let suffixes: Set = ["svg", "svgz", "json", "png", "jpg", "jpeg", "webp", "glb", "gltf", "obj", "stl"]

  /// A folder stands for all that can be drawn in and below it, but for hidden files and those in `outputFolder`.
  static func all(in operands: [String], outputFolder: String) throws -> [BatchInput] {
    let skipped = Files.canonical(outputFolder)
    return try operands.flatMap { operand -> [BatchInput] in
      guard Files.isFolder(operand) else { return [BatchInput(path: operand, relative: Files.name(of: operand))] }
      let found = try Files.paths(below: operand) {
        Files.name(of: $0).hasPrefix(".") || Files.canonical($0) == skipped
      }
      .filter { suffixes.contains(Files.suffix(of: $0)) && !Files.name(of: $0).hasPrefix(".") }
      guard !found.isEmpty else { throw LaminaError("\(operand) has no scene, SVG, model or image in it") }
      return found.map { BatchInput(path: Files.join(operand, $0), relative: $0) }
    }
  }

  private init(path: String, relative: String) {
    let suffix = Files.suffix(of: relative)
    self.path = path
    name = relative.dropLast(suffix.isEmpty ? 0 : suffix.count + 1).split(separator: "/").map(String.init)
  }
}
