import Lamina
import LaminaCommand
import LaminaDevices

extension Subcommand {
  static let preview = Subcommand(
    name: "preview", usage: "PATH... -o OUT",
    summary: "Draws the previews of Swift files, folders, a package or an Xcode project.",
    operands: 0...Int.max, options: PreviewOptions.all
  ) { arguments in
    if arguments.text("--device") == "list" { return listDevices() }
    guard !arguments.operands.isEmpty else { throw LaminaError("usage: lamina preview PATH... -o OUT") }
    try PreviewOptions(arguments).requireOutput()
    try handOver(arguments)
  }

  static let live = Subcommand(
    name: "live", usage: "PATH...",
    summary: "Serves a page on which a project's previews can be worked, and follow each save.",
    operands: 0...Int.max, options: PreviewOptions.live
  ) { arguments in
    if arguments.text("--device") == "list" { return listDevices() }
    guard !arguments.operands.isEmpty else { throw LaminaError("usage: lamina live PATH...") }
    _ = try arguments.count("--port", atLeast: 0, atMost: Int(UInt16.max))
    try handOver(arguments, after: [PreviewOptions.liveFlag])
  }

  static let mcp = Subcommand(
    name: "mcp", usage: "",
    summary: "Serves previews to a coding agent, by the Model Context Protocol on the standard streams.",
    operands: 0...0, options: PreviewOptions.mcp
  ) { arguments in
    try handOver(arguments, after: [PreviewOptions.mcpFlag])
  }

  private static func listDevices() -> Int32 {
    for model in DeviceModel.all { print(model.name) }
    return 0
  }

  /// Becomes the kit's program.
  private static func handOver(_ arguments: Arguments, after flags: [String] = []) throws -> Never {
    let options = try PreviewOptions(arguments)
    #if os(Linux)
      // If the caller ignores this signal, no child's status can be had.
      signal(SIGCHLD, SIG_DFL)
      let compiler = try options.drawing.withinTimeout(Toolchain.version)
      let program = try options.drawing.withinTimeout {
        try PreviewKit.program(
          compiler: compiler, mustBeOptimised: flags == [PreviewOptions.liveFlag], isQuiet: arguments.has("--quiet"))
      }
      setenv(Toolchain.versionVariable, compiler, 1)
      // The cache is keyed by hashes, which must be the same on every run.
      setenv("SWIFT_DETERMINISTIC_HASHING", "1", 1)
      execv(program, ([program] + flags + CommandLine.arguments.dropFirst(2)).map { strdup($0) } + [nil])
      throw LaminaError.system("cannot start \(program)")
    #else
      _ = options
      throw LaminaError("preview is for Linux; this system has a SwiftUI of its own")
    #endif
  }
}
