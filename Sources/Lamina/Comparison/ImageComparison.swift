/// How far two images may differ and still match.
public struct Tolerance: Equatable, Sendable {
  /// How unlike two pixels may look, from 0 to 1 on pixelmatch's YIQ scale. They are compared over both black and
  /// white, so alpha always counts. At 0, any change to a pixel that shows counts.
  public var threshold: Double
  /// Whether pixels that look like anti-aliasing are left out.
  public var ignoresAntialiasing: Bool
  /// How many pixels may differ.
  public var maximumPixels: Int

  /// A tolerance; the defaults allow nothing.
  public init(threshold: Double = 0, ignoresAntialiasing: Bool = false, maximumPixels: Int = 0) {
    self.threshold = threshold
    self.ignoresAntialiasing = ignoresAntialiasing
    self.maximumPixels = maximumPixels
  }

  /// No pixel may differ.
  public static let exact = Tolerance()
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
    for y in 0..<height {
      for x in 0..<width where first.buffer.rows[x, y] != second.buffer.rows[x, y] {
        let a = first[x, y]
        let b = second[x, y]
        guard a.alpha != 0 || b.alpha != 0 else { continue }
        let channels = [(a.red, b.red), (a.green, b.green), (a.blue, b.blue), (a.alpha, b.alpha)]
        largest = channels.reduce(largest) { max($0, abs(Int($1.0) - Int($1.1))) }
        if judge.verdict(x: x, y: y) == .different { count += 1 }
      }
    }
    self.first = first
    self.second = second
    self.tolerance = tolerance
    differentPixels = count
    largestDifference = largest
    matches = (first.width, first.height) == (second.width, second.height) && count <= tolerance.maximumPixels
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

  /// The first image, faded, with different pixels in red and ignored anti-aliasing in yellow.
  public func picture(limits: Limits = Limits()) throws -> Image {
    let judge = PixelJudge(first: first, second: second, tolerance: tolerance)
    return try Image(width: max(first.width, second.width), height: max(first.height, second.height), limits: limits) {
      x, y in
      let isShared = x < min(first.width, second.width) && y < min(first.height, second.height)
      switch isShared ? judge.verdict(x: x, y: y) : .different {
      case .different: return Image.Pixel(red: 255, green: 0, blue: 0)
      case .antialiasing: return Image.Pixel(red: 255, green: 200, blue: 0)
      case .same:
        let grey = UInt8(mix(255, first[x, y].yiq(over: 255).x, 0.15).integer(0, 255))
        return Image.Pixel(red: grey, green: grey, blue: grey)
      }
    }
  }
}

private struct PixelJudge {
  enum Verdict { case same, antialiasing, different }

  let first, second: Image
  let tolerance: Tolerance

  /// The distance between the two most unlike colours.
  private static let largestDistance = 35215.0

  func verdict(x: Int, y: Int) -> Verdict {
    let a = first[x, y]
    let b = second[x, y]
    func distance(over backdrop: Double) -> Double {
      let step = a.yiq(over: backdrop) - b.yiq(over: backdrop)
      return (step * step * SIMD3(0.5053, 0.299, 0.1957)).sum()
    }
    let allowed = Self.largestDistance * tolerance.threshold * tolerance.threshold
    guard a != b, !(max(distance(over: 0), distance(over: 255)) <= allowed) else { return .same }
    let isExcused =
      tolerance.ignoresAntialiasing
      && (isOnEdge(x, y, in: first, other: second) || isOnEdge(x, y, in: second, other: first))
    return isExcused ? .antialiasing : .different
  }

  /// Vyšniauskas's test: the pixel lies on a slope, one end of which is a flat area in both images.
  private func isOnEdge(_ x: Int, _ y: Int, in image: Image, other: Image) -> Bool {
    guard !image.isFlat(x, y) else { return false }
    return [0.0, 255].contains { backdrop in
      let level = image[x, y].yiq(over: backdrop).x
      let steps = image.neighbours(x, y).map { (x: $0, y: $1, step: image[$0, $1].yiq(over: backdrop).x - level) }
      guard let darkest = steps.min(by: { $0.step < $1.step }), let lightest = steps.max(by: { $0.step < $1.step }),
        darkest.step < 0, lightest.step > 0
      else { return false }
      return [darkest, lightest].contains { image.isFlat($0.x, $0.y) && other.isFlat($0.x, $0.y) }
    }
  }
}

extension Image {
  fileprivate func neighbours(_ x: Int, _ y: Int) -> [(Int, Int)] {
    (max(y - 1, 0)...min(y + 1, height - 1)).flatMap { row in
      (max(x - 1, 0)...min(x + 1, width - 1)).map { ($0, row) }.filter { $0 != (x, y) }
    }
  }

  /// Whether three neighbours are the same as the pixel. The image's border counts as one.
  fileprivate func isFlat(_ x: Int, _ y: Int) -> Bool {
    guard x < width, y < height else { return false }
    let around = neighbours(x, y)
    return around.count { self[$0, $1] == self[x, y] } + (around.count < 8 ? 1 : 0) > 2
  }
}

extension Image.Pixel {
  fileprivate func yiq(over backdrop: Double) -> SIMD3<Double> {
    let color = backdrop + (SIMD3(Double(red), Double(green), Double(blue)) - backdrop) * (Double(alpha) / 255)
    return SIMD3(
      (color * SIMD3(0.298_895_31, 0.586_622_47, 0.114_482_23)).sum(),
      (color * SIMD3(0.595_977_99, -0.274_176_10, -0.321_801_89)).sum(),
      (color * SIMD3(0.211_470_17, -0.522_617_11, 0.311_146_94)).sum())
  }
}
