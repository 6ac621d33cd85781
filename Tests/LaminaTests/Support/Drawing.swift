import Lamina
import Synchronization
import Testing

func draw(_ width: Double, _ height: Double, scale: Double = 1, @ViewBuilder _ content: () throws -> some View) throws
  -> Image
{
  try Scene(width: width, height: height, content: content).render(scale: scale)
}

/// Draws a square scene in exact mode.
func drawExactly(_ side: Int, _ layer: Layer) throws -> Image {
  var scene = Scene(width: Double(side), height: Double(side)) { layer }
  scene.antialias = .exact
  return try scene.render()
}

func scene(_ text: String, folder: String = assets, options: ReadOptions = ReadOptions()) throws -> Scene {
  try Scene(data: text.utf8, folder: folder, options: options)
}

/// Draws a square scene of these layers.
func draw(_ side: Int, layers: String, time: Double = 0, folder: String = assets) throws -> Image {
  try scene("{\"size\": [\(side), \(side)], \"duration\": 1, \"layers\": [\(layers)]}", folder: folder).render(
    time: time)
}

/// Draws a square SVG of these elements.
func draw(_ side: Int, svg body: String, scale: Double = 1, log: WarningLog = WarningLog()) throws -> Image {
  var options = log.rendering
  options.width = Int(Double(side) * scale)
  let text = "<svg xmlns='http://www.w3.org/2000/svg' width='\(side)' height='\(side)'>\(body)</svg>"
  return try scene(text, options: log.reading).render(options: options)
}

extension Image {
  /// The picture as an SVG element, at a pixel a point.
  var element: String {
    get throws { "<image width='\(width)' height='\(height)' href='data:image/png;base64,\(base64(try pngData()))'/>" }
  }
}

/// What `body` throws, as text; empty if it throws nothing.
func failure(_ body: () throws -> Any) -> String {
  do {
    _ = try body()
    return ""
  } catch {
    return "\(error)"
  }
}

final class WarningLog: Sendable {
  private let messages = Mutex<[String]>([])

  var all: [String] { messages.withLock { $0 } }

  var reading: ReadOptions {
    var options = ReadOptions()
    options.onWarning = { message in self.messages.withLock { $0.append(message) } }
    return options
  }

  var rendering: RenderOptions {
    var options = RenderOptions()
    options.onWarning = reading.onWarning
    return options
  }
}

extension Image.Pixel {
  var channels: [Double] { [red, green, blue, alpha].map(Double.init) }
  var premultiplied: SIMD4<Double> { SIMD4(Double(red), Double(green), Double(blue), 255) * (Double(alpha) / 255) }
}

extension Image {
  var places: [(x: Int, y: Int)] { (0..<height).flatMap { y in (0..<width).map { ($0, y) } } }

  /// The area that is covered, in pixels.
  var area: Double { places.reduce(0) { $0 + Double(self[$1.x, $1.y].alpha) } / 255 }

  /// The pixels that are at least half covered.
  var inkBounds: Rect {
    let inked = places.filter { self[$0.x, $0.y].alpha > 127 }
    return Box(
      around: inked.flatMap { [Point(Double($0.x), Double($0.y)), Point(Double($0.x + 1), Double($0.y + 1))] }
    ).rect
  }

  /// The largest difference in a premultiplied channel at each pixel.
  func errors(against truth: (_ x: Int, _ y: Int) -> SIMD4<Double>) -> [Double] {
    places.map { x, y in
      let step = self[x, y].premultiplied - truth(x, y)
      return max(step.max(), -step.min())
    }
  }

  func largestDifference(from other: Image) -> Double {
    (width, height) == (other.width, other.height) ? errors { other[$0, $1].premultiplied }.largest : .infinity
  }
}

extension [Double] {
  var largest: Double { self.max() ?? .nan }
  var mean: Double { reduce(0, +) / Double(count) }
}

func expectNear(
  _ found: [Double], _ wanted: [Double], within slack: Double = 1e-6, sourceLocation: SourceLocation = #_sourceLocation
) {
  let isNear = found.count == wanted.count && zip(found, wanted).allSatisfy { abs($0 - $1) <= slack }
  #expect(isNear, "found \(found), wanted \(wanted)", sourceLocation: sourceLocation)
}

/// Straight channels; without a fourth, the pixel must be opaque.
func expectColor(
  _ pixel: Image.Pixel, _ wanted: Double..., within slack: Double = 1, sourceLocation: SourceLocation = #_sourceLocation
) {
  expectNear(pixel.channels, wanted.count == 3 ? wanted + [255] : wanted, within: slack, sourceLocation: sourceLocation)
}

extension Rect {
  var numbers: [Double] { [minX, minY, width, height] }
}

extension Path {
  /// The coordinates of every control point and end, in order.
  var numbers: [Double] {
    elements.flatMap { element -> [Point] in
      switch element {
      case .move(let point), .line(let point): [point]
      case .quadCurve(let point, let control): [control, point]
      case .curve(let point, let first, let second): [first, second, point]
      case .closeSubpath: []
      }
    }.flatMap { [$0.x, $0.y] }
  }
}
