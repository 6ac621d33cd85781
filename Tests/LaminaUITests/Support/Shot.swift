import Lamina
import SwiftUI
import Synchronization
import Testing

/// What a view draws, at its own size.
@MainActor struct Shot {
  private let image: LaminaPaint.Image
  let warnings: [String]

  init(_ view: some SwiftUI.View, time: Double = 0, scale: Double = 1, assets: [String] = []) throws {
    let log = Log()
    let renderer = ImageRenderer(content: view)
    renderer.time = time
    renderer.scale = scale
    renderer.assets = assets
    renderer.onWarning = { message in log.messages.withLock { $0.append(message) } }
    image = try LaminaPaint.Image(data: renderer.pngData())
    warnings = log.messages.withLock { $0 }
  }

  private final class Log: Sendable { let messages = Mutex<[String]>([]) }

  var size: [Int] { [image.width, image.height] }
  var pixels: [[Int]] { (0..<image.height).flatMap { y in (0..<image.width).map { self[$0, y] } } }

  /// Red, green, blue and alpha, out of 255.
  subscript(x: Int, y: Int) -> [Int] {
    let color = image[x, y]
    return [color.red, color.green, color.blue, color.alpha].map { Int($0) }
  }

  /// The covered area, in pixels.
  var area: Double { Double(pixels.reduce(0) { $0 + $1[3] }) / 255 }

  /// The left, top, right and bottom of the pixels that pass a test: by default, of those that are half covered.
  func bounds(where counts: ([Int]) -> Bool = { $0[3] > 127 }) -> [Int] {
    let places = pixels.enumerated().filter { counts($1) }.map {
      (x: $0.offset % image.width, y: $0.offset / image.width)
    }
    guard let left = places.map(\.x).min(), let right = places.map(\.x).max() else { return [] }
    return [left, places[0].y, right + 1, places[places.count - 1].y + 1]
  }
}

func expectNear(
  _ found: [Int], _ wanted: [Int], within tolerance: Int = 1, sourceLocation: SourceLocation = #_sourceLocation
) {
  #expect(
    found.count == wanted.count && zip(found, wanted).allSatisfy { abs($0 - $1) <= tolerance },
    "\(found) is not \(wanted)", sourceLocation: sourceLocation)
}

extension Trait where Self == ConditionTrait {
  /// Skips a test where a file is absent, unless `scripts/test` has promised it all.
  static func needs(file: String) -> Self {
    .enabled("needs \(file)") { environmentVariable("LAMINA_SKIP_NOTHING") == "1" || Files.kind(of: file) != nil }
  }

  static var needsInter: Self { needs(file: "/usr/share/fonts/opentype/inter") }
  static var needsIcons: Self { needs(file: "/usr/share/bootstrap-icons/svg") }
}
