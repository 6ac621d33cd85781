extension Scene {
  /// An animation that morphs each drawing into the next, at the size of the first. Each is taken as one path in its
  /// main colours. With `autoreverses`, it takes as long again to morph back.
  public init(morphing drawings: [SVG], duration: Double = 1, easing: Easing = .easeInOut, autoreverses: Bool = false)
    throws
  {
    guard drawings.count > 1 else { throw LaminaError("a morph needs at least two drawings") }
    let size = drawings[0].size
    var icons = try drawings.enumerated().map { index, svg in
      try naming("drawing \(index + 1)") { try Icon(svg, fitting: size) }
    }
    if autoreverses { icons += icons.dropLast().reversed() }
    let total = autoreverses ? 2 * duration : duration
    let keyframes = try Keyframes(icons, duration: total, easing: easing)
    self.init(width: size.width, height: size.height, duration: total) { keyframes.value(at: $0, addsUp: false).layer }
  }
}

/// A drawing as one path.
private struct Icon: Interpolatable, Sendable {
  var path = Path()
  var fill = Color.clear
  var stroke = Color.clear
  /// Nil for a drawing of fills.
  var line: StrokeStyle?
  /// A drawing of several colours shows as itself at rest, and fades into the path as that starts to move.
  var original: Layer?

  init(_ svg: SVG, fitting size: Size) throws {
    let fit = Transform2D(from: Rect(size: svg.size), to: ContentFit.contain.place(svg.size, in: size))
    let pieces = svg.pieces
    guard let main = pieces.max(by: { $0.path.length < $1.path.length }) else {
      throw LaminaError("it has no shapes to morph")
    }
    // Lines stay lines only if the whole drawing is styled alike. Otherwise they join the fills as outlines.
    if let style = main.stroke?.style,
      pieces.allSatisfy({ $0.stroke?.style == style && ($0.fill == nil) == (main.fill == nil) })
    {
      (path, fill, stroke, line) = (
        svg.path, main.fill?.mainColor ?? .clear, main.stroke?.paint.mainColor ?? .clear, style
      )
      line?.lineWidth *= fit.a
    } else {
      fill = (main.fill ?? main.stroke?.paint)?.mainColor ?? .black
      for piece in pieces {
        if piece.fill != nil { path.addPath(piece.path.closingSubpaths.oriented(for: piece.rule)) }
        if let stroke = piece.stroke { path.addPath(piece.path.strokedPath(stroke.style)) }
      }
    }
    path = path.applying(fit)
    let paints = pieces.flatMap { [$0.fill, $0.stroke?.paint] }.compactMap { $0 }
    let isPlain = paints.allSatisfy {
      if case .color(let color) = $0.kind { color == fill || color == stroke } else { false }
    }
    original = isPlain ? nil : Layer(content: .svg(svg))
  }

  func interpolated(to other: Icon, fraction: Double) -> Icon {
    var icon = self
    icon.path = PathMorph(from: path, to: other.path, cutsPieces: line == nil && other.line == nil).path(at: fraction)
    icon.fill = fill.interpolated(to: other.fill, fraction: fraction)
    icon.stroke = stroke.interpolated(to: other.stroke, fraction: fraction)
    icon.line = fraction < 0.5 ? line ?? other.line : other.line ?? line
    icon.line?.lineWidth = (line?.lineWidth ?? 0).interpolated(to: other.line?.lineWidth ?? 0, fraction: fraction)
    icon.original = fraction < 0.5 ? original : other.original
    icon.original?.opacity *= (1 - 5 * min(fraction, 1 - fraction)).clamped(0, 1)
    return icon
  }

  var layer: Layer {
    var outline = Layer(
      content: .path(path, fill: .color(fill), stroke: line.map { Layer.Stroke(.color(stroke), style: $0) }))
    guard let original else { return outline }
    outline.opacity = min(3 * (1 - original.opacity), 1)
    return Layer(sublayers: [outline, original])
  }
}

extension Paint {
  fileprivate var mainColor: Color {
    switch kind {
    case .color(let color): color
    case .gradient(let gradient, _, _, _): gradient.stops[gradient.stops.count / 2].color
    case .image, .pattern: .gray
    }
  }
}
