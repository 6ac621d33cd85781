import LaminaGeometry
import LaminaLayers
import LaminaSupport
import LaminaText

/// Text of one style, and where it starts.
private struct TextRun {
  var text: String
  var style: SVGStyle
  var x, y: Double?
  var shift = Point.zero
}

/// Walks a `text` element, collapses its white space and hands out the positions of its characters.
private struct RunCollector {
  let warnings: Warnings
  private(set) var runs: [TextRun] = []
  /// For each open element, what is left of its x, y, dx and dy.
  private var positions: [[ArraySlice<Double>]] = []
  private var followsSpace = true

  init(warnings: Warnings) { self.warnings = warnings }

  mutating func add(_ element: Element, style: SVGStyle) {
    positions.append(
      [(Name.x, SVGStyle.Axis.x), (.y, .y), (.dx, .x), (.dy, .y)].map { style.lengths(element[$0], $1)[...] })
    defer { positions.removeLast() }
    if element[.rotate] != nil { warnings.add("SVG: rotate on text is ignored") }
    for child in element.children where child.isShown {
      switch child.name {
      case "": add(child.text, style: style)
      case "tspan", "a": add(child, style: style.inherited(by: child, warnings: warnings))
      case "textPath", "tref": warnings.add("SVG: <\(child.name)> is not drawn")
      default: break
      }
    }
  }

  private mutating func add(_ text: String, style: SVGStyle) {
    var continues = false
    for written in text {
      let character = written.isASCII && written.isWhitespace ? " " : written
      guard character != " " || !followsSpace || style.keepsSpaces else { continue }
      followsSpace = character == " "
      var next = [Double?](repeating: nil, count: 4)
      for level in positions.indices {
        for list in 0..<4 { next[list] = positions[level][list].popFirst() ?? next[list] }
      }
      if continues, next.allSatisfy({ $0 == nil }) {
        runs[runs.count - 1].text.append(character)
      } else {
        runs.append(
          TextRun(
            text: String(character), style: style, x: next[0], y: next[1], shift: Point(next[2] ?? 0, next[3] ?? 0)))
      }
      continues = true
    }
  }

  mutating func finish() {
    if let last = runs.last, last.text.hasSuffix(" "), !last.style.keepsSpaces {
      runs[runs.count - 1].text.removeLast()
    }
  }
}

extension SVGConverter {
  func text(_ element: Element, style: SVGStyle) throws -> Drawn? {
    var collector = RunCollector(warnings: warnings)
    collector.add(element, style: style)
    collector.finish()
    let runs = collector.runs
    let shaped = try runs.map { run in
      try countElement()
      var textStyle = TextStyle()
      textStyle.font = run.style.font
      textStyle.tracking = run.style.letterSpacing
      return try assets.shaper.shape(run.text, style: textStyle, budget: assets.budget)
    }

    var pen = Point.zero
    var pieces: [(glyphs: GlyphRun, style: SVGStyle)] = []
    var pictures: [Layer] = []
    for (index, run) in runs.enumerated() {
      pen = Point(run.x ?? pen.x, run.y ?? pen.y) + run.shift
      // The anchor moves a chunk: all the runs up to the next one that has an x of its own.
      if index == 0 || run.x != nil {
        let end = runs[(index + 1)...].firstIndex { $0.x != nil } ?? runs.count
        pen.x -=
          run.style.textAnchor * (index..<end).reduce(-run.shift.x) { $0 + shaped[$1].advance + runs[$1].shift.x }
      }
      let corner =
        pen + Point(0, run.style.baselineShift * run.style.fontSize - run.style.rise - shaped[index].baseline)
      let drawing = shaped[index].drawing(in: Size(width: .infinity, height: .infinity))
      pieces.append((drawing.outlines.moved(by: corner), run.style))
      pictures += try drawing.pictures.filter { _ in run.style.isVisible }.map { bitmap, frame in
        let image = try assets.cached(String(bitmap.png.hashValue)) { try assets.image(data: bitmap.png) }
        return Layer(
          frame: frame.offsetBy(dx: corner.x, dy: corner.y),
          content: Layer.Content(.image(image, fit: .stretch, filter: .best)))
      }
      pen.x += shaped[index].advance
    }
    let box = pieces.reduce(Box.empty) { $0.union($1.glyphs.tightBox) }
    return Drawn(
      layer: Layer(sublayers: try pieces.map { try painted(.glyphs($0.glyphs), style: $0.style) { box } } + pictures)
    ) {
      box
    }
  }
}
