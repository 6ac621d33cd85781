import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SVGConverter {
  /// Applies an element's filter, clip, mask, opacity, blend mode and transform. Nil if they leave nothing.
  func applyEffects(of element: SVGElement, style: SVGStyle, to content: Drawn) throws -> Drawn? {
    var drawn = content
    if element.name == "use" { drawn = drawn.applying(Transform2D(translation: style.point(of: element))) }
    if let filters = element.property(.filter, { filters($0, style: style) }), !filters.isEmpty {
      drawn.layer = try filtered(drawn, by: filters, style: style)
    }
    if element.property(.clipPath) != nil { drawn.layer = try clipped(drawn, as: element, style: style) }
    if element.property(.mask) != nil { drawn.layer = try masked(drawn, as: element, style: style) }
    let opacity = element.property(.opacity, style.opacity) ?? 1
    // These two are properties of CSS alone, not attributes.
    var mode = BlendMode.normal
    var isolates = false
    for setting in element.declarations.settings {
      if setting.name == .mixBlendMode { mode = BlendMode(rawValue: setting.value) ?? mode }
      if setting.name == .isolation { isolates = setting.value == "isolate" }
    }
    if opacity < 1 || mode != .normal || isolates {
      drawn.layer = drawn.layer.wrapped {
        $0.opacity = opacity
        if mode != .normal || isolates {
          $0.blendMode = mode
          $0.isIsolated = true
        }
      }
    }
    return element.name == "symbol" ? drawn : drawn.applying(transform(of: element, style: style) { drawn })
  }

  private func clipped(_ drawn: Drawn, as element: SVGElement, style: SVGStyle) throws -> Layer {
    guard let text = element.property(.clipPath).map(style.substituted), text != "none" else { return drawn.layer }
    guard let id = SVGStyle.reference(text)?.id else { return clipped(drawn, toShape: text, style: style) }
    guard let clip = ids[id], clip.name == "clipPath" else { return drawn.layer }
    return try entering(clip) {
      var transform = transform(of: clip, style: style)
      if clip[.clipPathUnits] == "objectBoundingBox" {
        transform = Transform2D(unitSquareTo: drawn.box().rect).concatenating(transform)
      }
      let result = try drawn.layer.wrapped { wrapper in
        switch try content(of: clip, transform: transform, style: style) {
        case .path(let path, let rule): wrapper.clipPath = (path, rule)
        case .mask(let mask): wrapper.mask = mask
        }
      }
      return try clipped(Drawn(layer: result, box: drawn.box), as: clip, style: style)
    } ?? drawn.layer
  }

  /// The text is a basic shape, a box, or both.
  private func clipped(_ drawn: Drawn, toShape text: String, style: SVGStyle) -> Layer {
    let words = text.spaceSeparated
    let frame = (words.lazy.compactMap(ReferenceBox.init).first ?? .stroke).rect(of: drawn, viewport: style.viewport)
    guard let written = words.first(where: { ReferenceBox($0) == nil }) else {
      return words.isEmpty ? drawn.layer : drawn.layer.clipped(to: frame)
    }
    guard let shape = BasicShape(written, in: frame.size, style: style) else {
      warnings.add("SVG: the clip-path \(written.quoted) is ignored")
      return drawn.layer
    }
    return drawn.layer.wrapped {
      $0.clipPath = (shape.path.applying(Transform2D(translation: frame.origin)), shape.rule)
    }
  }

  private func content(of clip: SVGElement, transform: Transform2D, style: SVGStyle) throws -> Clip {
    let use = Use(element: ObjectIdentifier(clip), transform: transform, viewport: style.viewport)
    if let known = clips[use] { return known }
    let own = self.style(at: clip, for: style)
    let parts = try clip.children.compactMap { try clipPart($0, parent: own, mayUse: true) }
    let made: Clip =
      if parts.count == 1, let (path, rule) = parts[0].plain {
        .path(path.applying(transform), rule)
      } else {
        .mask(Layer(sublayers: parts.map(\.layer)).applying(transform))
      }
    clips[use] = made
    return made
  }

  /// A child of a clip path as an opaque layer, and as a path if that is all there is to it.
  private func clipPart(_ element: SVGElement, parent: SVGStyle, mayUse: Bool) throws -> (
    layer: Layer, plain: (Path, FillRule)?
  )? {
    try countElement()
    guard element.isShown else { return nil }
    var style = parent.inherited(by: element)
    style.fill = .color(.black)
    style.stroke = .none
    style.fillOpacity = 1
    style.fillRule = style.clipRule
    var (drawn, plain): (Drawn, (Path, FillRule)?)
    if element.name == "use", mayUse, let target = target(of: element),
      let part = try clipPart(target, parent: style, mayUse: false)
    {
      let shift = Transform2D(translation: style.point(of: element))
      (drawn, plain) = (
        Drawn(layer: part.layer) { part.plain?.0.tightBox ?? .empty }.applying(shift),
        part.plain.map { ($0.applying(shift), $1) }
      )
    } else if element.name == "text", let text = try text(element, style: style) {
      drawn = text
      plain = nil
    } else {
      guard style.isVisible, let path = element.outline(style: style) else { return nil }
      drawn = Drawn(layer: Layer(content: .path(path, fillRule: style.clipRule))) { path.tightBox }
      plain = (path, style.clipRule)
    }
    let transform = self.transform(of: element, style: style) { drawn }
    let layer = try clipped(drawn, as: element, style: style).applying(transform)
    return (layer, element.property(.clipPath) == nil ? plain.map { ($0.applying(transform), $1) } : nil)
  }

  private func masked(_ drawn: Drawn, as element: SVGElement, style: SVGStyle) throws -> Layer {
    guard let mask = SVGStyle.reference(element.property(.mask).map(style.substituted)).flatMap({ ids[$0.id] }),
      mask.name == "mask"
    else {
      return drawn.layer
    }
    return try entering(mask) {
      let box = drawn.box().rect
      guard
        let region = style.region(
          of: mask, in: mask[.maskUnits] == "userSpaceOnUse" ? nil : box, defaults: ("-10%", "120%"))
      else { return Layer() }
      let units = mask[.maskContentUnits] == "objectBoundingBox" ? Transform2D(unitSquareTo: box) : .identity
      var coverage = try children(of: mask, style: self.style(at: mask, for: style)).layer.applying(units).clipped(
        to: region)
      if mask.property(.maskType) != "alpha" {
        var graph = FilterGraph()
        graph.add(.color(FilterGraph.source, .luminanceMask))
        coverage.filter = graph
      }
      return try masked(
        Drawn(layer: drawn.layer.wrapped { $0.mask = coverage }, box: drawn.box), as: mask, style: style)
    } ?? drawn.layer
  }
}
