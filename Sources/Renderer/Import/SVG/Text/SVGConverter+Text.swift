import LaminaGeometry
import LaminaLayers
import LaminaSupport
import LaminaText

extension SVGConverter {
  func text(_ element: SVGElement, style: SVGStyle) throws -> Drawn? {
    let text = try TextCollector(element, style: style, converter: self)
    guard !text.letters.isEmpty else { return nil }
    let typesetter = try Typesetter(text, shaper: assets.shaper)
    let drawing = typesetter.drawing()
    // SVG measures text by its characters' cells, not by their ink.
    let box = drawing.spans.reduce(Box.empty) { box, span in
      typesetter.metrics[span.run].map { box.union(Box($0.cell(width: span.width)).applying(span.transform)) } ?? box
    }
    func lines(_ kinds: FontMetrics.Decoration...) throws -> [Layer] {
      try drawing.spans.flatMap { span in
        try text.spans[span.run].decorations.filter { kinds.contains($0.kind) }.compactMap { kind, style in
          guard text.spans[span.run].style.isVisible, let font = typesetter.metrics[span.run] else { return nil }
          let path = Path(font.rect(of: kind, width: span.width)).applying(span.transform)
          return Layer(sublayers: try painted(.path(path), style: style) { box })
        }
      }
    }
    let glyphs = try drawing.parts.flatMap { run, ink in
      var style = text.spans[run].style
      style.fillRule = .nonZero
      return try painted(Figure(ink), style: style, scalesStroke: element.scalesStroke) { box }
    }
    let pictures = try pictures(of: drawing) { run in
      let style = text.spans[run].style
      return style.isVisible ? try paint(style.fill, opacity: 1, style: style) { box } ?? .color(.black) : nil
    }
    let layers = try lines(.underline, .overline) + glyphs + pictures + lines(.strikethrough)
    return Drawn(layer: Layer(sublayers: layers)) { box }
  }

  /// The colour glyphs. `fill` gives a run's, or nil if it is hidden.
  func pictures(of drawing: TextDrawing, fill: (Int) throws -> Paint?) throws -> [Layer] {
    try drawing.pictures.compactMap { run, art, transform in
      guard let fill = try fill(run) else { return nil }
      let layer = try art.layer(at: transform, fill: fill) { bitmap in
        try assets.cached(String(bitmap.png.hashValue)) { try assets.image(data: bitmap.png) }
      }
      try countElements(in: layer)
      return layer
    }
  }

  private func countElements(in layer: Layer) throws {
    try countElement()
    try layer.sublayers.forEach(countElements)
  }

  func runStyle(of style: SVGStyle) throws -> RunStyle {
    style.text.runStyle(size: style.fontSize, fonts: try embeddedFonts())
  }

  func metrics(of run: RunStyle) throws -> FontMetrics {
    var style = TextStyle()
    style.base = run
    return try assets.shaper.shape([], style: style).metrics[0]
  }
}
