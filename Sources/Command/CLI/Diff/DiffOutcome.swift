import Lamina

/// A pair of files, and how they compare.
struct DiffOutcome {
  let pair: FilePair
  var report: DiffReport
  private(set) var isAccepted = false

  init(pair: FilePair, report: DiffReport) {
    self.pair = pair
    self.report = report
  }

  /// Puts a picture that differs, or is new, in the place of the old one. Nothing else is changed, and nothing removed.
  mutating func accept(limits: Limits) {
    let isPicture = report.share != nil || ImageFormat(ofName: pair.after) != nil
    guard !report.matches, report.errors.isEmpty, pair.hasAfter, isPicture else { return }
    do {
      let bytes = try replacement(limits: limits)
      Inputs.remove(pair.before)
      try OutputFile.write(bytes, to: pair.before)
      for path in pair.leftovers { unlink(path) }
      isAccepted = true
      report.text += "; accepted"
      report.members.append(("accepted", "true"))
    } catch {
      report.errors.append("\(error)")
    }
  }

  /// A new picture has not been decoded yet, and a damaged one must not become a reference.
  private func replacement(limits: Limits) throws -> [UInt8] {
    let bytes = try Files.readReferenced(pair.after, limits: limits)
    let image = try naming(pair.after) { try Image(data: bytes, limits: limits) }
    guard let wanted = ImageFormat(ofName: pair.before), wanted != ImageFormat(ofName: pair.after),
      wanted != ImageFormat(of: bytes)
    else { return bytes }
    guard wanted == .png else {
      throw LaminaError("\(pair.before) cannot hold the very pixels of \(pair.after), which is of another format")
    }
    return try image.pngData()
  }
}

extension DiffReport {
  init(summing outcomes: [DiffOutcome]) {
    let failures = outcomes.filter { !$0.report.matches }
    let errors = failures.flatMap(\.report.errors)
    let accepted = failures.count(where: \.isAccepted)
    let summary =
      "\(failures.count - errors.count) of \(outcomes.count) files differ"
      + (errors.isEmpty ? "" : ", and \(errors.count) could not be compared")
      + (accepted > 0 ? "; \(accepted) accepted" : "")
    let lines =
      failures.map { "\($0.pair.name): \($0.report.text)" } + [
        outcomes.isEmpty ? "no snapshot test has failed here" : summary
      ]
    self.init(
      matches: failures.isEmpty, text: lines.joined(separator: "\n"),
      members: [("files", "[\(outcomes.map { $0.report.json(name: $0.pair.name) }.joined(separator: ", "))]")],
      errors: errors)
  }
}
