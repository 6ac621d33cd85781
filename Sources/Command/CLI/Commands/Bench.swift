import Lamina
import LaminaCommand

extension Subcommand {
  static let bench = Subcommand(
    name: "bench", usage: "INPUT", summary: "Times drawing and encoding, and prints one JSON object.", operands: 1...1,
    options: [
      Option("--runs", "N", "How many frames the medians are of (5)."),
      Option("--no-culling", nil, "Also draws what opaque shapes hide."),
    ]
      + DrawingOptions.pictureOptions + DrawingOptions.fileOptions
  ) { arguments in
    try DrawingOptions(arguments).attempt { try measure($0, arguments: arguments) }
  }

  private static func measure(_ drawing: DrawingOptions, arguments: Arguments) throws -> Int32 {
    let input = arguments.operands[0]
    let runs = try arguments.count("--runs") ?? 5
    try drawing.rendering.limits.check(Double(runs), against: .frames, "\(runs) runs")
    let scene = drawing.adjusted(try Scene(contentsOfFile: input, options: drawing.reading))
    var options = drawing.rendering
    KernelChoice.shortfall.map(options.onWarning)
    options.cullsHidden = !arguments.has("--no-culling")

    // The first run of each warms up, and is not counted.
    var image = try naming(input) { try scene.render(scale: drawing.scale, time: drawing.time, options: options) }
    options.onWarning = { _ in }
    let render = try medianMilliseconds(runs: runs) {
      try scene.render(into: &image, scale: drawing.scale, time: drawing.time, options: options)
    }
    var png = try image.pngData(compression: options.compression, threads: options.threads)
    let encode = try medianMilliseconds(runs: runs) {
      png = try image.pngData(compression: options.compression, threads: options.threads)
    }
    print(
      """
      {"render_ms": \(render), "encode_ms": \(encode), "png_bytes": \(png.count), "threads": \(options.threadCount), \
      "kernels": "\(options.kernels.name)", "width": \(image.width), "height": \(image.height)}
      """)
    return 0
  }
}

private func medianMilliseconds(runs: Int, _ body: () throws -> Void) rethrows -> Double {
  let times = try (0..<runs).map { _ in try ContinuousClock().measure(body) / .microseconds(1) }.sorted()
  return ((times[(runs - 1) / 2] + times[runs / 2]) / 2).rounded() / 1000
}
