import Lamina
import LaminaCommand
import LaminaDemos

extension Subcommand {
  static let render = Subcommand(
    name: "render", usage: "INPUT... -o OUT",
    summary: "Draws scenes, SVG files, models, images or folders of them; - is standard input.",
    operands: 1...Int.max,
    options: DrawingOptions.options + DrawingOptions.fileOptions + [
      Option(
        "--data", "ROWS", "Draws a scene for each row of a CSV, JSON or JSON Lines file; OUT may have {{column}}."),
      Option("--shard", "K/N", "Draws only the Kth of N even shares of the rows or files."),
      Option("--watch", nil, "Draws again whenever the input or a file that it uses changes."),
    ],
    details:
      "For many pictures, OUT has {{name}}, {{width}}, {{height}} or {{scale}}, and a size is a list: --width 24,48."
  ) { arguments in
    let drawing = try DrawingOptions(arguments, takesSeveralSizes: true)
    let input = arguments.operands[0]
    func render(_ drawing: DrawingOptions) throws -> Int32 {
      try BatchRun.isWanted(by: arguments, drawing: drawing)
        ? BatchRun(arguments, drawing: drawing).run()
        : drawing.write(input) { try Scene(contentsOfFile: input, options: $0) }
    }
    guard arguments.has("--watch") else { return try render(drawing) }
    guard !(arguments.operands + arguments.texts("--data")).contains("-"), let output = arguments.text("--output"),
      output != "-", Files.canonical(output) ?? "" != Files.canonical(input)
    else {
      throw LaminaError("--watch needs an input file, and another file as -o OUT")
    }
    FileWatcher.redraw(output, isQuiet: arguments.has("--quiet")) { watcher in
      var watched = drawing
      watched.reading.onRead = { watcher.add($0) }
      for operand in arguments.operands { watcher.add(operand) }
      return try render(watched) == 0
    }
  }

  static let demo = Subcommand(
    name: "demo", usage: "[NAME] -o OUT", summary: "Draws a built-in scene; without NAME, lists them.", operands: 0...1,
    options: DrawingOptions.options
  ) { arguments in
    guard let name = arguments.operands.first else {
      print(table(Demo.all.map { ($0.name, $0.summary) }))
      return 0
    }
    guard let demo = Demo.all.first(where: { $0.name == name }) else {
      throw LaminaError("unknown demo \(name.quoted)\(suggestion(for: name, among: Demo.all.map(\.name)))")
    }
    let drawing = try DrawingOptions(arguments)
    return try drawing.write(name) { try demo.scene(warn: $0.onWarning) }
  }

  static let morph = Subcommand(
    name: "morph", usage: "A.svg B.svg... -o OUT", summary: "Morphs each icon into the next.", operands: 2...Int.max,
    options: DrawingOptions.options + [
      Option("--duration", "SECONDS", "From the first icon to the last (1)."),
      Option("--easing", "EASING", "A CSS timing function or spring(response, dampingFraction) (ease-in-out)."),
      Option("--autoreverse", nil, "Takes as long again to morph back, so that the animation loops."),
      DrawingOptions.outsideFiles, DrawingOptions.color,
    ]
  ) { arguments in
    let drawing = try DrawingOptions(arguments)
    return try drawing.write(arguments.operands[0]) { reading in
      try Scene(
        morphing: arguments.operands.map { try SVG(contentsOfFile: $0, options: reading) },
        duration: arguments.number("--duration", .positive) ?? 1,
        easing: arguments.parsed("--easing", Easing.init(css:)) ?? .easeInOut,
        autoreverses: arguments.has("--autoreverse"))
    }
  }
}
