import LaminaGeometry
import LaminaLayers
import LaminaRaster

extension SVGConverter {
  func paint(_ ink: SVGStyle.Ink, opacity: Double, style: SVGStyle, box: () -> Box) throws -> Paint? {
    switch ink {
    case .none: return nil
    case .currentColor: return .color(style.color.opacity(opacity))
    case .color(let color): return .color(color.opacity(opacity))
    case .contextFill, .contextStroke:
      contextInks += 1
      let inherited = if case .contextFill = ink { style.context.fill } else { style.context.stroke }
      return try paint(inherited, opacity: opacity, style: style, box: box)
    case .borrowed(let server, let owner):
      owner.hasLent = true
      return try paint(server, opacity: opacity, style: style) { owner.box }?
        .applying(owner.toRoot.concatenating(toRoot.inverted() ?? .identity))
    case .server(let id, let fallback):
      if let server = ids[id], ["linearGradient", "radialGradient", "pattern"].contains(server.name) {
        let merged = merge(server)
        let isPattern = server.name == "pattern"
        let bounds = box()
        if bounds.hasArea || merged[isPattern ? .patternUnits : .gradientUnits] == "userSpaceOnUse" {
          guard isPattern else { return gradient(merged, opacity: opacity, style: style, box: bounds.rect) }
          return try entering(server) { try pattern(merged, opacity: opacity, style: style, box: bounds.rect) }
        }
      }
      return try paint(fallback, opacity: opacity, style: style, box: box)
    }
  }

  /// A paint server with what it takes from those that its `href` leads to.
  private func merge(_ server: SVGElement) -> SVGElement {
    let merged = SVGElement(name: server.name)
    let isPattern = server.name == "pattern"
    for link in sequence(first: server, next: target).prefix(Self.longestChain) {
      guard isPattern ? link.name == "pattern" : link.name.hasSuffix("Gradient") else { break }
      merged.attributes += link.attributes.filter { link.name == server.name || $0.name.rawValue.utf8.count > 2 }
      if merged.children.isEmpty { merged.children = link.children.filter { isPattern || $0.name == "stop" } }
    }
    return merged
  }

  private func gradient(_ element: SVGElement, opacity: Double, style: SVGStyle, box: Rect) -> Paint? {
    let stops = element.children.map { stop in
      // Few stops need the style where they stand, which is slow to find.
      var own: SVGStyle { self.style(at: stop, for: style) }
      let color =
        stop.property(.stopColor) { ($0.hasSuffix(")") ? nil : Color.parse(css: $0)) ?? own.color($0) } ?? .black
      return Gradient.Stop(
        color: color.opacity(
          opacity * (stop.property(.stopOpacity) { Double($0)?.clamped(0, 1) ?? own.opacity($0) } ?? 1)),
        location: style.opacity(stop[.offset]) ?? 0)
    }
    guard !stops.isEmpty else { return nil }
    let isAbsolute = element[.gradientUnits] == "userSpaceOnUse"
    func read(_ name: Name, _ axis: SVGStyle.Axis, else fallback: String) -> Double {
      func length(_ text: String?) -> Double? { isAbsolute ? style.length(text, axis) : style.length(text, whole: 1) }
      return length(element[name]) ?? length(fallback) ?? 0
    }
    let wrap: WrapMode =
      element[.spreadMethod] == "repeat" ? .repeat : element[.spreadMethod] == "reflect" ? .mirror : .clamp
    let paint: Paint
    if element.name == "linearGradient" {
      paint = .linearGradient(
        Gradient(stops: stops), from: Point(read(.x1, .x, else: "0"), read(.y1, .y, else: "0")),
        to: Point(read(.x2, .x, else: "100%"), read(.y2, .y, else: "0")), wrap: wrap)
    } else {
      let radius = read(.r, .diagonal, else: "50%")
      guard radius > 0 else { return stops.last.map { .color($0.color) } }
      paint = .focalGradient(
        Gradient(stops: stops),
        focus: Point(read(.fx, .x, else: element[.cx] ?? "50%"), read(.fy, .y, else: element[.cy] ?? "50%")),
        focalRadius: max(read(.fr, .diagonal, else: "0"), 0),
        center: Point(read(.cx, .x, else: "50%"), read(.cy, .y, else: "50%")), radius: radius, wrap: wrap)
    }
    return paint.applying(
      transform(.gradientTransform, of: element, style: style).concatenating(
        isAbsolute ? .identity : Transform2D(unitSquareTo: box)))
  }

  private func pattern(_ element: SVGElement, opacity: Double, style: SVGStyle, box: Rect) throws -> Paint? {
    guard
      let tile = style.region(
        of: element, in: element[.patternUnits] == "userSpaceOnUse" ? nil : box, defaults: ("0", "0")),
      let owner = element.children.first?.parent
    else { return nil }
    let isRelative = element.viewBox == nil && element[.patternContentUnits] == "objectBoundingBox"
    let fit =
      isRelative
      ? Transform2D(scaleX: box.width, y: box.height) : element.fit(element.viewBox, into: Rect(size: tile.size))
    let use = Use(element: ObjectIdentifier(owner), transform: fit, viewport: style.viewport, opacity: opacity)
    let inksBefore = contextInks
    let content =
      try patterns[use]
      ?? SharedLayer(
        children(of: owner, style: self.style(at: owner, for: style)).layer.applying(fit).wrapped {
          $0.opacity = opacity
        })
    if contextInks == inksBefore { patterns[use] = content }
    let placement = Transform2D(translation: tile.origin).concatenating(
      transform(.patternTransform, of: element, style: style))
    return Paint(.pattern(content, tile: tile.size, .repeat, placement))
  }
}
