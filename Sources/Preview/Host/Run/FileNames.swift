/// What `{{name}}` stands for: a name for each preview that is visible, stays in its folder, and is no other's.
enum FileNames {
  /// It leaves room for the rest of OUT's name, within the 255 that file systems allow.
  private static let mostBytes = 200

  static func distinct(for names: [String]) -> [String] {
    var files = names.map(harmless)
    var taken: Set<String> = []
    // A name that is fit for a file keeps it. Some file systems take no notice of case.
    let unchanged = names.indices.filter { files[$0] == names[$0] }
    let changed = names.indices.filter { files[$0] != names[$0] }
    for index in unchanged + changed { files[index] = files[index].numbered { taken.insert($0.lowercased()).inserted } }
    return files
  }

  /// Names with different stems never get numbers for each other's sake.
  static func stem(of name: String) -> String { harmless(name).lowercased().replacing(/( \d+)+$/, with: "") }

  private static func harmless(_ name: String) -> String {
    var file = name.replacing(/[\/%\p{Control}]|^\.|^-$/.matchingSemantics(.unicodeScalar), with: "_")
    while file.utf8.count > mostBytes { file.unicodeScalars.removeLast() }
    return file
  }
}
