import Lamina

/// A file as it was and as it is. Either may be missing.
struct FilePair {
  let name: String
  let before, after: String
  var hasBefore = true
  var hasAfter = true
  /// The operand that has it, if only one does.
  var onlyIn: String?
  /// What a failed snapshot test has left, which is needless once its picture is accepted.
  var leftovers: [String] = []
}

/// What `diff` is to compare.
struct FilePairs {
  let all: [FilePair]
  let areOfFolders: Bool

  private static let failuresFolder = "__Failures__"
  private static let actualEnding = ".actual.png"

  /// With `mayBeNew`, the first operand need not exist yet.
  init(_ operands: [String], mayBeNew: Bool) throws {
    let first = operands[0]
    guard let second = operands.dropFirst().first else {
      guard Files.isFolder(first) else {
        throw LaminaError("usage: lamina diff BEFORE AFTER, or lamina diff FOLDER for snapshot tests")
      }
      all = try Self.failedSnapshots(below: first)
      areOfFolders = true
      return
    }
    let isNew = mayBeNew && first != "-" && Files.kind(of: first) == nil
    let bothExist = Files.kind(of: first) != nil && Files.kind(of: second) != nil
    guard Files.isFolder(first) == Files.isFolder(second) || !bothExist else {
      throw LaminaError("\(first) and \(second) must both be files or both be folders")
    }
    guard !mayBeNew || !operands.contains("-") else { throw LaminaError("--accept needs files, not standard input") }
    areOfFolders = Files.isFolder(isNew ? second : first)
    if !areOfFolders {
      all = [
        FilePair(
          name: Files.name(of: second), before: first, after: second, hasBefore: !isNew, onlyIn: isNew ? second : nil)
      ]
    } else if Files.canonical(second) == Files.canonical(first).map({ Files.join($0, Self.failuresFolder) }) {
      all = try Self.failedSnapshots(below: first)
    } else {
      all = try Self.pairs(in: first, isNew: isNew, and: second)
    }
  }

  /// Where the picture of a pair's differences goes, given `-o`.
  func picture(of pair: FilePair, in output: String?) -> String? {
    guard let output, pair.onlyIn == nil else { return nil }
    guard areOfFolders else { return output }
    return Files.join(output, Files.suffix(of: pair.name) == "png" ? pair.name : pair.name + ".png")
  }

  private static func pairs(in first: String, isNew: Bool, and second: String) throws -> [FilePair] {
    // By their bytes: as strings, two spellings of "é" would be one name, and one of two files would be passed over.
    let ours = isNew ? [] : Set(try files(in: first).map { Array($0.utf8) })
    let theirs = Set(try files(in: second).map { Array($0.utf8) })
    guard !ours.isEmpty || !theirs.isEmpty else { throw LaminaError("neither \(first) nor \(second) has a file") }
    return ours.union(theirs).sorted { $0.lexicographicallyPrecedes($1) }.map { bytes in
      let name = String(decoding: bytes, as: UTF8.self)
      let (hasBefore, hasAfter) = (ours.contains(bytes), theirs.contains(bytes))
      return FilePair(
        name: name, before: Files.join(first, name), after: Files.join(second, name), hasBefore: hasBefore,
        hasAfter: hasAfter, onlyIn: hasBefore && hasAfter ? nil : hasBefore ? first : second)
    }
  }

  /// Hidden files, such as those of git and Finder, count only if they are pictures.
  private static func files(in folder: String) throws -> [String] {
    try Files.paths(below: folder) { _ in false }.filter { path in
      ImageFormat(ofName: path) != nil || !path.split(separator: "/").contains { $0.hasPrefix(".") }
    }
  }

  /// `X/__Failures__/NAME.actual.png` is what a test drew in place of `X/NAME.png`.
  private static func failedSnapshots(below folder: String) throws -> [FilePair] {
    let root = Files.name(of: Files.canonical(folder) ?? "") == failuresFolder ? Files.join(folder, "..") : folder
    return try Files.paths(below: root) { Files.name(of: $0).hasPrefix(".") }.compactMap { path in
      var parts = path.dropLast(actualEnding.count).split(separator: "/")
      guard path.hasSuffix(actualEnding), let index = parts.firstIndex(where: { $0 == failuresFolder }) else {
        return nil
      }
      let stem = Files.join(root, parts.joined(separator: "/"))
      parts.remove(at: index)
      let name = parts.joined(separator: "/") + ".png"
      let hasBefore = Files.kind(of: Files.join(root, name)) != nil
      return FilePair(
        name: name, before: Files.join(root, name), after: stem + actualEnding, hasBefore: hasBefore,
        onlyIn: hasBefore ? nil : failuresFolder, leftovers: ["expected", "actual", "diff"].map { "\(stem).\($0).png" })
    }
  }
}
