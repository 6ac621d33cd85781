import LaminaCommand
import LaminaSupport

/// Makes one library of the excerpts of a target's modules, unless the cache has it.
struct Compiler {
  struct Failure: Error { let errors: [Diagnostic] }

  let target: PreviewTarget
  let onProgress: @Sendable (Int, Int) -> Void

  /// The names by which the library tells where the records of its types start and stop. A plain alias of the
  /// linker's own names would be hidden, as they are.
  static let typeBounds = ["start", "stop"].map {
    (name: "lamina_types_\($0)", value: "__\($0)_swift5_type_metadata+0")
  }

  /// Each excerpt comes after those that it imports.
  func library(of excerpts: [Excerpt]) throws -> String {
    let key = BuildCache.key(excerpts.map(\.key))
    _ = try BuildCache.libraries.contents(for: key) {
      let work = try TemporaryFolder()
      defer { withExtendedLifetime(work) {} }
      let compilers = excerpts.map { ModuleCompiler(excerpt: $0, target: target, work: work, onProgress: onProgress) }
      for compiler in compilers {
        guard let errors = compiler.knownErrors else { break }
        guard errors.isEmpty else { throw Failure(errors: errors) }
      }
      var objects = try Framework.install(target.frameworks, in: work.path)
      for (index, compiler) in compilers.enumerated() {
        objects += try compiler.objects()
        if index < compilers.count - 1 { try compiler.emitModule() }
      }
      return try link(objects, to: work.path + "/preview.so")
    }
    return BuildCache.libraries.path(for: key)
  }

  /// The kit's modules, and most of the toolchain's, are in the program that loads the library. These are the others.
  private static let libraries = [
    "swiftSwiftOnoneSupport", "swiftRegexBuilder", "swiftDistributed", "FoundationXML", "FoundationNetworking", "m",
    "c",
  ]

  #if arch(x86_64)
    private static let architecture = "x86_64"
  #else
    private static let architecture = "aarch64"
  #endif

  /// Through `swiftc`, the same would take ten times as long.
  private func link(_ objects: [String], to library: String) throws -> [UInt8] {
    let runtime = try Kit.resources() + "/linux"
    let symbols = Self.typeBounds.map { "--defsym=\($0.name)=\($0.value)" } + ["--defsym=__dso_handle=__ehdr_start"]
    let options = ["-shared", "--hash-style=gnu", "--eh-frame-hdr", "-L", runtime, "-rpath", runtime]
    // The picture's clock reaches the libraries that name Swift's core.
    let libraries = ["-lswiftCore", "--as-needed"] + Self.libraries.map { "-l" + $0 }
    let inputs = ["\(runtime)/\(Self.architecture)/swiftrt.o"] + objects + libraries
    let outcome = try Toolchain.run("ld.gold", options + symbols + inputs + ["-o", library])
    guard outcome.succeeded else { throw Failure(errors: [.crash(saying: outcome.lines, inFile: nil, of: target)]) }
    return try BuildCache.bytes(of: library)
  }
}
