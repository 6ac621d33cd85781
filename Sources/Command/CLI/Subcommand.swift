import Lamina
import LaminaCommand

/// One of the commands. Parsing, help and completions all come from this table.
struct Subcommand: Sendable {
  let name: String
  let usage: String
  let summary: String
  let operands: ClosedRange<Int>
  let options: [Option]
  /// What help says after the options.
  var details: String?
  /// Returns the exit status.
  let action: @Sendable (Arguments) throws -> Int32

  static let all: [Subcommand] = [
    .preview, .live, .mcp, .render, .demo, .mockup, .isometric, .morph, .diff, .bench, .schema, .completions,
  ]

  static func run(_ words: [String]) throws -> Int32 {
    guard let first = words.first else { throw LaminaError("a command is needed\n\n" + overview) }
    if ["--version", "--help", "-h", "help"].contains(first) {
      print(
        first == "--version"
          ? "lamina \(laminaVersion)" : all.first { $0.name == words.dropFirst().first }?.help ?? overview)
      if first == "--version" { KernelChoice.shortfall.map(Warnings.print) }
      return 0
    }
    guard let command = all.first(where: { $0.name == first }) else {
      throw LaminaError("unknown command \(first.quoted)\(suggestion(for: first, among: all.map(\.name)))")
    }
    let arguments = try Arguments(Array(words.dropFirst()), options: command.options + [Option("--help", nil, "")])
    if arguments.has("--help") {
      print(command.help)
      return 0
    }
    guard command.operands.contains(arguments.operands.count) else {
      throw LaminaError("usage: lamina \(command.name) \(command.usage)")
    }
    return try command.action(arguments)
  }

  private static var overview: String {
    """
    Lamina draws SwiftUI previews, scenes, SVG files and mock-ups on the CPU, and writes PNG.

    \(table(all.map { ("lamina \($0.name) \($0.usage)", $0.summary) }))

    "lamina COMMAND --help" lists a command's options, and "lamina --version" gives the version.
    Exit status: 0 done, 1 the images differ (diff), 2 any error.
    """
  }

  private var help: String {
    let rows = options.map {
      ([$0.short.map { $0 + "," }, $0.name, $0.value].compactMap { $0 }.joined(separator: " "), $0.help)
    }
    return "usage: lamina \(name) \(usage)\n\n\(summary)" + (rows.isEmpty ? "" : "\n\n" + Self.table(rows))
      + (details.map { "\n\n" + $0 } ?? "")
  }

  static func table(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 }.joined(separator: "\n")
  }

  static let schema = Subcommand(
    name: "schema", usage: "", summary: "Prints the JSON Schema of scene files.", operands: 0...0, options: []
  ) { _ in
    print(SceneSchema.json)
    return 0
  }
}
