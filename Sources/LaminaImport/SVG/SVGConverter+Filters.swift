import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SVGConverter {
  /// Applies a list of `url()`, `blur()` and `drop-shadow()`.
  func filtered(_ drawn: Drawn, by list: String, style: SVGStyle) throws -> Layer {
    var (layer, scanner) = (drawn.layer, Scanner(list))
    for _ in 0..<FilterGraph.mostSteps {
      scanner.skipSpace()
      guard case let name = scanner.word(), scanner.take("(") else { break }
      var words: [String] = []
      while !scanner.take(")"), !scanner.isAtEnd {
        var depth = 0
        words.append(
          scanner.text { byte in
            depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
            return depth > 0 || (depth == 0 && !byte.isSpace)
          })
        scanner.skipSpace()
      }
      let lengths = words.compactMap { style.length($0, .diagonal) } + [0, 0, 0]
      switch name {
      case "blur": layer = layer.wrapped { $0.blur = lengths[0] }
      case "drop-shadow":
        let color = words.lazy.compactMap(style.color).first ?? style.color
        layer = layer.wrapped {
          $0.shadow = Layer.Shadow(color: color, blur: lengths[2], offset: Point(lengths[0], lengths[1]))
        }
      case "url":
        guard let filter = SVGStyle.reference("url(\(words.joined()))").flatMap({ ids[$0.id] }), filter.name == "filter"
        else { continue }
        let box = drawn.box().rect
        guard
          let region = style.region(
            of: filter, in: filter["filterUnits"] == "userSpaceOnUse" ? nil : box, defaults: ("-10%", "120%"))
        else { return Layer() }
        let unit = filter["primitiveUnits"] == "objectBoundingBox" ? Point(box.width, box.height) : Point(1, 1)
        var graph = FilterGraph(
          source: layer, region: region, unit: unit, style: self.style(at: filter, for: style), warnings: warnings)
        layer =
          graph.evaluate(
            (sequence(first: filter, next: target).prefix(32).first { !$0.children.isEmpty } ?? filter).children)
          ?? layer
      default: warnings.add("SVG: the filter \(name.prefix(40))() is ignored")
      }
    }
    return layer
  }
}

/// Evaluates filter primitives to layers. Design tools write a shadow as such a chain, each in its own way.
private struct FilterGraph {
  static let mostSteps = 64

  let source: Layer
  let region: Rect
  let unit: Point
  let style: SVGStyle
  let warnings: Warnings
  private var named: [String: Layer] = [:]
  private var previous: Layer?

  init(source: Layer, region: Rect, unit: Point, style: SVGStyle, warnings: Warnings) {
    (self.source, self.region, self.unit, self.style, self.warnings) = (source, region, unit, style, warnings)
  }

  /// Nil if a primitive is unknown: the unfiltered element is nearer the truth than half a filter.
  mutating func evaluate(_ children: [Element]) -> Layer? {
    for primitive in children where primitive.name.hasPrefix("fe") {
      guard children.count <= Self.mostSteps, let result = result(of: primitive) else {
        warnings.add("SVG: filters with <\(primitive.name.prefix(40))> are ignored")
        return nil
      }
      previous = result
      if let name = primitive["result"] { named[name] = result }
    }
    return (previous ?? Layer()).clipped(to: region)
  }

  private func input(_ name: String?) -> Layer {
    switch name {
    case "SourceGraphic": source
    case "SourceAlpha": source.wrapped { $0.style.filter = .tint(0xFF00_0000) }
    case "BackgroundImage", "BackgroundAlpha": Layer()
    default: name.flatMap { named[$0] } ?? previous ?? source
    }
  }

  private func result(of primitive: Element) -> Layer? {
    let (first, second) = (input(primitive["in"]), input(primitive["in2"]))
    func number(_ name: String, else fallback: Double = 0) -> Double { primitive.numbers(name).first ?? fallback }
    func pair(_ name: String, else fallback: Double) -> Point {
      Point(max(number(name, else: fallback), 0) * unit.x, max(primitive.numbers(name).last ?? fallback, 0) * unit.y)
    }
    var flood: Color {
      (primitive.property("flood-color", style.color) ?? .black).opacity(
        primitive.property("flood-opacity", SVGStyle.opacity) ?? 1)
    }
    let isLinear =
      sequence(first: primitive, next: \.parent).lazy.compactMap { $0.property("color-interpolation-filters") }.first
      != "sRGB"
    switch primitive.name {
    case "feGaussianBlur": return first.wrapped { $0.style.blur = pair("stdDeviation", else: 0) }
    case "feOffset": return first.applying(Transform2D(translationX: number("dx") * unit.x, y: number("dy") * unit.y))
    case "feDropShadow":
      return first.wrapped {
        $0.shadow = Layer.Shadow(
          color: flood, blur: pair("stdDeviation", else: 2).x,
          offset: Point(number("dx", else: 2) * unit.x, number("dy", else: 2) * unit.y))
      }
    case "feFlood": return filled(flood)
    case "feMerge":
      return Layer(sublayers: primitive.children.filter { $0.name == "feMergeNode" }.map { input($0["in"]) })
    case "feBlend": return blend(first, over: second, primitive["mode"].flatMap(BlendMode.init) ?? .normal)
    case "feColorMatrix": return colorMatrix(primitive).map { transformed(first, by: $0, isLinear: isLinear) }
    case "feComponentTransfer": return linearTransfer(primitive).map { transformed(first, by: $0, isLinear: isLinear) }
    case "feMorphology":
      return first.wrapped { $0.style.spread = pair("radius", else: 0) * (primitive["operator"] == "dilate" ? 1 : -1) }
    case "feComposite":
      switch (primitive["operator"] ?? "over", ["k1", "k2", "k3", "k4"].map { number($0) }) {
      case ("over", _): return Layer(sublayers: [second, first])
      case ("in", _): return first.wrapped { $0.mask = second }
      case ("out", _): return outside(first, of: second)
      case ("atop", _): return Layer(sublayers: [second, first.wrapped { $0.mask = second }])
      case ("xor", _): return blend(outside(first, of: second), over: outside(second, of: first), .plusLighter)
      // Inner shadows subtract one silhouette from another.
      case ("arithmetic", [0, -1, 1, 0]): return outside(second, of: first)
      default: return nil
      }
    default: return nil
    }
  }

  private func filled(_ color: Color) -> Layer { Layer(content: .path(Path(region), fill: .color(color))) }

  private func blend(_ front: Layer, over back: Layer, _ mode: BlendMode) -> Layer {
    Layer(sublayers: [back, front.wrapped { $0.blendMode = mode }]).wrapped { $0.style.isIsolated = true }
  }

  private func outside(_ layer: Layer, of other: Layer) -> Layer {
    layer.wrapped { $0.mask = transformed(other, by: Array(repeating: 0, count: 18) + [-1, 1]) }
  }

  /// The matrix has four rows of five. One that makes alpha from nothing acts on the whole region.
  private func transformed(_ layer: Layer, by matrix: [Double], isLinear: Bool = false) -> Layer {
    func column(_ index: Int) -> SIMD4<Float> { SIMD4((0..<4).map { Float(matrix[5 * $0 + index]) }) }
    return Layer(sublayers: matrix[19] > 0 ? [filled(.clear), layer] : [layer]).wrapped {
      $0.style.filter = .matrix(column(0), column(1), column(2), column(3), constant: column(4), isLinear: isLinear)
    }
  }

  private static let identity: [Double] = (0..<20).map { $0.isMultiple(of: 6) ? 1 : 0 }

  private func colorMatrix(_ primitive: Element) -> [Double]? {
    let values = primitive.numbers("values")
    let luminance = [0.2125, 0.7154, 0.0721, 0, 0]
    switch primitive["type"] ?? "matrix" {
    case "saturate":
      return (0..<20).map { $0 < 15 ? mix(luminance[$0 % 5], Self.identity[$0], values.first ?? 1) : Self.identity[$0] }
    case "luminanceToAlpha": return Array(repeating: 0, count: 15) + luminance
    case "hueRotate":
      let (angle, quarterTurn) = (
        (values.first ?? 0) * .pi / 180,
        [-0.213, -0.715, 0.928, 0, 0, 0.143, 0.140, -0.283, 0, 0, -0.787, 0.715, 0.072, 0, 0]
      )
      return quarterTurn.indices.map {
        mix(luminance[$0 % 5], Self.identity[$0], cos(angle)) + quarterTurn[$0] * sin(angle)
      } + Self.identity[15...]
    case "matrix": return values.count == 20 ? values : Self.identity
    default: return nil
    }
  }

  private func linearTransfer(_ primitive: Element) -> [Double]? {
    var matrix = Self.identity
    for function in primitive.children where function["type"] != "identity" {
      guard let row = ["feFuncR", "feFuncG", "feFuncB", "feFuncA"].firstIndex(of: function.name),
        function["type"] == "linear"
      else { return nil }
      (matrix[6 * row], matrix[5 * row + 4]) = (
        function.numbers("slope").first ?? 1, function.numbers("intercept").first ?? 0
      )
    }
    return matrix
  }
}
