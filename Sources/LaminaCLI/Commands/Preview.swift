import Lamina
import LaminaCommand

extension Command {
  static let preview = Command(
    name: "preview", usage: "FILE.swift... -o OUT",
    summary: "Compiles and runs SwiftUI or UIKit source, and draws a preview.",
    operands: 1...Int.max, options: PreviewOptions.all
  ) { arguments in
    _ = try PreviewOptions(arguments)
    let program = try PreviewKit.folder(isQuiet: arguments.has("--quiet")) + "/" + PreviewKit.product
    // The order of a set or a dictionary must be the same on every run.
    setenv("SWIFT_DETERMINISTIC_HASHING", "1", 1)
    execv(program, ([program] + CommandLine.arguments.dropFirst(2)).map { strdup($0) } + [nil])
    throw LaminaError.system("cannot start \(program)")
  }
}

/// The SwiftUI modules and the program that runs previews. They need Foundation and must match the user's compiler, so
/// they are no part of this command, and are built on first use.
private enum PreviewKit {
  static let product = "lamina-preview"

  static func folder(isQuiet: Bool) throws -> String {
    #if !os(Linux)
      throw LaminaError("preview is for Linux; this system has a SwiftUI of its own")
    #else
      let compiler = try Toolchain.path(of: "swiftc")
      if let built = environmentVariable("LAMINA_PREVIEW_KIT") { return built }
      let (package, scratch) = try locate()
      let sources =
        try [package + "/Package.swift", Files.canonical(compiler) ?? compiler]
        + Toolchain.contents(of: package + "/Sources")
      let stamp = Array(sources.map { "\($0) \(Files.version(of: $0))\n" }.joined().utf8)
      let folder = scratch + "/release"
      guard (try? Files.read(folder + "/preview.stamp", limits: Limits())) != stamp else { return folder }
      if !isQuiet { printError("lamina: building the SwiftUI modules; the first time takes a few minutes") }
      try Toolchain.run(
        "swift",
        ["build", "--package-path", package, "--scratch-path", scratch, "-c", "release", "--product", product],
        failure: "the SwiftUI modules could not be built; they need Swift 6.2 or later, libpng-dev and zlib1g-dev")
      try OutputFile.write(stamp, to: folder + "/preview.stamp")
      return folder
    #endif
  }

  /// The package that was installed with the command, or else the checkout that it was built in.
  private static func locate() throws -> (package: String, scratch: String) {
    func hasSources(_ folder: String) -> Bool { Files.isFolder(folder + "/Sources/LaminaUI") }
    let folders = Array(
      sequence(first: Files.folder(of: Toolchain.ownProgram)) { $0 == "/" ? nil : Files.folder(of: $0) }.prefix(8))
    let installed = Files.folder(of: folders[0]) + "/share/lamina"
    if hasSources(installed) { return (installed, Toolchain.cache + "/kit") }
    guard let checkout = folders.first(where: hasSources) else {
      throw LaminaError(
        "preview needs Lamina's sources in \(installed); scripts/install puts them there", kind: .missingDependency)
    }
    return (checkout, checkout + "/.build")
  }
}
