import LaminaGeometry
import LaminaLayers
import LaminaSupport

extension SVGConverter {
  enum Filter {
    case function(Layer.Effect)
    case element(id: String)
  }

  /// Reads a list of `url()` and CSS's filter functions. As in CSS, one bad function spoils the list.
  func filters(_ written: String, style: SVGStyle) -> [Filter]? {
    var scanner = Scanner(style.substituted(written))
    var filters: [Filter] = []
    while written != "none", !scanner.isAtEnd, filters.count < Layer.Effect.mostInList {
      guard let call = CSSFunction(from: &scanner) else { return nil }
      if call.name == "url", let (id, _) = SVGStyle.reference("url(\(call.arguments.joined()))") {
        filters.append(.element(id: id))
      } else if let effect = effect(call, style: style) {
        filters.append(.function(effect))
      } else {
        warnings.add("SVG: a list of filters with a bad \(call.name.prefix(40))() is ignored")
        return nil
      }
    }
    return filters
  }

  func filtered(_ drawn: Drawn, by filters: [Filter], style: SVGStyle) throws -> Layer {
    var layer = drawn.layer
    var effects: [Layer.Effect] = []
    func applyEffects() {
      if !effects.isEmpty { layer = layer.wrapped { $0.effects = effects } }
      effects = []
    }
    for filter in filters {
      switch filter {
      case .function(let effect): effects.append(effect)
      case .element(let id):
        guard let element = ids[id], element.name == "filter" else { continue }
        applyEffects()
        layer = try filtered(layer, by: element, box: drawn.box().rect, style: style)
      }
    }
    applyEffects()
    return layer
  }

  /// Here an angle needs its unit, and a length cannot be a percentage.
  private func effect(_ call: CSSFunction, style: SVGStyle) -> Layer.Effect? {
    if call.name == "hue-rotate", let angle = call.arguments.first.flatMap(dimension), angle.unit.isEmpty,
      angle.number != 0
    {
      return nil
    }
    return try? Layer.Effect(
      call, length: { $0.hasSuffix("%") ? nil : style.length($0, .diagonal) }, color: style.color,
      currentColor: style.color)
  }

  private func filtered(_ layer: Layer, by written: SVGElement, box: Rect, style: SVGStyle) throws -> Layer {
    let filter = SVGElement(name: written.name)
    for link in sequence(first: written, next: target).prefix(Self.longestChain) where link.name == filter.name {
      filter.attributes += link.attributes
      if filter.children.isEmpty { filter.children = link.children }
    }
    let isAbsolute = filter[.filterUnits] == "userSpaceOnUse"
    guard let region = style.region(of: filter, in: isAbsolute ? nil : box, defaults: ("-10%", "120%")) else {
      return Layer()
    }
    for _ in filter.children { try countElement() }
    var reader = FilterReader(filter, region: region, box: box, user: style, converter: self)
    guard let graph = try reader.read(filter.children) else { return layer }
    return layer.wrapped { $0.filter = graph }
  }

  /// What an `feImage` shows: an element of this file, or an image that is fitted to the frame.
  func picture(of primitive: SVGElement, in frame: Rect, for user: SVGStyle) throws -> Layer {
    guard let href = primitive.href else { return Layer() }
    guard href.hasPrefix("#") else {
      let filter = style(at: primitive, for: user).filter
      return try picture(at: href, filter: filter).map { primitive.fit($0, into: frame) } ?? Layer()
    }
    guard let target = target(of: primitive), let parent = target.parent else { return Layer() }
    let drawn = try entering(primitive) { try convert(target, parent: style(at: parent, for: user), usedBy: primitive) }
    return drawn?.layer.applying(Transform2D(translation: frame.origin)) ?? Layer()
  }
}
