import LaminaCommand
import LaminaSupport

/// Compiled previews, by the hash of all that went into them. Each file ends in a checksum, which the loader ignores.
struct LibraryCache {
  private let folder = Toolchain.cache + "/previews"

  private static let librariesKept = 200
  private static let hashDigits = 16

  /// The path of the library. If there is no whole one, `build` makes one in an empty folder, and returns its path.
  func library(madeOf ingredients: [String], build: (_ work: TemporaryFolder) throws -> String) throws -> String {
    let name = Self.hash(ingredients.map { Array($0.utf8)[...] }) + ".so"
    let library = Files.join(folder, name)
    if Self.isWhole(library) {
      // What is in use is the last to be forgotten.
      utimes(library, nil)
      return library
    }
    try Files.makeFolders(folder)
    let work = try TemporaryFolder(in: folder, prefix: name + ".")
    defer { withExtendedLifetime(work) {} }
    let built = try build(work)
    let bytes = try Self.bytes(of: built)
    try OutputFile.write(bytes + Self.hash([bytes[...]]).utf8, to: built + ".checked")
    guard rename(built + ".checked", library) == 0 else { throw LaminaError.system("cannot write \(library)") }
    forgetOldest()
    return library
  }

  private static func isWhole(_ library: String) -> Bool {
    guard let bytes = try? bytes(of: library) else { return false }
    return bytes.suffix(hashDigits).elementsEqual(hash([bytes.dropLast(hashDigits)]).utf8)
  }

  private static func bytes(of library: String) throws -> [UInt8] {
    let file = try InputFile(regular: library)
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
    let libraries = ((try? Files.names(in: folder)) ?? []).map { Files.join(folder, $0) }.map {
      (path: $0, time: Files.status(of: $0)?.modificationTime ?? 0)
    }
    for old in libraries.sorted(by: { $0.time > $1.time }).dropFirst(Self.librariesKept) { Files.remove(old.path) }
  }
}
