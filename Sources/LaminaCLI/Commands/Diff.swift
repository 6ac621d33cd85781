import Lamina

extension Command {
  static let diff = Command(
    name: "diff", usage: "A.png B.png [-o DIFF.png]", summary: "Compares two images, or two folders file by file.",
    operands: 2...2,
    options: [
      Option("--output", "DIFF.png", "A picture of the differences; for folders, a folder of them."),
      Option("--threshold", "T", "How unlike two pixels may look, from 0 to 1 (0)."),
      Option("--ignore-aa", nil, "Leaves out pixels that look like anti-aliasing."),
      Option("--max-pixels", "N", "How many pixels may differ (0)."),
      Option("--json", nil, "Prints one JSON object."), Drawing.limit, Option("--quiet", nil, "Prints nothing."),
    ]
  ) { arguments in
    let differ = try Differ(arguments)
    let (first, second, output) = (arguments.operands[0], arguments.operands[1], arguments.text("--output"))
    guard
      Files.isFolder(first) == Files.isFolder(second) || Files.kind(of: first) == nil || Files.kind(of: second) == nil
    else {
      throw LaminaError("\(first) and \(second) must both be files or both be folders")
    }
    let report =
      try Files.isFolder(first)
      ? differ.folders(first, second, output: output) : differ.files(first, second, output: output)
    if arguments.has("--json") || !arguments.has("--quiet") {
      let text = arguments.has("--json") ? "{\(report.json)}" : report.text
      if output == "-" { printError(text) } else { print(text) }
    }
    return report.matches ? 0 : 1
  }
}

private struct Differ {
  struct Report {
    var matches: Bool
    var text: String
    /// The members of an object.
    var json: String
  }

  private let tolerance: Tolerance
  private let limits: Limits

  init(_ arguments: Arguments) throws {
    tolerance = try Tolerance(
      threshold: arguments.number("--threshold", .fraction) ?? 0, ignoresAntialiasing: arguments.has("--ignore-aa"),
      maximumPixels: arguments.count("--max-pixels", atLeast: 0) ?? 0)
    limits = try Drawing.limits(arguments)
  }

  func files(_ first: String, _ second: String, output: String?, onlyIfDifferent: Bool = false) throws -> Report {
    let (a, b) = try (Image(contentsOfFile: first, limits: limits), Image(contentsOfFile: second, limits: limits))
    let comparison = ImageComparison(a, b, tolerance: tolerance)
    if let output, !(onlyIfDifferent && comparison.matches) {
      try comparison.picture(limits: limits).write(toFile: output)
    }
    let json = """
      "match": \(comparison.matches), "different_pixels": \(comparison.differentPixels), \
      "largest_difference": \(comparison.largestDifference), \
      "sizes": [[\(a.width), \(a.height)], [\(b.width), \(b.height)]]
      """
    return Report(matches: comparison.matches, text: comparison.description, json: json)
  }

  func folders(_ first: String, _ second: String, output: String?) throws -> Report {
    let (ours, theirs) = try (Set(images(in: first)), Set(images(in: second)))
    guard !ours.isEmpty || !theirs.isEmpty else {
      throw LaminaError("neither \(first) nor \(second) has a PNG or JPEG file")
    }
    let reports = try ours.union(theirs).sorted().map { name -> (name: String, report: Report) in
      guard ours.contains(name), theirs.contains(name) else {
        let folder = ours.contains(name) ? first : second
        return (
          name,
          Report(matches: false, text: "only in \(folder)", json: "\"match\": false, \"only_in\": \(literal(folder))")
        )
      }
      let picture = output.map { Files.join($0, Files.suffix(of: name) == "png" ? name : name + ".png") }
      return (
        name, try files(Files.join(first, name), Files.join(second, name), output: picture, onlyIfDifferent: true)
      )
    }
    let failures = reports.filter { !$0.report.matches }
    let entries = reports.map { "{\"name\": \(literal($0)), \($1.json)}" }
    return Report(
      matches: failures.isEmpty,
      text: (failures.map { "\($0): \($1.text)" } + ["\(failures.count) of \(reports.count) files differ"]).joined(
        separator: "\n"),
      json: "\"match\": \(failures.isEmpty), \"files\": [\(entries.joined(separator: ", "))]")
  }

  /// Links that lead back to a folder on the way down are not followed.
  private func images(in folder: String, above: [String] = []) throws -> [String] {
    guard case let real = Files.canonical(folder) ?? folder, !above.contains(real) else { return [] }
    return try Files.names(in: folder).flatMap { name in
      Files.isFolder(Files.join(folder, name))
        ? try images(in: Files.join(folder, name), above: above + [real]).map { name + "/" + $0 }
        : ["png", "jpg", "jpeg"].contains(Files.suffix(of: name)) ? [name] : []
    }
  }

  private func literal(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { scalar in
      scalar.value < 32 || scalar == "\"" || scalar == "\\"
        ? "\\u00" + String(scalar.value + 256, radix: 16).dropFirst() : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }
}
