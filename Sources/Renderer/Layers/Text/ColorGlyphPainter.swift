import LaminaGeometry
import LaminaRaster
import LaminaSupport
import LaminaText

/// Turns a glyph of OpenType's `COLR` table into layers, in the font's units with y up. Paints that vary with the font's
/// axes are drawn at their default.
struct ColorGlyphPainter {
  /// The number of each paint that does not vary. The one that does is the next, and only has more at its end.
  private enum Format: Int {
    case layers = 1
    case solid = 2
    case linear = 4
    case radial = 6
    case sweep = 8
    case glyph = 10
    case colorGlyph = 11
    case transform = 12
    case translate = 14
    case scale = 16
    case scaleAbout = 18
    case uniformScale = 20
    case uniformScaleAbout = 22
    case rotate = 24
    case rotateAbout = 26
    case skew = 28
    case skewAbout = 30
    case composite = 32
  }

  private let table: ColorTable
  private let foreground: Color
  /// Paints may share their children, or refer to themselves.
  private var stepsLeft = 8192

  private static let deepestNesting = 48
  private static let mostRepeats = 64
  /// On a colour line, whose usual length is 1.
  private static let widthOfEdge = 1.0 / 2048
  private static let operators: [Compositing] = [
    .clear, .copy, .sourceOver, .sourceOver, .destinationOver, .sourceIn, .destinationIn, .sourceOut, .destinationOut,
    .sourceAtop, .destinationAtop, .xor, .lighter,
  ]
  /// Their numbers follow those of the operators.
  private static let blendModes: [BlendMode] = [
    .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .hardLight, .softLight, .difference, .exclusion,
    .multiply, .hue, .saturation, .color, .luminosity,
  ]
  private static let keepsBackOnly = 2

  init(table: ColorTable, foreground: Color) {
    self.table = table
    self.foreground = foreground
  }

  mutating func layer(ofGlyph glyph: Int, depth: Int = 0) -> Layer {
    switch table.entry(for: glyph) {
    case nil: return Layer()
    case .paint(let place):
      let painted = layer(at: place, depth: depth)
      return table.clip(for: glyph).map { box in painted.wrapped { $0.clipPath = (Path(box), .nonZero) } } ?? painted
    case .layers(let start, let count):
      let records = stride(from: start, to: start + 4 * min(count, stepsLeft), by: 4)
      stepsLeft -= records.underestimatedCount
      return Layer(
        sublayers: records.map { Layer(content: .path(table.outline(of: short($0)), fill: .color(color(at: $0 + 2)))) })
    }
  }

  private mutating func layer(at place: Int, depth: Int) -> Layer {
    guard stepsLeft > 0, depth < Self.deepestNesting else { return Layer() }
    stepsLeft -= 1
    switch format(at: place) {
    case .layers:
      let list = table.number(at: 18, count: 4)
      let first = table.number(at: place + 2, count: 4)
      return Layer(
        sublayers: (first..<first + table.number(at: place + 1, count: 1)).map {
          layer(at: list + table.number(at: list + 4 + 4 * $0, count: 4), depth: depth + 1)
        })
    case .colorGlyph: return layer(ofGlyph: short(place + 1), depth: depth + 1)
    case .glyph:
      let outline = table.outline(of: short(place + 4))
      if let fill = fill(at: child(of: place), depth: depth) { return Layer(content: .path(outline, fill: fill)) }
      return layer(at: child(of: place), depth: depth + 1).wrapped { $0.clipPath = (outline, .nonZero) }
    case .composite: return composite(at: place, depth: depth + 1)
    default:
      if let transform = transform(at: place) {
        return layer(at: child(of: place), depth: depth + 1).applying(transform)
      }
      // A fill with no outline has no end, and is only ever cut to something else.
      let around = Box(min: .zero, max: .zero).outset(by: 4 * table.unitsPerEm)
      return Layer(content: fill(at: place, depth: depth).map { .path(Path(around.rect), fill: $0) })
    }
  }

  private mutating func composite(at place: Int, depth: Int) -> Layer {
    let mode = table.number(at: place + 4, count: 1)
    let back = layer(at: child(of: place, field: 5), depth: depth)
    guard mode != Self.keepsBackOnly else { return back }
    let front = layer(at: child(of: place), depth: depth).wrapped {
      $0.compositing = Self.operators.dropFirst(mode).first ?? .sourceOver
      $0.blendMode =
        mode < Self.operators.count ? .normal : Self.blendModes.dropFirst(mode - Self.operators.count).first ?? .normal
    }
    return Layer(sublayers: [back, front]).with { $0.isIsolated = true }
  }

  /// Nil unless the paint is a colour or a gradient, under any transforms.
  private mutating func fill(at place: Int, depth: Int) -> Paint? {
    switch format(at: place) {
    case .solid: return .color(color(at: place + 1).opacity(fraction(place + 3)))
    case .linear:
      // The colours run along the line from the start through the third point.
      let start = point(place + 4)
      let across = (point(place + 12) - start).left.unit ?? .zero
      let axis = across * across.dot(point(place + 8) - start)
      let line = colorLine(of: place)
      return .linearGradient(
        line.gradient, from: start + axis * line.first, to: start + axis * line.last, wrap: line.wrap)
    case .radial:
      let line = colorLine(of: place)
      func center(_ t: Double) -> Point { point(place + 4).mixed(with: point(place + 10), t) }
      func radius(_ t: Double) -> Double { max(mix(Double(short(place + 8)), Double(short(place + 14)), t), 0) }
      return .focalGradient(
        line.gradient, focus: center(line.first), focalRadius: radius(line.first), center: center(line.last),
        radius: radius(line.last), wrap: line.wrap)
    case .sweep:
      let line = colorLine(of: place)
      let ends = [line.first, line.last].map { mix(fraction(place + 8) + 1, fraction(place + 10) + 1, $0) / 2 }
      // A conic gradient does not repeat by itself.
      let rounds = line.wrap == .clamp ? 0 : (2 / abs(ends[1] - ends[0])).integer(1, Self.mostRepeats)
      let stops = (-rounds...rounds).flatMap { round in
        let isMirrored = line.wrap == .mirror && !round.isMultiple(of: 2)
        return (isMirrored ? line.gradient.stops.reversed() : line.gradient.stops).map { stop in
          let along = Double(round) + (isMirrored ? 1 - stop.location : stop.location)
          return Gradient.Stop(color: stop.color, location: mix(ends[0], ends[1], along))
        }
      }
      stepsLeft -= rounds * line.gradient.stops.count
      return .conicGradient(Gradient(stops: ends[0] > ends[1] ? stops.reversed() : stops), center: point(place + 4))
    default:
      guard depth < Self.deepestNesting, let transform = transform(at: place) else { return nil }
      return fill(at: child(of: place), depth: depth + 1)?.applying(transform)
    }
  }

  /// Stops may lie before 0 or after 1. The gradient runs from the first to the last.
  private func colorLine(of place: Int) -> (gradient: Gradient, first: Double, last: Double, wrap: WrapMode) {
    let line = child(of: place)
    let size = table.number(at: place, count: 1).isMultiple(of: 2) ? 6 : 10
    let mostStops = 256
    let stops = (0..<min(short(line + 1), mostStops)).map { line + 3 + size * $0 }
      .map { (at: fraction($0), color: color(at: $0 + 2).opacity(fraction($0 + 4))) }.sorted { $0.at < $1.at }
    let wraps: [Int: WrapMode] = [1: .repeat, 2: .mirror]
    let wrap = wraps[table.number(at: line, count: 1)] ?? .clamp
    let first = stops.first?.at ?? 0
    let last = stops.last?.at ?? 1
    guard last > first else {
      // Stops at one offset are an edge between the first colour and the last, which has no length to repeat.
      let colors =
        wrap == .clamp || stops.count == 1 ? [stops[0].color, stops[stops.count - 1].color] : [.clear, .clear]
      return (Gradient(colors: colors), first, first + Self.widthOfEdge, .clamp)
    }
    let gradient = Gradient(
      stops: stops.map { Gradient.Stop(color: $0.color, location: ($0.at - first) / (last - first)) })
    return (gradient, first, last, wrap)
  }

  private func transform(at place: Int) -> Transform2D? {
    let first = fraction(place + 4)
    let second = fraction(place + 6)
    var skew: Transform2D { Transform2D(a: 1, b: tan(second * .pi), c: -tan(first * .pi), d: 1, tx: 0, ty: 0) }
    switch format(at: place) {
    case .transform:
      let m = (0..<6).map {
        Double(Int32(truncatingIfNeeded: table.number(at: child(of: place, field: 4) + 4 * $0, count: 4))) / 65536
      }
      return Transform2D(a: m[0], b: m[1], c: m[2], d: m[3], tx: m[4], ty: m[5])
    case .translate: return Transform2D(translation: point(place + 4))
    case .scale: return Transform2D(scaleX: first, y: second)
    case .scaleAbout: return Transform2D(scaleX: first, y: second).about(point(place + 8))
    case .uniformScale: return Transform2D(scaleX: first, y: first)
    case .uniformScaleAbout: return Transform2D(scaleX: first, y: first).about(point(place + 6))
    case .rotate: return Transform2D(rotationAngle: first * .pi)
    case .rotateAbout: return Transform2D(rotationAngle: first * .pi).about(point(place + 6))
    case .skew: return skew
    case .skewAbout: return skew.about(point(place + 8))
    default: return nil
    }
  }

  private func format(at place: Int) -> Format? {
    let number = table.number(at: place, count: 1)
    return Format(rawValue: number) ?? Format(rawValue: number - 1)
  }

  private func child(of place: Int, field: Int = 1) -> Int { place + table.number(at: place + field, count: 3) }
  private func short(_ place: Int) -> Int { table.number(at: place, count: 2) }
  private func signed(_ place: Int) -> Double { Double(Int16(truncatingIfNeeded: short(place))) }
  private func fraction(_ place: Int) -> Double { signed(place) / 16384 }
  private func point(_ place: Int) -> Point { Point(signed(place), signed(place + 2)) }

  private func color(at place: Int) -> Color {
    guard let bytes = table.color(short(place)) else { return foreground }
    return Color(hex: UInt32(bytes).byteSwapped & 0xFF_FFFF, opacity: Double(bytes & 255) / 255)
  }
}
