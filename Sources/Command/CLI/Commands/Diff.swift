import Lamina
import LaminaCommand

extension Subcommand {
  static let diff = Subcommand(
    name: "diff", usage: "BEFORE AFTER",
    summary:
      "Compares two images, or two folders file by file; given one folder, the snapshot tests that failed in it.",
    operands: 1...2,
    options: [
      Option("--output", "DIFF.png", "A picture of the differences; for folders, a folder of them."),
      Option("--threshold", "T", "How unlike two pixels may look, from 0 to 1 (0)."),
      Option("--ignore-aa", nil, "Leaves out pixels that look like anti-aliasing."),
      Option("--ignore", "X,Y,W,H", "Leaves out a rectangle of pixels; may be repeated."),
      Option("--max-pixels", "N", "How many pixels may differ, in each frame (0)."),
      Option("--max-percent", "P", "What share of the pixels may differ, if that is more (0)."),
      Option("--report", "FILE", "Writes one HTML page of what differs, worst first."),
      Option("--accept", nil, "Copies the pictures that differ or are new from AFTER to BEFORE."),
      Option("--json", nil, "Prints one JSON object."), DrawingOptions.limit, Option("--quiet", nil, "Prints nothing."),
    ]
  ) { arguments in
    let limits = try DrawingOptions.limits(arguments)
    let page = arguments.text("--report")
    let output = arguments.text("--output")
    let pairs = try FilePairs(arguments.operands, mayBeNew: arguments.has("--accept"))
    for pair in pairs.all where pair.onlyIn == nil || ImageFormat(ofName: pair.name) != nil {
      Inputs.add(pair.before)
      Inputs.add(pair.after)
    }
    try (pairs.all.compactMap { pairs.picture(of: $0, in: output) } + (page.map { [$0] } ?? [])).forEach(Inputs.check)
    let pictures = PictureDiffer(tolerance: try Tolerance(arguments), limits: limits, keepsPicture: page != nil)
    var outcomes = try FileDiffer(pictures: pictures).compare(pairs, output: output)
    // The page comes first, since it shows what accepting writes over.
    if let page {
      try ReviewPage(outcomes, title: arguments.operands.joined(separator: " → "), limits: limits).write(to: page)
    }
    if arguments.has("--accept") {
      for index in outcomes.indices { outcomes[index].accept(limits: limits) }
    }

    let report = pairs.areOfFolders ? DiffReport(summing: outcomes) : outcomes[0].report
    if arguments.has("--json") || !arguments.has("--quiet") {
      let text = arguments.has("--json") ? report.json : report.text
      if [output, page].contains(where: { $0.map(OutputTarget.isStandardOutput) == true }) {
        printError(text)
      } else {
        print(text)
      }
    }
    for error in report.errors { printError("lamina: \(error)") }
    return !report.errors.isEmpty ? 2 : outcomes.allSatisfy { $0.report.matches || $0.isAccepted } ? 0 : 1
  }
}

extension Tolerance {
  fileprivate init(_ arguments: Arguments) throws {
    try self.init(
      threshold: arguments.number("--threshold", .fraction) ?? 0, ignoresAntialiasing: arguments.has("--ignore-aa"),
      maximumPixels: arguments.count("--max-pixels", atLeast: 0) ?? 0)
    maximumPercent = try arguments.number("--max-percent", .percentage) ?? 0
    ignoredRegions = try arguments.texts("--ignore").map { text in
      let numbers = text.split(separator: ",", omittingEmptySubsequences: false).map {
        Int32($0.trimmed).map(Double.init)
      }
      guard numbers.count == 4, let x = numbers[0], let y = numbers[1], let width = numbers[2], let height = numbers[3],
        width >= 0, height >= 0
      else { throw LaminaError("--ignore: expected X,Y,W,H in whole pixels, found \(text.quoted)") }
      return Rect(x: x, y: y, width: width, height: height)
    }
  }
}
