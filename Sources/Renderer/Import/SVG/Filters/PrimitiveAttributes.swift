import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// The attributes of one primitive of a filter.
struct PrimitiveAttributes {
  let element: SVGElement
  let style: SVGStyle
  /// What its lengths are fractions of.
  let units: Rect

  /// Of a convolution. Its time grows with them, and no real one comes near this.
  static let mostWeights = 1024

  var isLinear: Bool {
    let spaces = sequence(first: element, next: \.parent).compactMap { $0.property(.colorInterpolationFilters) }
    return spaces.first?.lowercased() != "srgb"
  }

  var flood: Color {
    (element.property(.floodColor, style.color) ?? .black).opacity(element.property(.floodOpacity, style.opacity) ?? 1)
  }

  /// One number for both axes, or one for each.
  private func pair(_ name: Name) -> Point? {
    let values = element.numberList(name)
    return (1...2).contains(values.count) ? Point(values[0], values[values.count - 1]) : nil
  }

  func radii(_ name: Name, else fallback: Double) -> Point {
    let radii = pair(name) ?? Point(fallback, fallback)
    return Point(max(radii.x, 0) * units.width, max(radii.y, 0) * units.height)
  }

  func offset(else fallback: Double) -> Point {
    Point((element.number(.dx) ?? fallback) * units.width, (element.number(.dy) ?? fallback) * units.height)
  }

  var mixing: Mixing {
    if element.name == "feBlend" { return Mixing(mode: element[.mode].flatMap(BlendMode.init) ?? .normal) }
    let operators: [String?: Compositing] = [
      "in": .sourceIn, "out": .sourceOut, "atop": .sourceAtop, "xor": .xor, "lighter": .lighter,
    ]
    guard element[.operator] == "arithmetic" else { return Mixing(operators[element[.operator]] ?? .sourceOver) }
    let k = [Name.k1, .k2, .k3, .k4].map { element.number($0) ?? 0 }
    return Mixing(product: k[0], front: k[1], back: k[2], constant: k[3])
  }

  func turbulence(in subregion: Rect) -> Turbulence {
    let frequency = pair(.baseFrequency).flatMap { min($0.x, $0.y) < 0 ? nil : $0 }
    return Turbulence(
      frequency: frequency ?? .zero, octaves: (element.number(.numOctaves) ?? 1).integer(0, Turbulence.mostOctaves),
      seed: (element.number(.seed) ?? 0).integer(-1 << 31, 1 << 31), isFractal: element[.type] == "fractalNoise",
      stitchedTile: element[.stitchTiles] == "stitch" ? subregion : nil)
  }

  var displacement: Displacement {
    func channel(_ name: Name) -> Int { ["R", "G", "B"].firstIndex(of: element[name]) ?? 3 }
    return Displacement(
      scale: Point(units.width, units.height) * (element.number(.scale) ?? 0),
      channels: SIMD2(channel(.xChannelSelector), channel(.yChannelSelector)))
  }

  var numberOfWeights: Int { element.numberList(.kernelMatrix).count }

  /// Nil if its attributes do not fit together, which leaves the result transparent.
  var convolution: Convolution? {
    let written = pair(.order) ?? Point(3, 3)
    let order = SIMD2(written.x.integer(0, 1 << 20), written.y.integer(0, 1 << 20))
    let target = SIMD2(
      element.number(.targetX)?.integer(-1, order.x) ?? order.x / 2,
      element.number(.targetY)?.integer(-1, order.y) ?? order.y / 2)
    let weights = element.numberList(.kernelMatrix)
    guard weights.count == order.x * order.y, all(target .>= 0), all(target .< order) else { return nil }
    // Weights that are meant to cancel may leave a little, since they are written in decimals.
    let leastDivisor = 1e-6
    let divisor = [element.number(.divisor) ?? 0, weights.reduce(0, +)].first { abs($0) > leastDivisor } ?? 1
    var convolution = Convolution(weights: weights.reversed().map { $0 / divisor }, order: order, target: target)
    convolution.bias = element.number(.bias) ?? 0
    convolution.edge = element[.edgeMode].flatMap(Convolution.Edge.init) ?? .duplicate
    convolution.keepsAlpha = element[.preserveAlpha] == "true"
    return convolution
  }

  /// Nil if it has no light.
  var relief: Relief? {
    guard let light = element.children.lazy.compactMap(light).first else { return nil }
    let isSpecular = element.name == "feSpecularLighting"
    var relief = Relief(light: light)
    relief.color = element.property(.lightingColor, style.color) ?? .white
    relief.height = element.number(.surfaceScale) ?? 1
    relief.strength = max(element.number(isSpecular ? .specularConstant : .diffuseConstant) ?? 1, 0)
    relief.shininess = isSpecular ? (element.number(.specularExponent) ?? 1).clamped(1, 128) : nil
    return relief
  }

  private func light(_ source: SVGElement) -> Relief.Light? {
    func place(_ x: Name, _ y: Name, _ z: Name) -> Vector3 {
      let scale = Vector3(units.width, units.height, Point(units.width, units.height).length / 2.0.squareRoot())
      return Vector3(units.minX, units.minY, 0) + Vector3([x, y, z].map { source.number($0) ?? 0 }) * scale
    }
    func direction(_ name: Name) -> Point { Point(angle: (source.number(name) ?? 0) * .pi / 180) }
    switch source.name {
    case "feDistantLight":
      let flat = direction(.azimuth) * direction(.elevation).x
      return .distant(Vector3(flat.x, flat.y, direction(.elevation).y))
    case "fePointLight": return .point(place(.x, .y, .z))
    case "feSpotLight":
      return .spot(
        place(.x, .y, .z), target: place(.pointsAtX, .pointsAtY, .pointsAtZ),
        exponent: source.number(.specularExponent).flatMap { $0 > 0 ? $0 : nil } ?? 1,
        leastCosine: source.number(.limitingConeAngle) == nil ? 0 : direction(.limitingConeAngle).x)
    default: return nil
    }
  }
}
