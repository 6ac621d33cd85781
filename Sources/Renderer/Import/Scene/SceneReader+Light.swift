import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SceneReader {
  static let materials: KeyValuePairs<String, Layer.Material> = [
    "matte": .matte, "plastic": .plastic, "metal": .metal, "chrome": .chrome, "gold": .gold,
  ]

  func material(_ json: JSON) throws -> Timed<Layer.Material> {
    guard json.text == nil else { return Timed(try json.choice(among: Self.materials)) }
    try json.check(as: SceneSchema.material)
    var material = Timed(Layer.Material())
    try material.set(json["metallic"]?.timedFraction()) { $0.metallic = $1 }
    try material.set(json["roughness"]?.timedFraction()) { $0.roughness = $1 }
    try material.set(json["specular"]?.timedFraction()) { $0.specular = $1 }
    return material
  }

  func lighting(_ json: JSON) throws -> Timed<Layer.Lighting> {
    try json.check(as: SceneSchema.lighting)
    let toneMapping = try json["toneMapping"]?.choice(among: [
      "neutral": Layer.Lighting.ToneMapping.neutral, "none": .none,
    ])
    var lighting = Timed(Layer.Lighting(toneMapping: toneMapping ?? .neutral))
    try lighting.set(json["environment"].map(environment)) { $0.environment = $1 }
    try lighting.set(json["lights"]?.timedList(light)) { $0.lights = $1 }
    try lighting.set(json["exposure"]?.timedLength()) { $0.exposure = $1 }
    return lighting
  }

  private func environment(_ json: JSON) throws -> Timed<Layer.Lighting.Environment> {
    if json.isObject { return Timed(.sky(try sky(json))) }
    if json.text == "studio" { return Timed(.studio) }
    if json.text == "none" { return Timed(Layer.Lighting.Environment.none) }
    // A folder may be named like a colour, as "skyblue" or "snow" is, so the colour must win for a scene to travel.
    if json.track != nil || (try? json.color()) != nil { return try json.timedColor().map { .color($0) } }
    let path = try file(json)
    guard Files.kind(of: path) != nil else {
      throw json.failure(
        "\(try json.string().quoted) is not \"studio\", \"none\" or a colour, and there is no file \(path)")
    }
    return Timed(Layer.Lighting.Environment(kind: .sky(try json.blaming { try assets.skyLight(path) })))
  }

  private func light(_ json: JSON) throws -> Timed<Layer.Light> {
    try json.check(as: SceneSchema.light)
    let written = try json.require("direction")
    var light = try written.timedPoint3D().map { Layer.Light(direction: $0) }
    guard !light.isStill || light.first.direction.vector != .zero else {
      throw written.failure("must not be all zeros")
    }
    try light.set(json["color"]?.timedColor()) { $0.color = $1 }
    try light.set(json["intensity"]?.timedLength()) { $0.intensity = $1 }
    try light.set(json["softness"]?.timedNumber(in: 0...90)) { $0.softness = .degrees($1) }
    return light
  }
}
