import SwiftUI
import Testing

/// Two views draw one picture, which is not blank, to within some levels of 255.
@MainActor func expectAlike(
  _ first: some View, _ second: some View, time: Double = 0, within tolerance: Int = 0,
  sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let found = try Shot(first, time: time)
  let wanted = try Shot(second)
  #expect(wanted.area > 0, sourceLocation: sourceLocation)
  #expect(found.size == wanted.size, sourceLocation: sourceLocation)
  guard found.size == wanted.size else { return }
  let difference = found.greatestDifference(from: wanted)
  #expect(difference <= tolerance, sourceLocation: sourceLocation)
}

@MainActor func expectUnlike(
  _ first: some View, _ second: some View, sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let isAlike = try Shot(first).pixels == Shot(second).pixels
  #expect(!isAlike, sourceLocation: sourceLocation)
}

extension Shot {
  /// Colours count for as much as they cover.
  fileprivate func greatestDifference(from other: Shot) -> Int {
    func covering(_ pixel: [Int]) -> [Int] {
      let alpha = pixel.last ?? 0
      return pixel.dropLast().map { $0 * alpha / 255 } + [alpha]
    }
    var greatest = 0
    for (first, second) in zip(pixels, other.pixels) where first != second {
      for (first, second) in zip(covering(first), covering(second)) { greatest = max(greatest, abs(first - second)) }
    }
    return greatest
  }
}

extension View {
  /// In a small square.
  var boxed: some View { frame(width: 40, height: 40) }
}
