import LaminaGeometry
import LaminaLayers
import LaminaRaster

extension SceneReader {
  func paint(_ json: JSON) throws -> Timed<Paint> {
    guard json.isObject else { return try json.timedColor().map { .color($0) } }
    guard let name = json["image"] else { return try gradient(json) }
    try json.check(as: SceneSchema.imagePaint)
    let part = try json["sourceRect"]?.timedRect() ?? Timed(Rect.unit)
    let writtenError = 1e-6
    if let written = json["sourceRect"], part.isStill,
      !Box(part.first).hasArea || !Box(.unit).outset(by: writtenError).contains(Box(part.first))
    {
      throw written.failure("must be a part of the unit square, [0, 0, 1, 1]")
    }
    let image = try name.blaming { try assets.image(file(name)) }
    let scale = try json["scale"]?.timedNumber(in: .positive) ?? Timed(1)
    let wrap: WrapMode = try json["wrap"]?.choice() ?? .repeat
    let filter: ImageFilter = try json["filter"]?.choice() ?? .best
    return part.with(scale) { .tiles(of: image, sourceRect: $0, scale: $1, wrap: wrap, filter: filter) }
  }

  private func gradient(_ json: JSON) throws -> Timed<Paint> {
    let forms = ["linear", "radial", "conic"].filter { json[$0] != nil }
    try json.check(
      as: forms.isEmpty
        ? SceneSchema.Object(SceneSchema.gradient.keys + SceneSchema.imagePaint.keys) : SceneSchema.gradient)
    guard forms.count == 1, let geometry = json[forms[0]] else {
      throw json.failure("a paint needs one of \"linear\", \"radial\", \"conic\" and \"image\"")
    }
    let gradient = try stops(json.require("stops")).map { Gradient(stops: $0) }
    let wrap: WrapMode = try json["wrap"]?.choice() ?? .clamp
    switch forms[0] {
    case "linear":
      return try gradient.with(geometry.timedNumbers(["x0": .all, "y0": .all, "x1": .all, "y1": .all])) {
        .linearGradient($0, from: Point($1[0], $1[1]), to: Point($1[2], $1[3]), wrap: wrap)
      }
    case "radial":
      return try gradient.with(geometry.timedNumbers(["x": .all, "y": .all, "radius": .lengths])) {
        .radialGradient($0, center: Point($1[0], $1[1]), radius: $1[2], wrap: wrap)
      }
    default:
      return try gradient.with(geometry.timedNumbers(["x": .all, "y": .all, "degrees": .all])) {
        .conicGradient($0, center: Point($1[0], $1[1]), angle: .degrees($1[2]))
      }
    }
  }

  private func stops(_ json: JSON) throws -> Timed<[Gradient.Stop]> {
    var last = 0.0
    let stops = try json.timedList { stop in
      let parts = try stop.tuple("position", "colour")
      let location = try parts[0].timedFraction()
      guard location.first >= last || json.isAnimated else { throw parts[0].failure("stops must be in rising order") }
      last = location.first
      return try parts[1].timedColor().with(location) { Gradient.Stop(color: $0, location: $1) }
    }
    guard !stops.first.isEmpty else { throw json.failure("a gradient needs at least one stop") }
    return stops
  }

  func stroke(_ json: JSON) throws -> Timed<Layer.Stroke> {
    try json.check(as: SceneSchema.stroke)
    let style = try StrokeStyle(
      lineWidth: 1, lineCap: json["cap"]?.choice() ?? .butt, lineJoin: json["join"]?.choice() ?? .miter, miterLimit: 10)
    var stroke = Timed(Layer.Stroke(.color(.black), style: style))
    try stroke.set(json["width"]?.timedLength()) { $0.style.lineWidth = $1 }
    try stroke.set(json["miterLimit"]?.timedLength()) { $0.style.miterLimit = $1 }
    try stroke.set(json["dash"]?.timedList { try $0.timedLength() }) { $0.style.dash = $1 }
    try stroke.set(json["dashPhase"]?.timedNumber()) { $0.style.dashPhase = $1 }
    try stroke.set(json["paint"].map(paint)) { $0.paint = $1 }
    return stroke
  }

  func border(_ json: JSON) throws -> Timed<Layer.Border> {
    try json.check(as: SceneSchema.border)
    var border = Timed(Layer.Border(.color(.black)))
    try border.set(json["paint"].map(paint)) { $0.paint = $1 }
    try border.set(json["width"]?.timedLength()) { $0.width = $1 }
    return border
  }

  func shadow(_ json: JSON) throws -> Timed<Layer.Shadow> {
    try json.check(as: SceneSchema.shadow)
    var shadow = Timed(Layer.Shadow())
    try shadow.set(json["color"]?.timedColor()) { $0.color = $1 }
    try shadow.set(json["blur"]?.timedLength()) { $0.blur = $1 }
    try shadow.set(json["offset"]?.timedPoint()) { $0.offset = $1 }
    try shadow.set(json["elevation"]?.timedLength()) { $0.elevation = $1 }
    return shadow
  }

  func extrusion(_ json: JSON) throws -> Timed<Layer.Extrusion> {
    try json.check(as: SceneSchema.extrude)
    var extrusion = Timed(Layer.Extrusion())
    try extrusion.set(json["depth"]?.timedLength()) { $0.depth = $1 }
    try extrusion.set(json["bevel"]?.timedLength()) { $0.bevel = $1 }
    try extrusion.set(json["brightness"]?.timedNumbers(["along y": -1...1, "along x": -1...1])) {
      $0.brightness = ($1[0], $1[1])
    }
    if let sides = json["paint"] {
      let pair = try (sides.elements.isEmpty ? [sides, sides] : sides.tuple("along y", "along x")).map(paint)
      extrusion.set(Timed(all: pair)) { $0.paint = ($1[0], $1[1]) }
    }
    return extrusion
  }
}
