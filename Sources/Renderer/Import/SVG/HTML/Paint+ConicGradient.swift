import LaminaGeometry
import LaminaLayers
import LaminaPaint
import LaminaSupport

extension Paint {
  /// Reads the arguments of CSS's `conic-gradient()`, for a box of a size.
  init?(conicGradient arguments: String, in size: Size, style: SVGStyle) {
    var parts = arguments.commaSeparated.map(\.spaceSeparated)
    var turn = 0.0
    var center = Rect(size: size).center
    if var words = parts.first?[...], ["from", "at"].contains(words.first) {
      parts.removeFirst()
      if words.first == "from" {
        guard let start = words.dropFirst().first.flatMap(Self.turns) else { return nil }
        turn = start
        words = words.dropFirst(2)
      }
      if words.popFirst() == "at" { center = style.position(Array(words), in: size) }
    }
    var written: [(color: Color, place: Double?)] = []
    for words in parts {
      guard let color = style.color(words.first) else { return nil }
      written += words.count == 1 ? [(color, nil)] : words.dropFirst().map { (color, Self.turns($0)) }
    }
    guard !written.isEmpty else { return nil }
    // CSS starts at the top.
    self = .conicGradient(
      Gradient(stops: Self.premultiplying(Self.placed(written))), center: center, angle: .degrees(360 * turn - 90))
  }

  private static func turns(_ text: String) -> Double? {
    dimension(text).flatMap { number, unit in
      unit == "%" ? number / 100 : radiansPerUnit[unit].map { $0 * number / (2 * .pi) }
    }
  }

  /// Stops with no place are spread between those around them.
  private static func placed(_ written: [(color: Color, place: Double?)]) -> [Gradient.Stop] {
    var stops = [Gradient.Stop(color: written[0].color, location: written[0].place ?? 0)]
    for index in written.indices.dropFirst() {
      guard let end = written[index].place ?? (index == written.count - 1 ? 1 : nil) else { continue }
      let first = stops.count
      let start = stops[first - 1].location
      stops += (first...index).map {
        Gradient.Stop(
          color: written[$0].color,
          location: mix(start, max(start, end), Double($0 - first + 1) / Double(index - first + 1)))
      }
    }
    return stops
  }

  /// CSS mixes colours with premultiplied alpha, which more stops come close to.
  private static func premultiplying(_ stops: [Gradient.Stop]) -> [Gradient.Stop] {
    stops.prefix(1)
      + zip(stops, stops.dropFirst()).flatMap { start, end in
        let steps = start.color.opacity == end.color.opacity ? 1 : 32
        return (1...steps).map { Double($0) / Double(steps) }.map {
          Gradient.Stop(
            color: start.color.interpolated(to: end.color, fraction: $0),
            location: mix(start.location, end.location, $0))
        }
      }
  }
}
