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

  func content(of layer: JSON) throws -> Layer.Content? {
    guard let (kind, json) = try contentMember(of: layer) else { return nil }
    switch kind {
    case "image":
      let image = try json.blaming { try assets.image(file(json)) }
      return try .image(image, fit: layer["fit"]?.choice() ?? .stretch, filter: layer["filter"]?.choice() ?? .best)
    case "svg": return try .svg(json.blaming { try assets.svg(file(json)) }, fit: layer["fit"]?.choice() ?? .contain)
    case "mesh": return try .mesh(mesh(json), fill: layer["fill"].map(paint), light: layer["light"]?.point3D())
    case "skybox": return .skybox(try sky(json))
    default:
      var figure = try figure(kind, json, of: layer)
      if let ends = try layer["trim"]?.tuple("from", "to") {
        figure = try .trimmed(figure, from: ends[0].fraction(), to: ends[1].fraction())
      }
      let stroke = try layer["stroke"].map(stroke)
      let fill = try layer["fill"].map(paint) ?? (stroke == nil ? .color(.black) : nil)
      return Layer.Content(
        .figure(figure, fill: fill, rule: try layer["fillRule"]?.choice() ?? .nonZero, stroke: stroke))
    }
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

  private func figure(_ kind: String, _ json: JSON, of layer: JSON) throws -> Figure {
    if case .figureMorph(let source, let target, let fraction) = json.value {
      return try .morph(figure(kind, source, of: layer), figure(kind, target, of: layer), fraction: fraction)
    }
    if kind == "path" { return .path(try json.path()) }
    if kind == "shape" { return .shape(try json.choice()) }
    var style = TextStyle()
    style.font = try layer["font"].map(font) ?? style.font
    style.alignment.x = try layer["align"]?.choice(among: ["left": 0, "center": 0.5, "right": 1]) ?? 0
    style.alignment.y =
      try layer["verticalAlign"]?.choice(among: ["top": 0, "center": 0.5, "middle": 0.5, "bottom": 1]) ?? 0
    style.lineSpacing = try layer["lineSpacing"]?.number() ?? 0
    style.lineLimit = try layer["lineLimit"]?.integer(atLeast: 1)
    style.minimumScale = try layer["minimumScale"]?.fraction() ?? 1
    return .text(try json.string(), style)
  }

  private func font(_ json: JSON) throws -> Font {
    try json.check(as: SceneSchema.font)
    var font = Font(size: try json["size"]?.positive() ?? 17)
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
    if let weight = json["weight"] {
      font.weight = try Font.Weight(
        weight.text == nil ? weight.number(in: 1...1000) : weight.choice(among: Self.weights))
    }
    font.isItalic = try json["italic"]?.bool() ?? false
    return font
  }

  private func mesh(_ json: JSON) throws -> Mesh {
    guard json.isObject else { return try json.blaming { try assets.load(file(json), Mesh.init(obj:)) } }
    func make() throws -> Mesh {
      try json.check(as: SceneSchema.mesh)
      let triangles = try json.require("triangles").list().map { triangle in
        let corners = try triangle.tuple("a", "b", "c")
        return try (corners[0].integer(atLeast: 0), corners[1].integer(atLeast: 0), corners[2].integer(atLeast: 0))
      }
      return try json.blaming {
        try Mesh(
          positions: json.require("positions").list().map { try $0.point3D() }, triangles: triangles,
          uvs: json["uvs"]?.list().map { try $0.point() } ?? [], colors: json["colors"]?.list().map(vertexColor) ?? [],
          normals: json["normals"]?.list().map { try $0.point3D() } ?? [])
      }
    }
    return try json.offset < 0 || json.isReachedByAnimation ? make() : assets.cached("#\(json.offset)", make)
  }

  private func vertexColor(_ json: JSON) throws -> Color {
    guard (3...4).contains(json.elements.count) else { return try json.color() }
    let channels = try json.elements.map { try $0.fraction() } + [1]
    return Color(red: channels[0], green: channels[1], blue: channels[2], opacity: channels[3])
  }

  private func sky(_ json: JSON) throws -> CubeMap {
    guard json.isObject else { return try json.blaming { try assets.sky(file(json)) } }
    try json.check(as: SceneSchema.faces)
    let names = try CubeMap.Face.allCases.map { try json.require($0.rawValue) }
    return try assets.cached(names.map(file).joined(separator: "\0")) {
      let images = try names.map { name in try name.blaming { try assets.image(file(name)) } }
      return try json.blaming { try CubeMap(faces: images) }
    }
  }
}

/// The names in a CSS `font-family` list.
func fontFamilies(_ list: String) -> [String] {
  list.split(separator: ",").map { $0.filter { $0 != "'" && $0 != "\"" }.trimmed }
}
