import Lamina

/// Compares two folders file by file: pictures by their pixels, and all else by its bytes.
struct FolderDiffer {
  let pictures: PictureDiffer

  private static let pictureSuffixes = ["png", "apng", "jpg", "jpeg"]

  func compare(_ first: String, _ second: String, output: String?) throws -> DiffReport {
    // By their bytes: as strings, two spellings of "é" would be one name, and one of two files would be passed over.
    let ours = Set(try files(in: first).map { Array($0.utf8) })
    let theirs = Set(try files(in: second).map { Array($0.utf8) })
    guard !ours.isEmpty || !theirs.isEmpty else { throw LaminaError("neither \(first) nor \(second) has a file") }

    let reports = ours.union(theirs).sorted { $0.lexicographicallyPrecedes($1) }.map { bytes in
      let name = String(decoding: bytes, as: UTF8.self)
      guard ours.contains(bytes), theirs.contains(bytes) else {
        let folder = ours.contains(bytes) ? first : second
        return (
          name,
          DiffReport(matches: false, text: "only in \(folder)", members: [("only_in", DiffReport.literal(folder))])
        )
      }
      let picture = output.map { Files.join($0, Files.suffix(of: name) == "png" ? name : name + ".png") }
      return (name, compare(file: Files.join(first, name), with: Files.join(second, name), output: picture))
    }

    let failures = reports.filter { !$1.matches }
    let errors = failures.flatMap(\.1.errors)
    let summary =
      "\(failures.count - errors.count) of \(reports.count) files differ"
      + (errors.isEmpty ? "" : ", and \(errors.count) could not be compared")
    return DiffReport(
      matches: failures.isEmpty, text: (failures.map { "\($0): \($1.text)" } + [summary]).joined(separator: "\n"),
      members: [("files", "[\(reports.map { $1.json(name: $0) }.joined(separator: ", "))]")], errors: errors)
  }

  private func compare(file first: String, with second: String, output: String?) -> DiffReport {
    do {
      let files = try [first, second].map { Files.isFolder($0) ? try unlistable($0) : try InputFile(regular: $0) }
      var chunks = try files.map { try $0.next() }
      let arePictures = chunks.allSatisfy { ImageFormat(of: $0 ?? []) != nil && !WebPFile.isAnimated($0 ?? []) }
      if arePictures || Self.pictureSuffixes.contains(Files.suffix(of: first)) {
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

  /// Hidden files, such as those of git and Finder, count only if they are pictures. Links that lead back to a folder
  /// on the way down are not followed.
  private func files(in folder: String, isHidden: Bool = false, above: [String] = []) throws -> [String] {
    guard case let real = Files.canonical(folder) ?? folder, !above.contains(real) else { return [] }
    return try Files.names(in: folder, includingHidden: true).flatMap { name -> [String] in
      let path = Files.join(folder, name)
      let isHidden = isHidden || name.hasPrefix(".")
      if Files.isFolder(path), let inside = try? files(in: path, isHidden: isHidden, above: above + [real]) {
        return inside.map { name + "/" + $0 }
      }
      return !isHidden || Self.pictureSuffixes.contains(Files.suffix(of: name)) ? [name] : []
    }
  }
}
