/// Says whether two images look different at a pixel.
struct PixelJudge {
  enum Verdict { case same, antialiasing, different }

  let first, second: Image
  let tolerance: Tolerance

  /// The distance between the two most unlike colours.
  private static let largestDistance = 35215.0

  func verdict(x: Int, y: Int) -> Verdict {
    let a = first[x, y]
    let b = second[x, y]
    guard a != b else { return .same }
    func distance(over backdrop: Double) -> Double {
      let step = a.yiq(over: backdrop) - b.yiq(over: backdrop)
      return (step * step * SIMD3(0.5053, 0.299, 0.1957)).sum()
    }
    let allowed = Self.largestDistance * tolerance.threshold * tolerance.threshold
    guard !(max(distance(over: 0), distance(over: 255)) <= allowed) else { return .same }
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
  func yiq(over backdrop: Double) -> SIMD3<Double> {
    let color = backdrop + (SIMD3(Double(red), Double(green), Double(blue)) - backdrop) * (Double(alpha) / 255)
    return SIMD3(
      (color * SIMD3(0.298_895_31, 0.586_622_47, 0.114_482_23)).sum(),
      (color * SIMD3(0.595_977_99, -0.274_176_10, -0.321_801_89)).sum(),
      (color * SIMD3(0.211_470_17, -0.522_617_11, 0.311_146_94)).sum())
  }
}
