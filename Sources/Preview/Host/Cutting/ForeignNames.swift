import LaminaSupport

/// The types that a target gets from files which are not Swift.
enum ForeignNames {
  /// Each with the name of its file.
  static func all(in paths: [String]) -> [String: String] {
    Dictionary(paths.flatMap { path in names(in: path).map { ($0, Files.name(of: path)) } }) { first, _ in first }
  }

  private static func names(in path: String) -> [String] {
    switch Files.suffix(of: path) {
    case "mlmodel", "mlpackage":
      let model = String(Files.name(of: path).prefix { $0 != "." })
      return [model, model + "Input", model + "Output"]
    default:
      return text(of: path).matches(of: /@(?:implementation|interface|protocol)\s+(\w+)/).map { String($0.1) }
    }
  }

  private static func text(of path: String) -> String {
    String(decoding: (try? Files.readReferenced(path, limits: Limits())) ?? [], as: UTF8.self)
  }
}
