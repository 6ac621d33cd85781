import Lamina

/// The SwiftUI modules and the program that runs previews. They need Foundation and must match the user's compiler, so
/// they are no part of the command, and are built on first use. Optimising them takes five times as long, so the first
/// kit is a quick one, which serves until an optimised one is asked for.
package struct PreviewKit {
  private let package, scratch: String
  /// Whether `scratch` holds nothing else. A checkout's is its developer's too.
  private let ownsScratch: Bool
  private let isQuiet: Bool
  private var folder: String { scratch + "/release" }
  private var stampFile: String { folder + "/preview.stamp" }
  /// It holds the version of a program that was not optimised.
  private var quickFile: String { folder + "/preview.quick" }

  private static let host = "lamina-preview"
  package static let parser = "lamina-parser"
  package static let macros = "LaminaMacros-tool"
  /// The variable in which the command tells the kit's program where Lamina's sources are.
  package static let packageVariable = "LAMINA_PREVIEW_PACKAGE"
  /// The manifest reads it.
  private static let quickVariable = "LAMINA_QUICK_KIT"
  package static let programs = [host, parser, macros]

  /// The kit's program, which is built if it is missing, damaged, or from other sources or another compiler.
  package static func program(compiler: String, mustBeOptimised: Bool, isQuiet: Bool) throws -> String {
    let kit = try PreviewKit(isQuiet: isQuiet)
    setenv(packageVariable, kit.package, 1)
    if let built = environmentVariable("LAMINA_PREVIEW_KIT") { return built + "/" + host }
    let origin = try compiler + kit.sourceVersions()
    var serves: Bool { kit.isBuilt(from: origin) && !(mustBeOptimised && kit.isQuick) }
    if !serves {
      let work = mustBeOptimised && kit.isQuick ? "optimising" : "building"
      if !isQuiet { printError("lamina: \(work) the SwiftUI modules; the first time takes a few minutes") }
      try kit.whileAlone {
        guard !serves else { return }
        try kit.build(from: origin, quickly: !mustBeOptimised && (kit.isQuick || kit.hostVersion.isEmpty))
      }
    }
    return kit.folder + "/" + host
  }

  /// The package that was installed with the command, or else the checkout that it was built in.
  private init(isQuiet: Bool) throws {
    self.isQuiet = isQuiet
    func hasSources(_ folder: String) -> Bool { Files.isFolder(folder + "/Sources/Apple") }
    let folders = Array(
      sequence(first: Files.folder(of: Toolchain.ownProgram)) { $0 == "/" ? nil : Files.folder(of: $0) }.prefix(8))
    let installed = Files.folder(of: folders[0]) + "/share/lamina"
    guard let package = ([installed] + folders).first(where: hasSources) else {
      throw LaminaError(
        "preview needs Lamina's sources in \(installed); scripts/install puts them there", kind: .missingDependency)
    }
    self.package = package
    ownsScratch = package == installed
    scratch = ownsScratch ? Toolchain.cache + "/kit" : package + "/.build"
  }

  /// The compiler's own file is among them, since the program finds Swift's libraries beside it.
  private func sourceVersions() throws -> String {
    let compiler = try Toolchain.frontend().map { [$0] } ?? []
    return try Self.versions(of: compiler + [package + "/Package.swift"] + Files.contents(of: package + "/Sources"))
  }

  private static func versions(of paths: [String]) -> String {
    paths.map { $0 + " " + Files.versionText(of: $0) + "\n" }.joined()
  }

  private var hostVersion: [UInt8] { Array(Files.versionText(of: folder + "/" + Self.host).utf8) }
  private var isQuick: Bool { (try? Files.readReferenced(quickFile, limits: Limits())) == hostVersion }

  /// It also tells of each file that previews use, so that damage to one is seen.
  private func stamp(for origin: String) -> [UInt8] {
    let parts = Self.programs + ["CCPU", "CPNG", "CTime"].map { "\($0).build/module.modulemap" }
    let modules = (try? Files.contents(of: folder + "/Modules")) ?? []
    return Array((origin + Self.versions(of: parts.map { Files.join(folder, $0) } + modules)).utf8)
  }

  private func isBuilt(from origin: String) -> Bool {
    (try? Files.readReferenced(stampFile, limits: Limits())) == stamp(for: origin)
  }

  private func build(from origin: String, quickly: Bool) throws {
    let hasRemains = Files.isFolder(scratch)
    // SwiftPM makes a changed product again, but it writes the module maps only along with its plan.
    for file in [stampFile, scratch + "/release.yaml"] { Files.remove(file) }
    var outcome = try buildProducts(quickly: quickly)
    if !outcome.succeeded, hasRemains, ownsScratch {
      Files.remove(scratch)
      outcome = try buildProducts(quickly: quickly)
    }
    try outcome.checked(
      failure: "the SwiftUI modules could not be built; they need Swift 6.2 or later, libpng-dev and zlib1g-dev")
    try OutputFile.write(stamp(for: origin), to: stampFile)
  }

  /// SwiftPM builds one product at a time. The macros come with the host.
  private func buildProducts(quickly: Bool) throws -> Toolchain.Outcome {
    let arguments = ["build", "--package-path", package, "--scratch-path", scratch, "-c", "release", "--product"]
    if quickly { setenv(Self.quickVariable, "1", 1) }
    defer {
      unsetenv(Self.quickVariable)
      Progress.clear()
    }
    func build(_ product: String) throws -> Toolchain.Outcome {
      try Toolchain.run(
        "swift", arguments + [product],
        onLine: { line in
          // Such as "[12/19] Compiling UIKit UIView.swift". The total grows as it goes, so it would mislead.
          let words = line.split(separator: " ")
          if !isQuiet, words.count > 2, words[1] == "Compiling" { Progress.show("building \(words[2])") }
        })
    }
    let outcome = try build(Self.host)
    if quickly, outcome.succeeded {
      // It has been read, and no input is ever replaced.
      Files.remove(quickFile)
      try OutputFile.write(hostVersion, to: quickFile)
    }
    return outcome.succeeded ? try build(Self.parser) : outcome
  }

  /// Waits for any other command that is building. SwiftPM's own lock lies in `TMPDIR`, of which each build has its own.
  private func whileAlone(_ body: () throws -> Void) throws {
    let parent = Files.folder(of: scratch)
    try Files.makeFolders(parent)
    let lock = open(parent, O_RDONLY | O_CLOEXEC)
    guard lock >= 0 else { throw LaminaError.system("cannot open \(parent)") }
    defer { close(lock) }
    while flock(lock, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
      try Job.current.check()
      usleep(100_000)
    }
    try body()
  }
}
