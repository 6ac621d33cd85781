import LaminaGeometry
import LaminaLayers
import LaminaSupport
import LaminaText

extension SceneReader {
  static let textKeys: Set = [
    "font", "align", "verticalAlign", "lineSpacing", "lineLimit", "minimumScale", "letterSpacing", "wordSpacing",
    "lineHeight", "underline", "strikethrough", "direction", "language",
  ]

  static let weights: KeyValuePairs<String, Double> = [
    "thin": 100, "extralight": 200, "light": 300, "normal": 400, "regular": 400, "medium": 500, "semibold": 600,
    "bold": 700,
    "extrabold": 800, "heavy": 800, "black": 900,
  ]

  func text(_ json: JSON, of layer: JSON, endsAtHeight: Bool) throws -> Timed<Figure> {
    let style = try textStyle(of: layer, endsAtHeight: endsAtHeight)
    guard case .array(let written) = json.value else {
      return try json.timed { try PendingMorph.one($0.string()) }.with(style) { text, style in
        text.figure { .text(StyledText($0, style: style)) }
      }
    }
    let base = style.map(\.base)
    return try Timed(all: written.map { try run($0, base: base) }).with(style) { runs, style in
      var text = StyledText(style: style)
      for (run, fill) in runs { text.append(run, fill: fill) }
      return .text(text)
    }
  }

  private func run(_ json: JSON, base: Timed<RunStyle>) throws -> Timed<(TextRun, Paint?)> {
    guard json.isObject else {
      guard let string = json.text else { throw json.mismatch("a string, or an object with \"text\"") }
      return base.map { (TextRun(string, style: $0), nil) }
    }
    try json.check(as: SceneSchema.run)
    let string = try json.require("text").string()
    var run = try runStyle(of: json, base: base).map { (TextRun(string, style: $0), Paint?.none) }
    try run.set(json["baselineOffset"]?.timedNumber()) { $0.0.style.rise = $1 }
    try run.set(json["fill"].map(paint)) { $0.1 = $1 }
    return run
  }

  private func textStyle(of layer: JSON, endsAtHeight: Bool) throws -> Timed<TextStyle> {
    var plain = TextStyle()
    plain.endsAtHeight = endsAtHeight
    let alignments: KeyValuePairs<String, (Double, ParagraphAlignment?)> = [
      "left": (0, nil), "center": (0.5, nil), "right": (1, nil), "start": (0, .start), "end": (0, .end),
      "justify": (0, .justified),
    ]
    (plain.alignment.x, plain.paragraphAlignment) = try layer["align"]?.choice(among: alignments) ?? (0, nil)
    plain.alignment.y =
      try layer["verticalAlign"]?.choice(among: ["top": 0, "center": 0.5, "middle": 0.5, "bottom": 1]) ?? 0
    plain.direction = try layer["direction"]?.choice() ?? .automatic
    var style = Timed(plain)
    try style.set(runStyle(of: layer, base: Timed(RunStyle()))) { $0.base = $1 }
    try style.set(padding(of: layer)) { $0.padding = $1 }
    try style.set(layer["lineSpacing"]?.timedNumber()) { $0.lineSpacing = $1 }
    try style.set(layer["lineLimit"]?.timedInteger(atLeast: 1)) { $0.lineLimit = $1 }
    try style.set(layer["minimumScale"]?.timedFraction()) { $0.minimumScale = $1 }
    return style
  }

  /// Reads the keys that layers and runs share. What is left out stays as in `base`.
  private func runStyle(of json: JSON, base: Timed<RunStyle>) throws -> Timed<RunStyle> {
    var style = base
    try style.set(json["letterSpacing"]?.timedNumber()) { $0.letterSpacing = $1 }
    try style.set(json["wordSpacing"]?.timedNumber()) { $0.wordSpacing = $1 }
    try style.set(json["lineHeight"]?.timedLength()) { $0.lineHeight = $1 }
    try style.set((json["underline"]?.bool()).map(Timed.init)) { $0.isUnderlined = $1 }
    try style.set((json["strikethrough"]?.bool()).map(Timed.init)) { $0.isStruckThrough = $1 }
    try style.set(json["language"].map(language).map(Timed.init)) { $0.language = $1 }
    guard let font = json["font"] else { return style }
    try font.check(as: SceneSchema.font)
    try style.set(source(ofFont: font).map(Timed.init)) { $0.font.source = $1 }
    try style.set((font["italic"]?.bool()).map(Timed.init)) { $0.font.isItalic = $1 }
    try style.set(font["size"]?.timedNumber(in: .positive)) { $0.font.size = $1 }
    let weight = try font["weight"].map {
      try $0.text == nil ? $0.timedNumber(in: 1...1000) : Timed($0.choice(among: Self.weights))
    }
    style.set(weight) { $0.font.weight = Font.Weight($1) }
    for (axis, value) in try tagged(font["variations"]) {
      try style.set(value.timedNumber()) { $0.font.variations[axis] = $1 }
    }
    for (tag, value) in try tagged(font["features"]) {
      try style.set(value.timedInteger(atLeast: 0)) { $0.font.features[tag] = $1 }
    }
    return style
  }

  private func source(ofFont json: JSON) throws -> Font.Source? {
    guard let name = json["file"] else { return try json["family"].map { .families(fontFamilies(try $0.string())) } }
    guard json["family"] == nil else { throw name.failure("a font has a \"family\" or a \"file\", not both") }
    let path = try files.path(of: name, isFont: true)
    assets.options.onRead(path)
    Inputs.add(path)
    guard Files.kind(of: path) != nil else { throw name.failure(LaminaError.system("cannot read \(path)")) }
    return .file(path)
  }

  private func tagged(_ json: JSON?) throws -> [(key: String, value: JSON)] {
    guard let json else { return [] }
    guard json.isObject else { throw json.mismatch("an object, such as {\"wdth\": 80} or {\"tnum\": 1}") }
    if let odd = json.members.first(where: { $0.key.utf8.count != 4 }) {
      throw odd.value.failure("\(odd.key.quoted) is no OpenType tag, which has four letters")
    }
    return json.members
  }

  private func language(_ json: JSON) throws -> String {
    guard let tag = languageTag(try json.string()) else {
      throw json.failure("expected a BCP 47 tag, such as \"en\", \"pt-BR\" or \"zh-Hant\"")
    }
    return tag
  }
}
