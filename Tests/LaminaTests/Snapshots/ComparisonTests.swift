import LaminaTesting
import Testing

@Suite struct ComparisonTests {
  func dot(_ rgba: UInt8...) throws -> Image { try Image(width: 1, height: 1, rgba: rgba) }

  @Test func aMissingReferenceFailsUntilItIsRecorded() throws {
    let (folder, image) = (try Folder(), try dot(1, 2, 3, 4))
    #expect(
      failure { try assertSnapshot(image, named: "a", folder: folder.path, record: false) }.contains("does not exist"))
    #expect(try folder.names == ["__Failures__"])
    try assertSnapshot(image, named: "a", folder: folder.path, record: true)
    try assertSnapshot(image, named: "a", folder: folder.path, record: false)
    #expect(try Files.names(in: folder["__Failures__"]).isEmpty)
  }

  @Test func aMismatchWritesThreePicturesAndKeepsTheReference() throws {
    let folder = try Folder()
    try assertSnapshot(dot(9, 9, 9, 255), named: "a", folder: folder.path, record: true)
    #expect(
      failure { try assertSnapshot(dot(9, 9, 10, 255), named: "a", folder: folder.path, record: false) }.contains(
        "1 of 1 pixels"))
    let pictures = try ["a", "__Failures__/a.expected", "__Failures__/a.actual", "__Failures__/a.diff"].map {
      try Image(contentsOfFile: folder[$0 + ".png"])
    }
    #expect(try pictures == [dot(9, 9, 9, 255), dot(9, 9, 9, 255), dot(9, 9, 10, 255), dot(255, 0, 0, 255)])
  }

  /// A step of 26 in grey is 0.0985 on pixelmatch's scale.
  @Test func onlyAnOlderReferenceIsAllowedRounding() throws {
    let folder = try Folder()
    func passes(_ image: Image) -> Bool {
      failure { try assertSnapshot(image, named: "a", folder: folder.path, record: false) }.isEmpty
    }
    let recorded = try dot(100, 100, 100, 255)
    let tries = try [dot(101, 100, 100, 255), dot(102, 98, 100, 255), dot(103, 100, 100, 255)]
    try recorded.write(toFile: folder["a.png"])
    #expect(tries.map(passes) == [true, true, false])
    try assertSnapshot(recorded, named: "a", folder: folder.path, record: true)
    #expect(tries.map(passes) == [false, false, false] && passes(recorded))
  }

  @Test func theThresholdIsPixelmatchsAndAlphaCounts() throws {
    let (a, b) = try (dot(100, 100, 100, 255), dot(126, 126, 126, 255))
    #expect(ImageComparison(a, b, tolerance: Tolerance(threshold: 0.099)).matches)
    #expect(!ImageComparison(a, b, tolerance: Tolerance(threshold: 0.098)).matches)
    #expect(ImageComparison(a, b, tolerance: Tolerance(maximumPixels: 1)).matches)
    #expect(
      try !ImageComparison(dot(255, 255, 255, 255), dot(255, 255, 255, 0), tolerance: Tolerance(threshold: 0.5)).matches
    )
    #expect(try ImageComparison(dot(1, 2, 3, 0), dot(0, 0, 0, 0)).matches)
  }

  @Test func antialiasingMayBeIgnoredAndSizesMayNot() throws {
    func edge(_ shift: Double) throws -> Image { try draw(20, 20) { Color.black.offset(x: shift) } }
    let lenient = Tolerance(ignoresAntialiasing: true)
    #expect(try ImageComparison(edge(9.3), edge(9.6)).differentPixels == 20)
    #expect(try ImageComparison(edge(9.3), edge(9.6), tolerance: lenient).matches)
    #expect(try !ImageComparison(edge(9.3), edge(13.3), tolerance: lenient).matches)
    #expect(
      try !ImageComparison(edge(0), dot(0, 0, 0, 255), tolerance: Tolerance(threshold: 1, maximumPixels: 999)).matches)
  }
}
