extension Scene {
  /// An animation that morphs each drawing into the next, at the size of the first. Each is taken as one path in its
  /// main colours. The last frame that is written shows the last drawing. With `autoreverses`, it takes as long again to
  /// morph back, and ends a frame short of the first drawing so that it loops.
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
    self.init(width: size.width, height: size.height, duration: total) { [icons] time in
      time == .infinity ? icons[icons.count - 1].layer : keyframes.value(at: time, addsUp: false).layer
    }
    endsAtRest = !autoreverses
  }
}

/// A drawing as one path.
private struct Icon: Interpolatable, Sendable {
  var path = Path()
  /// Lines that have no partner, and their shares of the full width. They thin as they shrink, or would end as dots.
  var spares: [(path: Path, share: Double)] = []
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
      path = svg.path
      fill = main.fill?.mainColor ?? .clear
      stroke = main.stroke?.paint.mainColor ?? .clear
      line = style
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
    let hasLines = line != nil || other.line != nil
    let parts = PathMorph.remembered(from: path, to: other.path, cutsPieces: !hasLines).parts(at: fraction)
    let progress = fraction.clamped(0, 1)
    icon.path = parts.lasting
    icon.spares = (spares + [(parts.leaving, 1)]).map { ($0, $1 * (1 - progress)) } + [(parts.arriving, progress)]
    icon.spares.removeAll { $0.path.isEmpty }
    icon.fill = fill.interpolated(to: other.fill, fraction: fraction)
    icon.stroke = stroke.interpolated(to: other.stroke, fraction: fraction)
    icon.line = fraction < 0.5 ? line ?? other.line : other.line ?? line
    icon.line?.lineWidth = (line?.lineWidth ?? 0).interpolated(to: other.line?.lineWidth ?? 0, fraction: fraction)
    icon.original = fraction < 0.5 ? original : other.original
    icon.original?.opacity *= (1 - 5 * min(fraction, 1 - fraction)).clamped(0, 1)
    return icon
  }

  var layer: Layer {
    let whole = Path { for part in [path] + spares.map(\.path) { $0.addPath(part) } }
    var outline = Layer(sublayers: [Layer(content: .path(whole, fill: .color(fill))), lines])
    guard let original else { return outline }
    outline.opacity = min(3 * (1 - original.opacity), 1)
    return Layer(sublayers: [outline, original])
  }

  /// They fade as one, so that translucent ones do not darken where they cross.
  private var lines: Layer {
    guard let line else { return Layer() }
    var ink = stroke
    ink.opacity = 1
    var group = Layer(
      sublayers: ([(path, 1)] + spares).map { path, share in
        var style = line
        style.lineWidth *= share
        return Layer(content: .path(path, stroke: Layer.Stroke(.color(ink), style: style)))
      })
    group.opacity = stroke.opacity
    return group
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
