import LaminaSupport

/// Fonts that are found by name. It never changes, and is told by identity.
package final class FontCollection: Hashable, Sendable {
  let faces: [FontFace]
  private let byName: [String: [FontFace]]
  /// In the order in which they came, with those for emoji last.
  let families: [String]

  package init(_ faces: [FontFace]) {
    self.faces = faces
    var byName: [String: [FontFace]] = [:]
    for face in faces {
      for name in Set(face.names.map { $0.lowercased() }) { byName[name, default: []].append(face) }
    }
    self.byName = byName
    var seen: Set<String> = []
    let ordered = faces.filter { !$0.hasColor } + faces.filter(\.hasColor)
    families = ordered.compactMap(\.names.first).filter { seen.insert($0).inserted }
  }

  /// Those of a family that suit a font best. A web font often has several, each with some of the characters.
  func faces(of family: String, for font: Font) -> [FontFace] {
    let members = byName[family.lowercased()] ?? []
    guard let least = members.map({ $0.distance(from: font) }).min(by: <) else { return [] }
    return members.filter { $0.distance(from: font) == least }
  }

  /// The family that stands for a generic one, or for one that is missing.
  func family(like generic: String?) -> String? {
    func first(with part: String, without others: String...) -> String? {
      families.first { name in
        name.lowercased().has(part: part) && !others.contains(where: name.lowercased().has(part:))
      }
    }
    let named =
      switch generic {
      case "monospace", "mono": first(with: "mono")
      case "serif": first(with: "serif", without: "sans")
      default: first(with: "", without: "mono", "serif")
      }
    return named ?? families.first
  }

  package static func == (a: FontCollection, b: FontCollection) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
