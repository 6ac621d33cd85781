import Lamina

/// Compares files: pictures by their pixels, and all else by its bytes.
struct FileDiffer {
  let pictures: PictureDiffer

  /// Among folders, a file that cannot be read does not stop the rest.
  func compare(_ pairs: FilePairs, output: String?) throws -> [DiffOutcome] {
    try Threads.map(pairs.all.count) { index, _ in
      let pair = pairs.all[index]
      if let folder = pair.onlyIn {
        let report = DiffReport(
          matches: false, text: "only in \(folder)", members: [("only_in", DiffReport.literal(folder))])
        return DiffOutcome(pair: pair, report: report)
      }
      let picture = pairs.picture(of: pair, in: output)
      guard pairs.areOfFolders else {
        return DiffOutcome(pair: pair, report: try pictures.compare(pair.before, pair.after, output: picture))
      }
      return DiffOutcome(pair: pair, report: compare(file: pair.before, with: pair.after, output: picture))
    }
  }

  private func compare(file first: String, with second: String, output: String?) -> DiffReport {
    do {
      let files = try [first, second].map { Files.isFolder($0) ? try unlistable($0) : try InputFile(regular: $0) }
      var chunks = try files.map { try $0.next() }
      let arePictures = chunks.allSatisfy { ImageFormat(of: $0 ?? []) != nil && !WebPFile.isAnimated($0 ?? []) }
      if arePictures || [.png, .jpeg].contains(ImageFormat(ofName: first)) {
        return try pictures.compare(first, second, output: output, onlyIfDifferent: true)
      }
      while chunks[0] != nil, chunks[0] == chunks[1] { chunks = try files.map { try $0.next() } }
      return DiffReport(
        matches: chunks[0] == chunks[1],
        text: "the bytes differ; only PNG, JPEG and still WebP are compared by their pixels",
        members: [("compared", "\"bytes\"")])
    } catch {
      return DiffReport(
        matches: false, text: "not compared", members: [("error", DiffReport.literal("\(error)"))], errors: ["\(error)"]
      )
    }
  }

  /// A folder stands among the files only if it could not be listed. This throws the reason.
  private func unlistable(_ folder: String) throws -> InputFile {
    _ = try Files.names(in: folder)
    return try InputFile(regular: folder)
  }
}
