import Foundation
import LaminaCommand
import LaminaSupport
import Synchronization

/// Files that take long to make, by the hash of all that went into them. Each ends in a checksum, which the loader of a
/// library ignores.
final class BuildCache: Sendable {
  /// What is known of sources, and what the compiler said of them.
  static let outlines = BuildCache(name: "outlines", suffix: "json", filesKept: 20_000)
  static let objects = BuildCache(name: "objects", suffix: "o", filesKept: 5000)
  static let libraries = BuildCache(name: "previews", suffix: "so", filesKept: 100)

  private let folder: String
  private let suffix: String
  private let filesKept: Int
  private let filesStored = Atomic(0)

  private static let hashDigits = 16

  private init(name: String, suffix: String, filesKept: Int) {
    folder = Files.join(Toolchain.cache, name)
    self.suffix = suffix
    self.filesKept = filesKept
  }

  static func key(_ ingredients: [String]) -> String { hash(ingredients.map { Array($0.utf8)[...] }) }

  func path(for key: String) -> String { Files.join(folder, key + "." + suffix) }

  /// Without its checksum. Nil if it is missing or damaged.
  func contents(for key: String) -> [UInt8]? {
    guard let bytes = try? Self.bytes(of: path(for: key)) else { return nil }
    let contents = bytes.dropLast(Self.hashDigits)
    guard bytes.suffix(Self.hashDigits).elementsEqual(Self.hash([contents]).utf8) else { return nil }
    // What is in use is the last to be forgotten.
    utimes(path(for: key), nil)
    return Array(contents)
  }

  func contents(for key: String, making make: () throws -> [UInt8]) throws -> [UInt8] {
    if let contents = contents(for: key) { return contents }
    let made = try make()
    // Another run may have stored it meanwhile, and that run's sandbox would refuse a file that took its place.
    if let contents = contents(for: key) { return contents }
    try store(made, for: key)
    return made
  }

  func value<Value: Decodable>(for key: String) -> Value? {
    contents(for: key).flatMap { try? JSONDecoder().decode(Value.self, from: Data($0)) }
  }

  func store(value: some Encodable, for key: String) throws { try store(Array(JSONEncoder().encode(value)), for: key) }

  func store(_ contents: [UInt8], for key: String) throws {
    try Files.makeFolders(folder)
    // A server stores more and more.
    if filesStored.add(1, ordering: .relaxed).oldValue.isMultiple(of: filesKept / 4) { forgetOldest() }
    try OutputFile.write(contents + Self.hash([contents[...]]).utf8, to: path(for: key))
  }

  static func bytes(of path: String) throws -> [UInt8] {
    let file = try InputFile(regular: path)
    // It is not the user's, and may be written again.
    Inputs.remove(path)
    return try file.next(max(file.size, 1)) ?? []
  }

  private static func hash(_ parts: [ArraySlice<UInt8>]) -> String {
    var hasher = Hasher()
    for part in parts {
      hasher.combine(part.count)
      part.withUnsafeBytes { hasher.combine(bytes: $0) }
    }
    let digits = String(UInt(bitPattern: hasher.finalize()), radix: 16)
    return String(repeating: "0", count: hashDigits - digits.count) + digits
  }

  /// It leaves room, so that most runs need not look at the files' times.
  private func forgetOldest() {
    guard let names = try? Files.names(in: folder), names.count > filesKept else { return }
    let files = names.map { Files.join(folder, $0) }.map {
      (path: $0, time: Files.status(of: $0)?.modificationTime ?? 0)
    }
    for old in files.sorted(by: { $0.time > $1.time }).dropFirst(filesKept * 3 / 4) { Files.remove(old.path) }
  }
}
