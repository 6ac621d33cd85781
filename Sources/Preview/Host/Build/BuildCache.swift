import LaminaCommand
import LaminaSupport

/// Files that take long to make, by the hash of all that went into them. Each ends in a checksum, which the loader of a
/// library ignores.
struct BuildCache {
  private let folder: String
  private let suffix: String

  private static let filesKept = 200
  private static let hashDigits = 16

  init(name: String, suffix: String) {
    folder = Files.join(Toolchain.cache, name)
    self.suffix = suffix
  }

  /// The path of the file. If there is no whole one, `build` makes one in an empty folder, and returns its path.
  func file(madeOf ingredients: [String], build: (_ work: TemporaryFolder) throws -> String) throws -> String {
    let path = path(for: ingredients)
    if Self.use(path) == nil {
      try store(at: path) { work in try Self.bytes(of: build(work)) }
    }
    return path
  }

  func contents(madeOf ingredients: [String], build: () throws -> [UInt8]) throws -> [UInt8] {
    let path = path(for: ingredients)
    return try Self.use(path) ?? store(at: path) { _ in try build() }
  }

  private func path(for ingredients: [String]) -> String {
    Files.join(folder, Self.hash(ingredients.map { Array($0.utf8)[...] }) + "." + suffix)
  }

  @discardableResult
  private func store(at path: String, build: (_ work: TemporaryFolder) throws -> [UInt8]) throws -> [UInt8] {
    try Files.makeFolders(folder)
    let work = try TemporaryFolder(in: folder, prefix: Files.name(of: path) + ".")
    defer { withExtendedLifetime(work) {} }
    let contents = try build(work)
    let checked = work.path + "/checked"
    try OutputFile.write(contents + Self.hash([contents[...]]).utf8, to: checked)
    guard rename(checked, path) == 0 else { throw LaminaError.system("cannot write \(path)") }
    forgetOldest()
    return contents
  }

  /// The file without its checksum. Nil if it is missing or damaged.
  private static func use(_ path: String) -> [UInt8]? {
    guard let bytes = try? bytes(of: path) else { return nil }
    let contents = bytes.dropLast(hashDigits)
    guard bytes.suffix(hashDigits).elementsEqual(hash([contents]).utf8) else { return nil }
    // What is in use is the last to be forgotten.
    utimes(path, nil)
    return Array(contents)
  }

  private static func bytes(of path: String) throws -> [UInt8] {
    let file = try InputFile(regular: path)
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

  private func forgetOldest() {
    let files = ((try? Files.names(in: folder)) ?? []).map { Files.join(folder, $0) }.map {
      (path: $0, time: Files.status(of: $0)?.modificationTime ?? 0)
    }
    for old in files.sorted(by: { $0.time > $1.time }).dropFirst(Self.filesKept) { Files.remove(old.path) }
  }
}
