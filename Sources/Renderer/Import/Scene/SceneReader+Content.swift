import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SceneReader {
  /// Each kind of content, and the keys that go with it.
  private static let companions: [String: Set<String>] = {
    let figure: Set = ["fill", "fillRule", "trim", "stroke"]
    return [
      "path": figure, "shape": figure, "image": ["fit", "filter"], "svg": ["fit", "fill"], "mesh": ["fill", "light"],
      "skybox": [],
      "text": figure.union(textKeys),
    ]
  }()
  private static let allCompanions = Set(companions.values.joined())

  /// `isPlaced` tells whether a stack places the layer.
  func content(of layer: JSON, isPlaced: Bool) throws -> Timed<Layer.Content>? {
    guard let (kind, json) = try contentMember(of: layer) else { return nil }
    let fill = try layer["fill"].map(paint)
    switch kind {
    case "image":
      let image = try json.blaming { try assets.image(file(json)) }
      return try Timed(
        Layer.Content(
          .image(image, fit: layer["fit"]?.choice() ?? .stretch, filter: layer["filter"]?.choice() ?? .best)))
    case "svg":
      let ink = try layer["fill"].map(ink) ?? (isMetal(layer) ? .white : nil)
      return try Timed(
        .svg(json.blaming { try assets.svg(file(json), ink: ink) }, fit: layer["fit"]?.choice() ?? .contain))
    case "skybox": return Timed(.skybox(try sky(json)))
    case "mesh":
      var look = Timed<(fill: Paint?, light: Point3D?)>((nil, nil))
      look.set(fill) { $0.fill = $1 }
      try look.set(layer["light"]?.timedPoint3D()) { $0.light = $1 }
      return try mesh(json, withMaterials: fill == nil).with(look) { .mesh($0, fill: $1.fill, light: $1.light) }
    default:
      var figure = try figure(kind, json, of: layer, isPlaced: isPlaced)
      if let ends = try layer["trim"]?.timedNumbers(["from": 0...1, "to": 0...1]) {
        figure = figure.with(ends) { .trimmed($0, from: $1[0], to: $1[1]) }
      }
      let stroke = try layer["stroke"].map(stroke)
      var inks = Timed(
        Inks(
          fill: stroke == nil ? .color(try isMetal(layer) ? .white : .black) : nil,
          rule: try layer["fillRule"]?.choice() ?? .nonZero))
      inks.set(fill) { $0.fill = $1 }
      inks.set(stroke) { $0.stroke = $1 }
      return figure.with(inks) { Layer.Content(.figure($0, fill: $1.fill, rule: $1.rule, stroke: $1.stroke)) }
    }
  }

  /// A black metal would reflect nothing, so it is white unless it is given a colour.
  private func isMetal(_ layer: JSON) throws -> Bool {
    try layer["material"].map { try material($0).first.metallic > 0.5 } ?? false
  }

  private func ink(_ json: JSON) throws -> Color {
    guard json.track == nil, !json.isObject else { throw json.failure("an SVG's fill is one colour that stays") }
    return try json.color()
  }

  private struct Inks {
    var fill: Paint?
    var rule: FillRule
    var stroke: Layer.Stroke?
  }

  private func contentMember(of layer: JSON) throws -> (key: String, value: JSON)? {
    var content: (key: String, value: JSON)?
    for member in layer.members where Self.companions[member.key] != nil && layer[member.key] != nil {
      if let content {
        throw member.value.failure(
          "a layer has one content, but this has both \"\(content.key)\" and \"\(member.key)\"")
      }
      content = member
    }
    let allowed = content.flatMap { Self.companions[$0.key] } ?? []
    for (key, value) in layer.members
    where !allowed.contains(key) && Self.allCompanions.contains(key) && layer[key] != nil {
      let owners = Self.companions.filter { $0.value.contains(key) }.keys.sorted().joined(separator: " or ")
      throw value.failure(
        "\"\(key)\" needs a layer with \(owners)" + (key == "fill" ? "; \"background\" fills the bounds" : ""))
    }
    return content
  }

  private func figure(_ kind: String, _ json: JSON, of layer: JSON, isPlaced: Bool) throws -> Timed<Figure> {
    if kind == "path" { return try json.timedPath().map { .path($0) } }
    if kind == "shape" {
      return try json.timed { try PendingMorph<StandardShape>.one($0.choice()) }.map { $0.figure(Figure.shape) }
    }
    return try text(json, of: layer, endsAtHeight: isPlaced)
  }
}
