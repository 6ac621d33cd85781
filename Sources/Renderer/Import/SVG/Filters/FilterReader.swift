import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Reads the primitives of a `filter` element into a graph.
struct FilterReader {
  /// A node, and the subregion that its picture keeps to.
  private struct Result {
    var node: FilterGraph.Input
    var subregion: Rect
    /// If not, the picture may reach beyond its subregion. Only a primitive that moves pixels could tell.
    var isCut = false
  }

  private static let mostPrimitives = 256

  private let converter: SVGConverter
  private let region: Rect
  /// Of the element that is filtered.
  private let box: Rect
  private let user: SVGStyle
  private let hasRelativeUnits: Bool
  private let style: SVGStyle
  private var graph = FilterGraph()
  private var named: [String: Result] = [:]
  private var previous: Result
  /// Around the subregions of the inputs that the present primitive has read.
  private var read = Box.empty

  init(_ filter: SVGElement, region: Rect, box: Rect, user: SVGStyle, converter: SVGConverter) {
    self.converter = converter
    self.region = region
    self.box = box
    self.user = user
    hasRelativeUnits = filter[.primitiveUnits] == "objectBoundingBox"
    style = converter.style(at: filter.children.first?.parent ?? filter, for: user)
    previous = Result(node: FilterGraph.source, subregion: region)
  }

  /// Nil if a primitive is unknown: the unfiltered element is nearer the truth than half a filter.
  mutating func read(_ children: [SVGElement]) throws -> FilterGraph? {
    let primitives = children.filter { $0.name.hasPrefix("fe") }
    for element in primitives {
      let primitive = PrimitiveAttributes(
        element: element, style: style.inherited(by: element), units: hasRelativeUnits ? box : .unit)
      read = .empty
      guard primitives.count <= Self.mostPrimitives, let operation = try operation(of: primitive) else {
        converter.warnings.add("SVG: a filter with a bad <\(element.name.prefix(40))>, or too many, is ignored")
        return nil
      }
      let subregion = subregion(of: element).cut(to: region)
      let isCut = subregion != region || operation.fillsItsRegion
      let node = graph.add(operation, region: isCut ? subregion : nil, isLinear: primitive.isLinear)
      previous = Result(node: node, subregion: subregion, isCut: isCut)
      if let name = element[.result] { named[name] = previous }
    }
    // A second cut along the same edge would fade it twice.
    if !previous.isCut { graph.add(.merge(primitives.isEmpty ? [] : [previous.node]), region: region) }
    return graph
  }

  /// A side that the primitive does not give is that of its inputs together.
  private func subregion(of primitive: SVGElement) -> Rect {
    func length(_ name: Name, _ axis: SVGStyle.Axis, from start: Double = 0) -> Double? {
      guard hasRelativeUnits else { return style.length(primitive[name], axis) }
      return style.length(primitive[name], whole: 1).map { start + $0 * (axis == .x ? box.width : box.height) }
    }
    let isWhole = read.isEmpty || read.contains(Box(region)) || primitive.name == "feTile"
    let usual = isWhole ? region : read.rect
    return Rect(
      x: length(.x, .x, from: box.minX) ?? usual.minX, y: length(.y, .y, from: box.minY) ?? usual.minY,
      width: max(length(.width, .x) ?? usual.width, 0), height: max(length(.height, .y) ?? usual.height, 0))
  }

  private mutating func result(named name: String?) -> Result {
    switch name {
    case "SourceGraphic": return Result(node: FilterGraph.source, subregion: region)
    case "SourceAlpha":
      let alpha = named["SourceAlpha"]?.node ?? graph.add(.color(FilterGraph.source, .tint(Color.black.premultiplied)))
      named["SourceAlpha"] = Result(node: alpha, subregion: region)
      return Result(node: alpha, subregion: region)
    case "BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint":
      converter.warnings.add("SVG: a filter's input \(name ?? "") is not drawn; the result before it stands in")
      return previous
    default: return name.flatMap { named[$0] } ?? previous
    }
  }

  /// `isMoved` is for a primitive that could bring in what lies beyond the input's subregion.
  private mutating func input(_ name: String?, isMoved: Bool = false) -> FilterGraph.Input {
    let result = result(named: name)
    read = read.union(Box(result.subregion))
    return isMoved && !result.isCut ? graph.add(.merge([result.node]), region: result.subregion) : result.node
  }

  private mutating func operation(of primitive: PrimitiveAttributes) throws -> FilterGraph.Operation? {
    let element = primitive.element
    switch element.name {
    case "feFlood": return .flood(primitive.flood, subregion(of: element).cut(to: region))
    case "feTurbulence": return .turbulence(primitive.turbulence(in: subregion(of: element)))
    case "feImage":
      return try .picture(SharedLayer(converter.picture(of: element, in: subregion(of: element), for: user)))
    case "feMerge": return .merge(element.children.filter { $0.name == "feMergeNode" }.map { input($0[.in]) })
    case "feBlend", "feComposite": return .mix(front: input(element[.in]), back: input(element[.in2]), primitive.mixing)
    case "feColorMatrix": return .color(input(element[.in]), .matrices([primitive.colorMatrix]))
    case "feComponentTransfer": return .color(input(element[.in]), primitive.transfer)
    default: return operation(of: primitive, moving: input(element[.in], isMoved: true))
    }
  }

  private mutating func operation(of primitive: PrimitiveAttributes, moving first: FilterGraph.Input) -> FilterGraph
    .Operation?
  {
    let element = primitive.element
    switch element.name {
    case "feGaussianBlur": return .blur(first, sigma: primitive.radii(.stdDeviation, else: 0))
    case "feOffset": return .offset(first, by: primitive.offset(else: 0))
    case "feDropShadow":
      let sigma = primitive.radii(.stdDeviation, else: 2)
      let shadow = graph.addShadow(of: first, color: primitive.flood, sigma: sigma, offset: primitive.offset(else: 2))
      return .merge([shadow, first])
    case "feMorphology":
      return .morphology(first, radii: primitive.radii(.radius, else: 0) * (element[.operator] == "dilate" ? 1 : -1))
    case "feTile": return .tile(first, read.rect)
    case "feConvolveMatrix":
      guard primitive.numberOfWeights <= PrimitiveAttributes.mostWeights else { return nil }
      return primitive.convolution.map { .convolution(first, $0) } ?? .merge([])
    case "feDiffuseLighting", "feSpecularLighting": return primitive.relief.map { .relief(first, $0) } ?? .merge([])
    case "feDisplacementMap": return .displacement(first, map: input(element[.in2]), primitive.displacement)
    default: return nil
    }
  }
}

extension Rect {
  fileprivate func cut(to outer: Rect) -> Rect {
    let shared = Box(self).intersection(Box(outer))
    return Box(self).contains(Box(outer))
      ? outer : shared.hasArea ? shared.rect : Rect(origin: outer.origin, size: .zero)
  }
}

extension FilterGraph.Operation {
  fileprivate var fillsItsRegion: Bool {
    switch self {
    case .color(_, let change): change.paintsNothingness
    case .mix(_, _, let mixing): mixing.constant > 0
    case .picture, .tile, .turbulence, .convolution, .relief, .displacement: true
    case .source, .flood, .offset, .blur, .morphology, .merge: false
    }
  }
}
