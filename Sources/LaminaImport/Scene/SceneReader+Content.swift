import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport
import LaminaText

extension SceneReader {
  /// Each kind of content, and the keys that go with it.
  private static let companions: [String: Set<String>] = {
    let figure: Set = ["fill", "fillRule", "trim", "stroke"]
    return [
      "path": figure, "shape": figure, "image": ["fit", "filter"], "svg": ["fit"], "mesh": ["fill", "light"],
      "skybox": [],
      "text": figure.union(["font", "align", "verticalAlign", "lineSpacing", "lineLimit", "minimumScale"]),
    ]
  }()
  private static let allCompanions = Set(companions.values.joined())

  static let weights: KeyValuePairs<String, Double> = [
    "thin": 100, "extralight": 200, "light": 300, "normal": 400, "regular": 400, "medium": 500, "semibold": 600,
    "bold": 700,
    "extrabold": 800, "heavy": 800, "black": 900,
  ]

  func content(of layer: JSON) throws -> Timed<Layer.Content>? {
    guard let (kind, json) = try contentMember(of: layer) else { return nil }
    let fill = try layer["fill"].map(paint)
    switch kind {
    case "image":
      let image = try json.blaming { try assets.image(file(json)) }
      return try Timed(
        Layer.Content(
          .image(image, fit: layer["fit"]?.choice() ?? .stretch, filter: layer["filter"]?.choice() ?? .best)))
    case "svg":
      return try Timed(.svg(json.blaming { try assets.svg(file(json)) }, fit: layer["fit"]?.choice() ?? .contain))
    case "skybox": return Timed(.skybox(try sky(json)))
    case "mesh":
      var look = Timed<(fill: Paint?, light: Point3D?)>((nil, nil))
      look.set(fill) { $0.fill = $1 }
      try look.set(layer["light"]?.timedPoint3D()) { $0.light = $1 }
      return try mesh(json).with(look) { .mesh($0, fill: $1.fill, light: $1.light) }
    default:
      var figure = try figure(kind, json, of: layer)
      if let ends = try layer["trim"]?.timedNumbers(["from": 0...1, "to": 0...1]) {
        figure = figure.with(ends) { .trimmed($0, from: $1[0], to: $1[1]) }
      }
      let stroke = try layer["stroke"].map(stroke)
      var inks = Timed(
        Inks(fill: stroke == nil ? .color(.black) : nil, rule: try layer["fillRule"]?.choice() ?? .nonZero))
      inks.set(fill) { $0.fill = $1 }
      inks.set(stroke) { $0.stroke = $1 }
      return figure.with(inks) { Layer.Content(.figure($0, fill: $1.fill, rule: $1.rule, stroke: $1.stroke)) }
    }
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

  private func figure(_ kind: String, _ json: JSON, of layer: JSON) throws -> Timed<Figure> {
    if kind == "path" { return try json.timedPath().map { .path($0) } }
    if kind == "shape" {
      return try json.timed { try Blend<StandardShape>.one($0.choice()) }.map { $0.figure(Figure.shape) }
    }
    var plain = TextStyle()
    plain.alignment.x = try layer["align"]?.choice(among: ["left": 0, "center": 0.5, "right": 1]) ?? 0
    plain.alignment.y =
      try layer["verticalAlign"]?.choice(among: ["top": 0, "center": 0.5, "middle": 0.5, "bottom": 1]) ?? 0
    var style = Timed(plain)
    try style.set(layer["font"].map(font)) { $0.font = $1 }
    try style.set(layer["lineSpacing"]?.timedNumber()) { $0.lineSpacing = $1 }
    try style.set(layer["lineLimit"]?.timedInteger(atLeast: 1)) { $0.lineLimit = $1 }
    try style.set(layer["minimumScale"]?.timedFraction()) { $0.minimumScale = $1 }
    return try json.timed { try Blend.one($0.string()) }.with(style) { text, style in text.figure { .text($0, style) } }
  }

  private func font(_ json: JSON) throws -> Timed<Font> {
    try json.check(as: SceneSchema.font)
    var font = Font(size: 17)
    if let name = json["file"] {
      guard json["family"] == nil else { throw name.failure("a font has a \"family\" or a \"file\", not both") }
      let path = try file(name)
      assets.options.onRead(path)
      guard Files.kind(of: path) != nil else {
        throw name.failure(LaminaError.system("cannot read \(path)"))
      }
      font.source = .file(path)
    } else if let family = try json["family"]?.string() {
      font.source = .families(fontFamilies(family))
    }
    font.isItalic = try json["italic"]?.bool() ?? false
    var timed = Timed(font)
    try timed.set(json["size"]?.timedNumber(in: .positive)) { $0.size = $1 }
    if let weight = json["weight"] {
      let number = try weight.text == nil ? weight.timedNumber(in: 1...1000) : Timed(weight.choice(among: Self.weights))
      timed.set(number) { $0.weight = Font.Weight($1) }
    }
    return timed
  }
}

/// Keyframes that become paths only once the layer's size is known, and how they are mixed.
private indirect enum Blend<Keyframe: Sendable>: Interpolatable, Sendable {
  case one(Keyframe)
  case two(Blend, Blend, fraction: Double)

  func interpolated(to other: Blend, fraction: Double) -> Blend { .two(self, other, fraction: fraction) }

  func figure(_ make: (Keyframe) -> Figure) -> Figure {
    switch self {
    case .one(let keyframe): make(keyframe)
    case .two(let source, let target, let fraction):
      .morph(source.figure(make), target.figure(make), fraction: fraction)
    }
  }
}

/// The names in a CSS `font-family` list.
func fontFamilies(_ list: String) -> [String] {
  list.split(separator: ",").map { $0.filter { $0 != "'" && $0 != "\"" }.trimmed }
}
