import Lamina

/// glTF's reflectance as its specification writes it, times π and the cosine of the light.
func reflected(
  by material: Layer.Material, base: Vector3, normal: Vector3, view: Vector3, light: Vector3
) -> Vector3 {
  let (toLight, toView) = (normal.dot(light), normal.dot(view))
  guard toLight > 0, toView > 0 else { return .zero }
  let half = (view + light).unit
  let width = pow(material.roughness, 4)
  let facets = width / (.pi * pow(pow(normal.dot(half), 2) * (width - 1) + 1, 2))
  func masking(_ cosine: Double) -> Double { sqrt(width + (1 - width) * cosine * cosine) }
  let lobe = facets * 0.5 / (toLight * masking(toView) + toView * masking(toLight))
  let glance = pow(1 - view.dot(half), 5)
  let coat = (0.04 + 0.96 * glance) * material.specular
  let dielectric: Vector3 = base * ((1 - coat) / .pi) + coat * lobe
  let metal: Vector3 = (base + (1 - base) * glance) * lobe
  return (dielectric * (1 - material.metallic) + metal * material.metallic) * (.pi * toLight)
}

/// Directions spread evenly over a cap of the sphere around an axis.
func directions(around axis: Vector3, within angle: Double, count: Int) -> [Vector3] {
  let across = axis.cross(Vector3(0.3, 0.5, 0.1)).unit
  return (0..<count).map { index in
    let height = 1 - (1 - cos(angle)) * (Double(index) + 0.5) / Double(count)
    let turn = Point(angle: Double(index) * 2.399_963) * sqrt(1 - height * height)
    return across * turn.x + axis.cross(across) * turn.y + axis * height
  }
}

func encoded(_ light: Vector3) -> SIMD4<Double> {
  func channel(_ value: Double) -> Double {
    255 * min(value <= 0.003_130_8 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055, 1)
  }
  return SIMD4(channel(light.x), channel(light.y), channel(light.z), 255)
}

struct Ball {
  let centre: Vector3
  let radius: Double
  var color = Color.white
  var material = Layer.Material.matte

  func layer() throws -> Layer {
    let (rows, columns) = (64, 128)
    let normals = (0...rows).flatMap { row in
      (0...columns).map { column in
        let (drop, turn) = (Double(row) / Double(rows) * .pi, Double(column) / Double(columns) * 2 * .pi)
        return Vector3(sin(drop) * cos(turn), cos(drop), sin(drop) * sin(turn))
      }
    }
    let triangles = (0..<rows * columns).flatMap { cell in
      let first = cell / columns * (columns + 1) + cell % columns
      return [(first, first + columns + 1, first + 1), (first + 1, first + columns + 1, first + columns + 2)]
    }
    let mesh = try Mesh(
      positions: normals.map { Point3D(centre + $0 * radius) }, triangles: triangles,
      normals: normals.map { Point3D($0) })
    return Layer {
      $0.content = .mesh(mesh, fill: .color(color))
      $0.material = material
    }
  }

  /// How far along a unit ray it is first met.
  func distance(from origin: Vector3, along ray: Vector3) -> Double? {
    let middle = (centre - origin).dot(ray)
    let square = radius * radius - pow((origin + ray * middle - centre).length, 2)
    return square > 0 && middle - sqrt(square) > 1e-6 ? middle - sqrt(square) : nil
  }
}

/// Balls before a matte white wall at z = 0, under one round lamp.
struct RayTracer {
  let balls: [Ball]
  let eye: Vector3
  let lamp: Layer.Light

  func pixel(x: Int, y: Int) -> SIMD4<Double> {
    let rays = directions(around: lamp.direction.vector.unit, within: lamp.softness.radians, count: 48)
    // Outlines are mixed in sRGB, and the edges of shadows in linear light. Each surface is a sum of its own.
    var surfaces: [Double: (light: Vector3, samples: Double)] = [:]
    for sample in 0..<16 {
      let target = Vector3(Double(x) + (Double(sample % 4) + 0.5) / 4, Double(y) + (Double(sample / 4) + 0.5) / 4, 0)
      let (light, radius) = light(toward: target, lampRays: rays)
      let sum = surfaces[radius] ?? (.zero, 0)
      surfaces[radius] = (sum.light + light, sum.samples + 1)
    }
    return surfaces.values.reduce(.zero) { $0 + encoded($1.light / $1.samples) * ($1.samples / 16) }
  }

  private func light(toward target: Vector3, lampRays: [Vector3]) -> (Vector3, ofBallWithRadius: Double) {
    let ray = (target - eye).unit
    let hit = balls.compactMap { ball in ball.distance(from: eye, along: ray).map { (ball: ball, distance: $0) } }
      .min { $0.distance < $1.distance }
    let point = hit.map { eye + ray * $0.distance } ?? target
    let normal = hit.map { (point - $0.ball.centre).unit } ?? Vector3(0, 0, 1)
    let open = lampRays.filter { toLamp in balls.allSatisfy { $0.distance(from: point, along: toLamp) == nil } }
    let sum = open.reduce(Vector3.zero) {
      $0
        + reflected(
          by: hit?.ball.material ?? .matte, base: hit?.ball.color.linear ?? .one, normal: normal, view: -ray, light: $1)
    }
    return (sum * (lamp.intensity / Double(lampRays.count)), hit?.ball.radius ?? 0)
  }
}

/// Draws a square space.
func draw(_ side: Int, lighting: Layer.Lighting?, camera: Transform3D = .identity, _ layers: [Layer]) throws -> Image {
  let space = Layer(sublayers: layers).with {
    $0.preserves3D = true
    $0.sublayerTransform = camera
    $0.lighting = lighting
  }
  return try draw(Double(side), Double(side)) { space }
}
