/// How far two images may differ and still match.
public struct Tolerance: Equatable, Sendable {
  /// How unlike two pixels may look, from 0 to 1 on pixelmatch's YIQ scale. They are compared over both black and
  /// white, so alpha always counts. At 0, any change to a pixel that shows counts.
  public var threshold: Double
  /// Whether pixels that look like anti-aliasing are left out.
  public var ignoresAntialiasing: Bool
  /// How many pixels may differ.
  public var maximumPixels: Int
  /// What share of the pixels may differ, from 0 to 100. The more generous of the two holds.
  public var maximumPercent = 0.0
  /// Rectangles, in pixels, within which nothing counts.
  public var ignoredRegions: [Rect] = []

  /// A tolerance; the defaults allow nothing.
  public init(threshold: Double = 0, ignoresAntialiasing: Bool = false, maximumPixels: Int = 0) {
    self.threshold = threshold
    self.ignoresAntialiasing = ignoresAntialiasing
    self.maximumPixels = maximumPixels
  }

  /// No pixel may differ.
  public static let exact = Tolerance()

  /// By the pixel's centre.
  func ignores(x: Int, y: Int) -> Bool {
    let centre = Point(Double(x) + 0.5, Double(y) + 0.5)
    return ignoredRegions.contains {
      centre.x >= $0.minX && centre.x < $0.maxX && centre.y >= $0.minY && centre.y < $0.maxY
    }
  }
}

/// The outcome of comparing two images.
public struct ImageComparison: CustomStringConvertible, Sendable {
  /// Whether the sizes are equal and no more pixels differ than the tolerance allows.
  public let matches: Bool
  /// The pixels that differ by more than the tolerance, and those that only one image has.
  public let differentPixels: Int
  /// The largest difference in any channel, out of 255.
  public let largestDifference: Int

  private let first, second: Image
  private let tolerance: Tolerance

  /// Compares two images.
  public init(_ first: Image, _ second: Image, tolerance: Tolerance = .exact) {
    let width = min(first.width, second.width)
    let height = min(first.height, second.height)
    var count = first.width * first.height + second.width * second.height - 2 * width * height
    var largest = 0
    let judge = PixelJudge(first: first, second: second, tolerance: tolerance)
    let countsAnyChange = tolerance.threshold == 0 && !tolerance.ignoresAntialiasing
    let ours = first.buffer.rows
    let theirs = second.buffer.rows
    for y in 0..<height where !ours.hasSameRow(y, as: theirs) {
      for x in 0..<width
      where ours[x, y] != theirs[x, y] && (ours[x, y] | theirs[x, y]) >> 24 != 0 && !tolerance.ignores(x: x, y: y) {
        for shift in stride(from: 0, to: 32, by: 8) {
          largest = max(largest, abs(Int(ours[x, y] >> shift & 255) - Int(theirs[x, y] >> shift & 255)))
        }
        if countsAnyChange || judge.verdict(x: x, y: y) == .different { count += 1 }
      }
    }
    self.first = first
    self.second = second
    self.tolerance = tolerance
    differentPixels = count
    largestDifference = largest
    // Divided, so that a share that is just the one allowed is not lost in rounding.
    let isAllowed =
      count <= tolerance.maximumPixels || Double(100 * count) / Double(width * height) <= tolerance.maximumPercent
    matches = (first.width, first.height) == (second.width, second.height) && isAllowed
  }

  package var differentShare: Double {
    Double(differentPixels) / Double(max(first.width, second.width) * max(first.height, second.height))
  }

  /// The outcome in words.
  public var description: String {
    guard (first.width, first.height) == (second.width, second.height) else {
      return "the sizes differ: \(first.width)×\(first.height) and \(second.width)×\(second.height)"
    }
    guard differentPixels > 0 else { return "the images match" }
    return "\(differentPixels) of \(first.width * first.height) pixels differ, by up to \(largestDifference)/255"
      + (matches ? ", which is allowed" : "")
  }

  /// The first image, faded, with different pixels in red, ignored anti-aliasing in yellow and ignored regions in blue.
  public func picture(limits: Limits = Limits()) throws -> Image {
    let judge = PixelJudge(first: first, second: second, tolerance: tolerance)
    return try Image(width: max(first.width, second.width), height: max(first.height, second.height), limits: limits) {
      x, y in
      let isShared = x < min(first.width, second.width) && y < min(first.height, second.height)
      func faded() -> UInt8 { UInt8(mix(255, first[x, y].yiq(over: 255).x, 0.15).integer(0, 255)) }
      if isShared, tolerance.ignores(x: x, y: y) {
        return Image.Pixel(red: faded() - 60, green: faded() - 30, blue: 255)
      }
      switch isShared ? judge.verdict(x: x, y: y) : .different {
      case .different: return Image.Pixel(red: 255, green: 0, blue: 0)
      case .antialiasing: return Image.Pixel(red: 255, green: 200, blue: 0)
      case .same:
        let grey = faded()
        return Image.Pixel(red: grey, green: grey, blue: grey)
      }
    }
  }
}
