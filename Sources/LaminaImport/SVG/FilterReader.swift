import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Reads the primitives of a `filter` element into a graph.
struct FilterReader {
  private static let mostPrimitives = 256

  private let region: Rect
  /// The element's bounds, if the primitives' lengths are fractions of them.
  private let unitBox: Rect?
  private let style: SVGStyle
  private var graph = FilterGraph()
  private var named: [String: FilterGraph.Input] = [:]
  private var previous = FilterGraph.source

  init(region: Rect, unitBox: Rect?, style: SVGStyle) {
    self.region = region
    self.unitBox = unitBox
    self.style = style
  }

  /// Nil if a primitive is unknown: the unfiltered element is nearer the truth than half a filter.
  mutating func read(_ children: [Element], warnings: Warnings) -> FilterGraph? {
    let primitives = children.filter { $0.name.hasPrefix("fe") }
    for primitive in primitives {
      guard primitives.count <= Self.mostPrimitives, let operation = operation(of: primitive) else {
        warnings.add("SVG: filters with <\(primitive.name.prefix(40))> are ignored")
        return nil
      }
      let space = sequence(first: primitive, next: \.parent).lazy.compactMap {
        $0.property(.colorInterpolationFilters)
      }.first
      let cut = subregion(of: primitive) ?? (fillsThePlane(operation) ? region : nil)
      previous = graph.add(operation, region: cut, isLinear: space != "sRGB")
      if let name = primitive[.result] { named[name] = previous }
    }
    graph.add(.merge(primitives.isEmpty ? [] : [previous]), region: region)
    return graph
  }

  private func fillsThePlane(_ operation: FilterGraph.Operation) -> Bool {
    switch operation {
    case .color(_, .matrices(let matrices)): matrices.contains(where: \.paintsNothingness)
    case .mix(_, _, let mixing): mixing.constant > 0
    default: false
    }
  }

  /// Nil if the primitive gives no side of one.
  private func subregion(of primitive: Element) -> Rect? {
    func length(_ name: Name, _ axis: SVGStyle.Axis, from start: Double? = nil) -> Double? {
      guard let unitBox else { return style.length(primitive[name], axis) }
      let extent = axis == .x ? unitBox.width : unitBox.height
      return style.length(primitive[name], whole: 1).map { (start ?? 0) + $0 * extent }
    }
    guard [Name.x, .y, .width, .height].contains(where: { primitive[$0] != nil }) else { return nil }
    return Rect(
      x: length(.x, .x, from: unitBox?.minX) ?? region.minX, y: length(.y, .y, from: unitBox?.minY) ?? region.minY,
      width: max(length(.width, .x) ?? region.width, 0), height: max(length(.height, .y) ?? region.height, 0))
  }

  private mutating func input(_ name: String?) -> FilterGraph.Input {
    switch name {
    case "SourceGraphic": return FilterGraph.source
    case "SourceAlpha":
      let alpha = named["SourceAlpha"] ?? graph.add(.color(FilterGraph.source, .tint(Color.black.premultiplied)))
      named["SourceAlpha"] = alpha
      return alpha
    case "BackgroundImage", "BackgroundAlpha": return graph.add(.merge([]))
    default: return name.flatMap { named[$0] } ?? previous
    }
  }

  private mutating func operation(of primitive: Element) -> FilterGraph.Operation? {
    let first = input(primitive[.in])
    let second = input(primitive[.in2])
    let unit = unitBox.map { Point($0.width, $0.height) } ?? Point(1, 1)
    func number(_ name: Name, else fallback: Double = 0) -> Double { primitive.numbers(name).first ?? fallback }
    func pair(_ name: Name, else fallback: Double) -> Point {
      Point(max(number(name, else: fallback), 0) * unit.x, max(primitive.numbers(name).last ?? fallback, 0) * unit.y)
    }
    func offset(else fallback: Double) -> Point {
      Point(number(.dx, else: fallback) * unit.x, number(.dy, else: fallback) * unit.y)
    }
    let flood = (primitive.property(.floodColor, style.color) ?? .black).opacity(
      primitive.property(.floodOpacity, SVGStyle.opacity) ?? 1)
    switch primitive.name {
    case "feGaussianBlur": return .blur(first, sigma: pair(.stdDeviation, else: 0))
    case "feOffset": return .offset(first, by: offset(else: 0))
    case "feDropShadow":
      return .merge([
        graph.addShadow(of: first, color: flood, sigma: pair(.stdDeviation, else: 2), offset: offset(else: 2)), first,
      ])
    case "feFlood": return .flood(flood, region)
    case "feMerge": return .merge(primitive.children.filter { $0.name == "feMergeNode" }.map { input($0[.in]) })
    case "feBlend":
      return .mix(front: first, back: second, Mixing(mode: primitive[.mode].flatMap(BlendMode.init) ?? .normal))
    case "feColorMatrix": return Self.colorMatrix(primitive).map { .color(first, .matrices([$0])) }
    case "feComponentTransfer": return Self.linearTransfer(primitive).map { .color(first, .matrices([$0])) }
    case "feMorphology":
      return .morphology(first, radii: pair(.radius, else: 0) * (primitive[.operator] == "dilate" ? 1 : -1))
    case "feComposite":
      let operators: [String?: Compositing] = [
        "in": .sourceIn, "out": .sourceOut, "atop": .sourceAtop, "xor": .xor, "lighter": .lighter,
      ]
      let arithmetic = Mixing(product: number(.k1), front: number(.k2), back: number(.k3), constant: number(.k4))
      let mixing =
        primitive[.operator] == "arithmetic" ? arithmetic : Mixing(operators[primitive[.operator]] ?? .sourceOver)
      return .mix(front: first, back: second, mixing)
    default: return nil
    }
  }

  private static func colorMatrix(_ primitive: Element) -> ColorMatrix? {
    let values = primitive.numbers(.values)
    return switch primitive[.type] ?? "matrix" {
    case "saturate": .saturation(values.first ?? 1)
    case "luminanceToAlpha": .luminanceToAlpha
    case "hueRotate": .hueRotation(radians: (values.first ?? 0) * .pi / 180)
    case "matrix": values.count == 20 ? ColorMatrix(rows: values) : .identity
    default: nil
    }
  }

  private static func linearTransfer(_ primitive: Element) -> ColorMatrix? {
    var slopes = SIMD4<Double>.one
    var intercepts = SIMD4<Double>.zero
    for function in primitive.children where function[.type] != "identity" {
      guard let channel = ["feFuncR", "feFuncG", "feFuncB", "feFuncA"].firstIndex(of: function.name),
        function[.type] == "linear"
      else { return nil }
      slopes[channel] = function.numbers(.slope).first ?? 1
      intercepts[channel] = function.numbers(.intercept).first ?? 0
    }
    return ColorMatrix(slopes: slopes, intercepts: intercepts)
  }
}
