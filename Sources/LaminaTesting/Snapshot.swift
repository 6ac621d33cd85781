@_exported import Lamina

/// Why a picture failed its snapshot test.
public struct SnapshotFailure: Error, CustomStringConvertible, Sendable {
  /// The assertion's file and line, what differs, and where the pictures are.
  public let description: String
}

/// Throws unless an image matches its reference picture, so it serves Swift Testing and XCTest alike.
///
/// The reference is `NAME.png` in `folder`, which by default is `__Snapshots__` beside the calling file. A missing one
/// fails. A mismatch writes the expected, actual and diff pictures to `__Failures__` in that folder. References change
/// only when `record` is true, which by default is when `LAMINA_RECORD=1` is set.
public func assertSnapshot(
  _ image: Image, named name: String, tolerance: Tolerance = .exact, folder: String? = nil, record: Bool? = nil,
  file: String = #filePath, line: Int = #line
) throws {
  try Snapshot(named: name, folder: folder, file: file, line: line).check(image, tolerance: tolerance, record: record)
}

/// Draws a scene, and throws unless it matches its reference picture.
public func assertSnapshot(
  _ scene: Scene, named name: String, scale: Double = 1, time: Double = 0, tolerance: Tolerance = .exact,
  folder: String? = nil, record: Bool? = nil, file: String = #filePath, line: Int = #line
) throws {
  try Snapshot(named: name, folder: folder, file: file, line: line)
    .check(scene.render(scale: scale, time: time), tolerance: tolerance, record: record)
}

/// The files of one assertion.
private struct Snapshot {
  private let name, folder, place: String

  init(named name: String, folder: String?, file: String, line: Int) {
    self.name = name
    self.folder = folder ?? Files.folder(of: file) + "/__Snapshots__"
    place = "\(file):\(line): "
  }

  func check(_ image: Image, tolerance: Tolerance, record: Bool?) throws {
    let reference = "\(folder)/\(name).png"
    let report = "\(folder)/__Failures__/\(name)"
    for kind in ["expected", "actual", "diff"] { unlink("\(report).\(kind).png") }
    if record ?? (environmentVariable("LAMINA_RECORD") == "1") {
      // A file that still holds the same pixels is left alone, so that version control sees no change.
      let old = try? Reference(path: reference)
      if old?.image != image || old?.isCurrent != true {
        try OutputFile.write(PixelRevision.stampedPNG(of: image), to: reference)
      }
      return
    }
    func failure(_ message: String) throws -> SnapshotFailure {
      // Stamped, so that a copy of it is a whole reference.
      try OutputFile.write(PixelRevision.stampedPNG(of: image), to: report + ".actual.png")
      return SnapshotFailure(
        description: "\(place)\(message) To review all: lamina diff '\(folder)' --report review.html")
    }
    guard Files.kind(of: reference) != nil else {
      throw try failure(
        "\(reference) does not exist. Look at \(report).actual.png, and record it with LAMINA_RECORD=1.")
    }
    let expected = try Reference(path: reference)
    let comparison = ImageComparison(try expected.rounded(toward: image), image, tolerance: tolerance)
    guard !comparison.matches else { return }
    try expected.image.write(toFile: report + ".expected.png")
    try comparison.picture().write(toFile: report + ".diff.png")
    throw try failure(
      "\(name): \(comparison). See \(report).{expected,actual,diff}.png, or record with LAMINA_RECORD=1.")
  }
}
