import LaminaGeometry
import LaminaLayers
import LaminaRaster

extension SceneReader {
  func paint(_ json: JSON) throws -> Paint {
    guard json.isObject else { return .color(try json.color()) }
    guard let name = json["image"] else { return try gradient(json) }
    try json.check(as: SceneSchema.imagePaint)
    let part = try json["sourceRect"]?.rect() ?? Rect.unit
    if let written = json["sourceRect"], !written.isReachedByAnimation,
      !Box(part).hasArea || !Box(.unit).outset(by: 1e-6).contains(Box(part))
    {
      throw written.failure("must be a part of the unit square, [0, 0, 1, 1]")
    }
    return try .image(
      name.blaming { try assets.image(file(name)) }, sourceRect: part, scale: json["scale"]?.positive() ?? 1,
      wrap: json["wrap"]?.choice() ?? .repeat, filter: json["filter"]?.choice() ?? .best)
  }

  private func gradient(_ json: JSON) throws -> Paint {
    let forms = ["linear", "radial", "conic"].filter { json[$0] != nil }
    try json.check(
      as: forms.isEmpty
        ? SceneSchema.Object(SceneSchema.gradient.keys + SceneSchema.imagePaint.keys) : SceneSchema.gradient)
    guard forms.count == 1, let geometry = json[forms[0]] else {
      throw json.failure("a paint needs one of \"linear\", \"radial\", \"conic\" and \"image\"")
    }
    let written = try json.require("stops")
    var stops: [Gradient.Stop] = []
    for stop in try written.list() {
      let parts = try stop.tuple("position", "colour")
      let location = try parts[0].fraction()
      guard location >= stops.last?.location ?? 0 || written.isReachedByAnimation else {
        throw parts[0].failure("stops must be in rising order")
      }
      stops.append(Gradient.Stop(color: try parts[1].color(), location: location))
    }
    guard !stops.isEmpty else { throw written.failure("a gradient needs at least one stop") }
    let (gradient, wrap) = (Gradient(stops: stops), try json["wrap"]?.choice() ?? WrapMode.clamp)
    switch forms[0] {
    case "linear":
      let v = try geometry.tuple("x0", "y0", "x1", "y1").map { try $0.number() }
      return .linearGradient(gradient, from: Point(v[0], v[1]), to: Point(v[2], v[3]), wrap: wrap)
    case "radial":
      let v = try geometry.tuple("x", "y", "radius")
      return try .radialGradient(
        gradient, center: Point(v[0].number(), v[1].number()), radius: v[2].length(), wrap: wrap)
    default:
      let v = try geometry.tuple("x", "y", "degrees").map { try $0.number() }
      return .conicGradient(gradient, center: Point(v[0], v[1]), angle: .degrees(v[2]))
    }
  }

  func stroke(_ json: JSON) throws -> Layer.Stroke {
    try json.check(as: SceneSchema.stroke)
    let style = try StrokeStyle(
      lineWidth: json["width"]?.length() ?? 1, lineCap: json["cap"]?.choice() ?? .butt,
      lineJoin: json["join"]?.choice() ?? .miter,
      miterLimit: json["miterLimit"]?.length() ?? 10, dash: json["dash"]?.list().map { try $0.length() } ?? [],
      dashPhase: json["dashPhase"]?.number() ?? 0)
    return Layer.Stroke(try json["paint"].map(paint) ?? .color(.black), style: style)
  }

  func border(_ json: JSON) throws -> Layer.Border {
    try json.check(as: SceneSchema.border)
    return try Layer.Border(json["paint"].map(paint) ?? .color(.black), width: json["width"]?.length() ?? 1)
  }

  func shadow(_ json: JSON) throws -> Layer.Shadow {
    try json.check(as: SceneSchema.shadow)
    let usual = Layer.Shadow()
    return try Layer.Shadow(
      color: json["color"]?.color() ?? usual.color, blur: json["blur"]?.length() ?? usual.blur,
      offset: json["offset"]?.point() ?? .zero,
      elevation: json["elevation"]?.length() ?? 0)
  }

  func extrusion(_ json: JSON) throws -> Layer.Extrusion {
    try json.check(as: SceneSchema.extrude)
    var extrusion = Layer.Extrusion()
    extrusion.depth = try json["depth"]?.length() ?? extrusion.depth
    if let pair = try json["brightness"]?.tuple("along y", "along x") {
      extrusion.brightness = try (pair[0].number(in: -1...1), pair[1].number(in: -1...1))
    }
    if let sides = json["paint"] {
      let pair = try (sides.elements.isEmpty ? [sides, sides] : sides.tuple("along y", "along x")).map(paint)
      extrusion.paint = (pair[0], pair[1])
    }
    return extrusion
  }
}
