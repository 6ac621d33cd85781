import Lamina

/// Compares two PNG or JPEG files: every frame, and how the frames are timed.
struct PictureDiffer {
  let tolerance: Tolerance
  let limits: Limits

  /// A picture file as frames. A still has one.
  private struct Reel {
    /// What a program that does not animate shows. It need not be one of the frames.
    let poster: Image
    private let path: String
    private var animation: APNGReader?

    var frameCount: Int { animation?.frameCount ?? 1 }
    var plays: Int { animation?.plays ?? 0 }
    var isAnimated: Bool { animation != nil }

    init(_ path: String, limits: Limits) throws {
      let bytes = try Files.read(path, limits: limits)
      self.path = path
      poster = try naming(path) { try Image(data: bytes, limits: limits) }
      animation = try naming(path) { try APNGReader(bytes, limits: limits) }
    }

    mutating func next() throws -> (image: Image, seconds: Double) {
      let path = path
      return try naming(path) { try animation?.next() } ?? (poster, 0)
    }
  }

  func compare(_ first: String, _ second: String, output: String?, onlyIfDifferent: Bool = false) throws -> DiffReport {
    var ours = try Reel(first, limits: limits)
    var theirs = try Reel(second, limits: limits)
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
      report.members = [("frames", "\([ours.frameCount, theirs.frameCount])"), ("different_frames", "\(differing)")]
    }

    let sizes = [ours.poster, theirs.poster].map { [$0.width, $0.height] }
    let pixels = [("different_pixels", "\(worst.differentPixels)"), ("largest_difference", "\(largestDifference)")]
    report.members = pixels + [("sizes", "\(sizes)")] + report.members
    if let output, !(onlyIfDifferent && report.matches) { try worst.picture(limits: limits).write(toFile: output) }
    return report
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
