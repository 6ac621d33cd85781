import Lamina

/// Compares two picture files: every frame, and how the frames are timed.
struct PictureDiffer {
  let tolerance: Tolerance
  let limits: Limits
  /// Whether a report of a difference holds its picture.
  let keepsPicture: Bool

  /// A picture file as frames. A still has one.
  private struct Reel {
    /// What a program that does not animate shows. It need not be one of the frames.
    let poster: Image
    private let path: String
    private var animation: APNGReader?

    var frameCount: Int { animation?.frameCount ?? 1 }
    var plays: Int { animation?.plays ?? 0 }
    var isAnimated: Bool { animation != nil }

    init(_ path: String, bytes: [UInt8], poster: Image, limits: Limits) throws {
      guard !WebPFile.isAnimated(bytes) else {
        throw LaminaError("\(path): the frames of an animated WebP cannot be compared", kind: .unsupportedFormat)
      }
      self.path = path
      self.poster = poster
      animation = try naming(path) { try APNGReader(bytes, limits: limits) }
    }

    mutating func next() throws -> (image: Image, seconds: Double) {
      let path = path
      return try naming(path) { try animation?.next() } ?? (poster, 0)
    }
  }

  func compare(_ first: String, _ second: String, output: String?, onlyIfDifferent: Bool = false) throws -> DiffReport {
    let paths = [first, second]
    let files = try paths.map { try Files.read($0, limits: limits) }
    let areTwins = files[0] == files[1]
    if areTwins, output == nil || onlyIfDifferent, let report = report(onTwinsOf: files[0]) { return report }

    let posters = try Threads.map(areTwins ? 1 : 2) { index, _ in
      try naming(paths[index]) { try Image(data: files[index], limits: limits) }
    }
    var ours = try Reel(first, bytes: files[0], poster: posters[0], limits: limits)
    var theirs = try Reel(second, bytes: files[1], poster: posters[areTwins ? 0 : 1], limits: limits)
    var worst = ImageComparison(ours.poster, theirs.poster, tolerance: tolerance)
    var report = DiffReport(matches: worst.matches, text: worst.description)
    var largestDifference = worst.largestDifference

    if ours.isAnimated || theirs.isAnimated {
      var differing: [Int] = []
      var worstFrame: Int?
      var mistimed: Int?
      for frame in 0..<min(ours.frameCount, theirs.frameCount) {
        let (image, seconds) = try ours.next()
        let (otherImage, otherSeconds) = try theirs.next()
        let comparison = ImageComparison(image, otherImage, tolerance: tolerance)
        largestDifference = max(largestDifference, comparison.largestDifference)
        if !comparison.matches { differing.append(frame) }
        if seconds != otherSeconds { mistimed = mistimed ?? frame }
        if comparison.differentPixels > worst.differentPixels {
          worst = comparison
          worstFrame = frame
        }
      }
      var faults = timingFaults(ours, theirs, firstMistimed: mistimed)
      if let first = differing.first {
        faults.append("\(differing.count) of the frames differ; in frame \(worstFrame ?? first), \(worst)")
      } else if !worst.matches {
        faults.append("in the poster for programs that do not animate, \(worst)")
      }
      report.matches = faults.isEmpty
      report.text = faults.isEmpty ? "all \(ours.frameCount) frames match" : faults.joined(separator: "; ")
      report.members = Self.members(frames: [ours.frameCount, theirs.frameCount], differing: differing)
    }

    let sizes = [ours.poster, theirs.poster].map { [$0.width, $0.height] }
    report.members =
      Self.members(pixels: worst.differentPixels, largest: largestDifference, sizes: sizes) + report.members
    report.share = worst.differentShare
    let output = onlyIfDifferent && report.matches ? nil : output
    guard output != nil || (keepsPicture && !report.matches) else { return report }
    let picture = try worst.picture(limits: limits).pngData()
    if let output { try OutputFile.write(picture, to: output) }
    if keepsPicture { report.picture = picture }
    return report
  }

  /// Two PNG files with the same bytes match. Nil if they may be damaged, which decoding will tell.
  private func report(onTwinsOf file: [UInt8]) -> DiffReport? {
    guard let (width, height) = PNGDecoder.sizeIfIntact(file) else { return nil }
    let members = Self.members(pixels: 0, largest: 0, sizes: [[width, height], [width, height]])
    guard APNGReader.isAnimated(file) else {
      return DiffReport(matches: true, text: "the images match", members: members)
    }
    return (try? APNGReader(file, limits: limits)).map { animation in
      DiffReport(
        matches: true, text: "all \(animation.frameCount) frames match",
        members: members + Self.members(frames: [animation.frameCount, animation.frameCount], differing: []))
    }
  }

  private static func members(pixels: Int, largest: Int, sizes: [[Int]]) -> [(key: String, value: String)] {
    [("different_pixels", "\(pixels)"), ("largest_difference", "\(largest)"), ("sizes", "\(sizes)")]
  }

  private static func members(frames: [Int], differing: [Int]) -> [(key: String, value: String)] {
    [("frames", "\(frames)"), ("different_frames", "\(differing)")]
  }

  private func timingFaults(_ ours: Reel, _ theirs: Reel, firstMistimed: Int?) -> [String] {
    guard ours.frameCount == theirs.frameCount else {
      return ["the numbers of frames differ: \(ours.frameCount) and \(theirs.frameCount)"]
    }
    guard ours.frameCount > 1 else { return [] }
    let timing = firstMistimed.map { ["the timing differs, first at frame \($0)"] } ?? []
    return timing + (ours.plays == theirs.plays ? [] : ["they loop a different number of times"])
  }
}
