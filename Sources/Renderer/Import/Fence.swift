import LaminaSupport

/// The folders below which a document may read. The document may come from anyone, so nothing that it is told depends on
/// what lies outside.
struct Fence {
  enum Finding {
    case inside
    /// It would be inside, and is not there.
    case missing
    /// Whether it is there or not.
    case outside
  }

  /// With their links resolved.
  private let homes: [String]

  init(around folders: [String]) { homes = folders.compactMap(Files.canonical) }

  /// Follows a name from a folder, links too. An outside link to an inside file will not do, since an SVG that is reached
  /// through it would have an outside folder. Nor will a detour through an outside folder, which would tell if it exists.
  func find(_ name: String, from folder: String) -> Finding {
    guard !name.contains("\0"), var place = Files.canonical(name.hasPrefix("/") ? "/" : folder) else { return .outside }
    var comesFromInside = false
    for part in name.utf8.split(separator: UInt8(ascii: "/")).map({ String(decoding: $0, as: UTF8.self) }) {
      comesFromInside = holds(place)
      guard part != ".." || comesFromInside || homes.contains(where: { Self.holds($0, in: place) }) else {
        return .outside
      }
      let path = Files.join(place, part)
      guard let next = Files.canonical(path) else {
        return comesFromInside && Files.target(ofLink: path) == nil ? .missing : .outside
      }
      place = next
    }
    return comesFromInside && holds(place) ? .inside : .outside
  }

  private func holds(_ path: String) -> Bool { homes.contains { Self.holds(path, in: $0) } }

  /// By bytes, as the file system tells names apart.
  private static func holds(_ path: String, in folder: String) -> Bool {
    (path + "/").utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8)
  }
}
