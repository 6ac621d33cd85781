import LaminaSupport

/// Colours along a line from 0 to 1. They are mixed in sRGB with straight alpha, as in SVG.
public struct Gradient: Equatable, Sendable {
  /// A colour and where it lies.
  public struct Stop: Equatable, Sendable {
    /// The colour.
    public var color: Color
    /// From 0 to 1. A stop that lies before an earlier one is moved up to it.
    public var location: Double

    /// A stop.
    public init(color: Color, location: Double) {
      self.color = color
      self.location = location
    }
  }

  /// The stops, in order.
  public var stops: [Stop]

  /// A gradient through these stops.
  public init(stops: [Stop]) { self.stops = stops }

  /// A gradient through evenly spaced colours.
  public init(colors: [Color]) {
    stops = colors.enumerated().map { Stop(color: $1, location: Double($0) / Double(max(colors.count - 1, 1))) }
  }

  /// Writes the premultiplied colours at `count` even steps.
  package func tabulate(into table: UnsafeMutablePointer<UInt32>, count: Int, opacity: Double) {
    let fade = SIMD4(1, 1, 1, opacity.clamped(0, 1))
    var index = 0
    var position = 0.0
    var color = (stops.first?.color ?? .clear).channels * fade
    for stop in stops {
      let next = stop.color.channels * fade
      let end = max(position, stop.location.clamped(0, 1) * Double(count - 1))
      let slope = (next - color) / max(end - position, 1e-9)
      while Double(index) < end {
        table[index] = Color.pixel(straight: color + slope * (Double(index) - position))
        index += 1
      }
      color = next
      position = end
    }
    (table + index).initialize(repeating: Color.pixel(straight: color), count: count - index)
    // What lies before the start shows the first stop, even if the next one is at 0 too.
    table[0] = Color.pixel(straight: (stops.first?.color ?? .clear).channels * fade)
  }
}
