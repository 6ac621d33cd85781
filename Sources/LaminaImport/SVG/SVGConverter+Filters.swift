import LaminaGeometry
import LaminaLayers
import LaminaSupport

extension SVGConverter {
  /// Applies a list of `url()` and CSS's filter functions.
  func filtered(_ drawn: Drawn, by list: String, style: SVGStyle) throws -> Layer {
    var layer = drawn.layer
    var effects: [Layer.Effect] = []
    func applyEffects() {
      if !effects.isEmpty { layer = layer.wrapped { $0.effects = effects } }
      effects = []
    }
    var scanner = Scanner(list)
    for _ in 0..<Layer.Effect.mostInList {
      guard let call = CSSFunction(from: &scanner) else { break }
      if call.name == "url" {
        applyEffects()
        let filter = SVGStyle.reference("url(\(call.arguments.joined()))").flatMap { ids[$0.id] }
        if let filter, filter.name == "filter" {
          layer = try filtered(layer, by: filter, box: drawn.box().rect, style: style)
        }
        continue
      }
      guard let effect = effect(call, style: style) else {
        // As in CSS, one bad function spoils the list.
        warnings.add("SVG: a list of filters with a bad \(call.name.prefix(40))() is ignored")
        return drawn.layer
      }
      effects.append(effect)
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

  private func filtered(_ layer: Layer, by filter: Element, box: Rect, style: SVGStyle) throws -> Layer {
    let isAbsolute = filter[.filterUnits] == "userSpaceOnUse"
    guard let region = style.region(of: filter, in: isAbsolute ? nil : box, defaults: ("-10%", "120%")) else {
      return Layer()
    }
    var reader = FilterReader(
      region: region, unitBox: filter[.primitiveUnits] == "objectBoundingBox" ? box : nil,
      style: self.style(at: filter, for: style))
    let primitives = (sequence(first: filter, next: target).prefix(32).first { !$0.children.isEmpty } ?? filter)
      .children
    for _ in primitives { try countElement() }
    guard let graph = reader.read(primitives, warnings: warnings) else { return layer }
    return layer.wrapped { $0.filter = graph }
  }
}
