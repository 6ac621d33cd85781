import Lamina

extension Demo {
  static let sky = Demo(name: "sky", summary: "A panorama of a lake at sunset, to use as a sky.") { _ in
    eveningPanorama()
  }
}

private let width = 2048.0
private let horizon = 512.0

/// A mountain lake at sunset, all the way round.
private func eveningPanorama() -> Scene {
  let above = Layer(frame: Rect(x: 0, y: 0, width: width, height: horizon)) { layer in
    layer.background = vertical(
      [(0, 0x0B1340), (0.35, 0x22307E), (0.62, 0x6A4FA8), (0.8, 0xD9699B), (0.92, 0xFF9F76), (1, 0xFFD08A)],
      height: horizon)
    layer.sublayers = stars() + glows() + clouds() + ridges()
    layer.masksToBounds = true
  }
  var lake = above
  lake.anchor = .bottom
  lake.transform = Transform3D(scaleX: 1, y: -1, z: 1)
  let depths = Layer(frame: Rect(x: 0, y: horizon, width: width, height: horizon)) {
    let water = Color(hex: 0x1C1145)
    $0.background = .linearGradient(
      Gradient(colors: [water.opacity(0.06), water.opacity(0.62), water]), from: .zero, to: Point(x: 0, y: horizon))
    $0.sublayers =
      haze(x: 860, y: 72, radii: (46, 70), color: Color(hex: 0xFFE2A0, opacity: 0.85), core: 0.2) + ripples()
  }
  return Scene(width: width, height: 2 * horizon, background: .black) { Layer(sublayers: [above, lake, depths]) }
}

/// The same numbers on every run and machine.
private struct Dice {
  var state: UInt64

  mutating func roll(_ lower: Double = 0, _ upper: Double = 1) -> Double {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return lower + (upper - lower) * Double(state >> 40) / 0x1p24
  }
}

private func vertical(_ stops: [(Double, UInt32)], height: Double, top: Double = 0) -> Paint {
  .linearGradient(
    Gradient(stops: stops.map { Gradient.Stop(color: Color(hex: $1), location: $0) }), from: Point(x: 0, y: top),
    to: Point(x: 0, y: top + height))
}

/// An ellipse that fades outward, with its copy on the other side of the panorama's wrap.
private func haze(x: Double, y: Double, radii: (x: Double, y: Double), color: Color, core: Double = 0) -> [Layer] {
  let falloff = (0...6).map { step in
    Gradient.Stop(
      color: color.opacity((1 + cos(Double(step) * .pi / 6)) / 2), location: core + (1 - core) * Double(step) / 6)
  }
  return [x, x < width / 2 ? x + width : x - width].map { x in
    let placement = Transform2D(translationX: x, y: y).scaledBy(x: radii.x, y: radii.y)
    let disc = Path(ellipseIn: Rect(x: -1, y: -1, width: 2, height: 2)).applying(placement)
    return Layer(
      content: .path(
        disc, fill: Paint.radialGradient(Gradient(stops: falloff), center: .zero, radius: 1).applying(placement)))
  }
}

private func stars() -> [Layer] {
  var dice = Dice(state: 7)
  return (0..<700).flatMap { _ in
    let y = horizon * acos(dice.roll(0.42, 0.995)) / (.pi / 2)
    let size = dice.roll(0.5, 1.1)
    // Near the pole a panorama is stretched sideways.
    return haze(
      x: dice.roll(0, width), y: y, radii: (size / sin(y / horizon * .pi / 2), size),
      color: .white.opacity(dice.roll(0.4, 1) * (1.2 - y / 330)), core: 0.3)
  }
}

private func glows() -> [Layer] {
  let sun = (x: 860.0, y: horizon - 72)
  return haze(x: sun.x, y: horizon, radii: (700, 260), color: Color(hex: 0xFF8A4C, opacity: 0.55))
    + haze(x: sun.x, y: sun.y, radii: (150, 110), color: Color(hex: 0xFFD98A, opacity: 0.85))
    + haze(x: sun.x, y: sun.y, radii: (17, 17), color: Color(hex: 0xFFFDF0), core: 0.62)
    + haze(x: 1800, y: horizon, radii: (640, 400), color: Color(hex: 0x1E6FD9, opacity: 0.92), core: 0.35)
    + haze(x: 1760, y: horizon, radii: (480, 190), color: Color(hex: 0x6FF0E8, opacity: 0.85), core: 0.2)
    + haze(x: 1585, y: 392, radii: (60, 54), color: .white.opacity(0.3))
    + haze(x: 1585, y: 392, radii: (11, 10), color: .white, core: 0.8)
}

private func clouds() -> [Layer] {
  var dice = Dice(state: 21)
  return (0..<46).flatMap { _ -> [Layer] in
    let x = dice.roll(0, width)
    let height = dice.roll(45, 235)
    let lit = Color(hex: 0xFFD9A8).interpolated(to: Color(hex: 0xF58BB0), fraction: height / 235)
    return (0..<26).flatMap { puff in
      let shift = dice.roll(-1, 1)
      let isLit = puff >= 12
      return haze(
        x: x + shift * (40 + height * 0.4),
        y: horizon - height + (dice.roll(-1, 1) + (isLit ? 0.5 : -0.4)) * height * 0.05 + shift * 4,
        radii: (dice.roll(22, 70), dice.roll(1.2, 2 + height * 0.035)),
        color: isLit ? lit.opacity(0.34) : Color(hex: 0x5A3F8F, opacity: 0.3))
    }
  }
}

private func ridges() -> [Layer] {
  var dice = Dice(state: 3)
  let ranges: [(height: Double, top: UInt32, foot: UInt32)] = [
    (74, 0x8A5C9E, 0xE89A94), (50, 0x54407F, 0xA86C96), (27, 0x251F4E, 0x473668),
  ]
  return ranges.map { range in
    // Whole numbers of waves meet themselves at the wrap; folding them makes peaks.
    let waves = [3.0, 5, 11, 19, 41, 83, 173].map { (count: $0, phase: dice.roll(0, .pi)) }
    let crest = stride(from: 0.0, through: width, by: 1).map { x in
      let rise = waves.reduce(0) {
        $0 + (1 - abs(sin(x / width * .pi * $1.count + $1.phase))) / pow($1.count / 3, 0.85)
      }
      return Point(x: x, y: horizon - range.height * rise * 0.62)
    }
    let outline = Path { $0.addLines([Point(x: 0, y: horizon)] + crest + [Point(x: width, y: horizon)]) }
    return Layer(
      content: .path(
        outline, fill: vertical([(0, range.top), (1, range.foot)], height: range.height, top: horizon - range.height)))
  }
}

private func ripples() -> [Layer] {
  var dice = Dice(state: 11)
  return (0..<2600).flatMap { index in
    let y = 2 + 300 * pow(dice.roll(), 2.2)
    let color =
      index.isMultiple(of: 2) ? Color(hex: 0xFFD9C2, opacity: 0.2 * (1 - y / 330)) : Color(hex: 0x14204F, opacity: 0.2)
    return haze(x: dice.roll(0, width), y: y, radii: (dice.roll(8, 26) + y * 0.2, 0.5 + y * 0.012), color: color)
  }
}
