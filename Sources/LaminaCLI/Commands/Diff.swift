import Lamina
import LaminaCommand

extension Command {
  static let diff = Command(
    name: "diff", usage: "A.png B.png [-o DIFF.png]", summary: "Compares two images, or two folders file by file.",
    operands: 2...2,
    options: [
      Option("--output", "DIFF.png", "A picture of the differences; for folders, a folder of them."),
      Option("--threshold", "T", "How unlike two pixels may look, from 0 to 1 (0)."),
      Option("--ignore-aa", nil, "Leaves out pixels that look like anti-aliasing."),
      Option("--max-pixels", "N", "How many pixels may differ, in each frame (0)."),
      Option("--json", nil, "Prints one JSON object."), Drawing.limit, Option("--quiet", nil, "Prints nothing."),
    ]
  ) { arguments in
    let tolerance = try Tolerance(
      threshold: arguments.number("--threshold", .fraction) ?? 0, ignoresAntialiasing: arguments.has("--ignore-aa"),
      maximumPixels: arguments.count("--max-pixels", atLeast: 0) ?? 0)
    let pictures = PictureDiffer(tolerance: tolerance, limits: try Drawing.limits(arguments))
    let first = arguments.operands[0]
    let second = arguments.operands[1]
    let output = arguments.text("--output")
    let bothExist = Files.kind(of: first) != nil && Files.kind(of: second) != nil
    guard Files.isFolder(first) == Files.isFolder(second) || !bothExist else {
      throw LaminaError("\(first) and \(second) must both be files or both be folders")
    }
    let report =
      try Files.isFolder(first)
      ? FolderDiffer(pictures: pictures).compare(first, second, output: output)
      : pictures.compare(first, second, output: output)
    if arguments.has("--json") || !arguments.has("--quiet") {
      let text = arguments.has("--json") ? report.json : report.text
      if output.map(OutputTarget.isStandardOutput) == true { printError(text) } else { print(text) }
    }
    for error in report.errors { printError("lamina: \(error)") }
    return !report.errors.isEmpty ? 2 : report.matches ? 0 : 1
  }
}
