internal import Lamina

extension Symbol {
  /// A template is drawn at this size of font.
  private static let templateEm = 100.0
  private static let weights: KeyValuePairs<String, FontWeight> = [
    "Ultralight": .ultraLight, "Thin": .thin, "Light": .light, "Regular": .regular, "Medium": .medium,
    "Semibold": .semibold, "Bold": .bold, "Heavy": .heavy, "Black": .black,
  ]
  /// Each with its size, against the medium one.
  private static let scales: KeyValuePairs<String, Double> = ["M": 1, "S": 0.783, "L": 1.29]

  /// The nearest weight that the template of a symbol set has.
  init(symbolSet folder: String, weight: FontWeight, on device: Device) throws {
    let path = try AssetSet.path(of: AssetSet(in: folder).variant(), in: folder)
    let text = String(decoding: try Files.readReferenced(path, limits: device.limits), as: UTF8.self)
    let nearest = Self.weights.sorted {
      abs($0.value.rawValue - weight.rawValue) < abs($1.value.rawValue - weight.rawValue)
    }
    let forms = nearest.flatMap { weight in Self.scales.map { (id: "\(weight.key)-\($0.key)", scale: $0.value) } }
    guard let form = forms.first(where: { text.contains("id=\"\($0.id)\"") }), let end = text.ranges(of: "</svg>").last
    else { throw LaminaError("\(path) is not a symbol's template") }

    let style =
      "<style>#Notes, #Guides, #Symbols > * { display: none } #Symbols > #\(form.id) { display: inline }</style>"
    let alone = text[..<end.lowerBound] + style + text[end.lowerBound...]
    // Its style sheet has rules for colours, which only Apple's tools understand.
    var options = device.readOptions
    options.onWarning = { _ in }
    let svg = try naming(path) { try SVG(data: alone.utf8, options: options) }
    let factor = Self.em / Self.templateEm / form.scale
    // Newer templates show their shapes as outlines.
    let shapes = svg.pieces.map {
      $0.path.applying(Transform2D(scaleX: factor, y: factor)).normalized(eoFill: $0.rule == .evenOdd)
    }
    guard !shapes.isEmpty else { throw LaminaError("\(path) has no shape in \(form.id)") }
    self.init(shapes.reduce(CorePath()) { $0.union($1) })
  }
}
