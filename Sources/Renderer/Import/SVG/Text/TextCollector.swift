import LaminaGeometry
import LaminaSupport
import LaminaText

/// Walks a `text` element, collapses its white space, and gives each character its span and its position.
struct TextCollector {
  struct Letter {
    let scalar: Unicode.Scalar
    let span: Int
    /// Which of `tracks` it is set along.
    let track: Int?
    var x, y: Double?
    var shift = Point.zero
    var degrees = 0.0
  }

  /// A `textPath`.
  struct TextPath {
    let ruler: Ruler
    let start: Double
  }

  /// A `textLength`.
  struct Fitting {
    let letters: Range<Int>
    let length: Double
    let stretchesGlyphs: Bool
  }

  /// What is left of an open element's lists.
  private struct Positions {
    var x, y, dx, dy, degrees: ArraySlice<Double>
  }

  private(set) var letters: [Letter] = []
  private(set) var spans: [TextSpan] = []
  private(set) var tracks: [TextPath] = []
  /// The inner ones first.
  private(set) var fittings: [Fitting] = []
  private let converter: SVGConverter
  private var positions: [Positions] = []
  private var followsSpace = true

  init(_ element: SVGElement, style: SVGStyle, converter: SVGConverter) throws {
    self.converter = converter
    try add(element, style: style, outer: nil, track: nil)
    if let last = letters.last, last.scalar == " ", !spans[last.span].text.whiteSpace.keepsSpaces {
      letters.removeLast()
    }
  }

  private mutating func add(_ element: SVGElement, style: SVGStyle, outer: TextSpan?, track: Int?) throws {
    try converter.countElement()
    let span = try TextSpan(element, style: style, within: outer, converter: converter)
    let index = spans.count
    let first = letters.count
    spans.append(span)
    func list(_ name: Name, _ axis: SVGStyle.Axis) -> ArraySlice<Double> {
      element.name == "textPath" ? [] : style.lengths(element[name], axis)[...]
    }
    positions.append(
      Positions(
        x: list(.x, .x), y: list(.y, .y), dx: list(.dx, .x), dy: list(.dy, .y), degrees: element.numbers(.rotate)[...]))
    defer { positions.removeLast() }

    if element.name == "tref" {
      try converter.target(of: element)?.forEachDescendant { try add($0.text, span: index, track: track) }
      if letters.count == first { converter.warnings.add("SVG: a <tref> that leads to no text element is not drawn") }
    }
    for child in element.children where child.isShown && element.name != "tref" {
      switch child.name {
      case "": try add(child.text, span: index, track: track)
      case "tspan", "a", "tref": try add(child, style: style.inherited(by: child), outer: span, track: track)
      case "textPath" where element.name != "tspan" && track == nil:
        let inner = style.inherited(by: child)
        guard let path = try self.track(of: child, style: inner) else {
          converter.warnings.add("SVG: the text of a <textPath> that has no path is not drawn")
          continue
        }
        tracks.append(path)
        try add(child, style: inner, outer: span, track: tracks.count - 1)
      default: break
      }
    }
    if let length = style.length(element[.textLength], span.text.isVertical ? .y : .x), length >= 0 {
      fittings.append(
        Fitting(
          letters: first..<letters.count, length: length, stretchesGlyphs: element[.lengthAdjust] == "spacingAndGlyphs")
      )
    }
  }

  private mutating func add(_ written: String, span: Int, track: Int?) throws {
    try converter.countElement()
    let text = spans[span].text
    for found in text.cased(written, startsWord: followsSpace).unicodeScalars {
      let scalar = found == "\t" || found.isNewline ? " " : found
      guard !scalar.isControl, scalar != " " || !followsSpace || text.whiteSpace.keepsSpaces else { continue }
      followsSpace = scalar == " "
      var letter = Letter(scalar: scalar, span: span, track: track)
      for level in positions.indices {
        letter.x = positions[level].x.popFirst() ?? letter.x
        letter.y = positions[level].y.popFirst() ?? letter.y
        letter.shift.x = positions[level].dx.popFirst() ?? letter.shift.x
        letter.shift.y = positions[level].dy.popFirst() ?? letter.shift.y
        // The last angle holds for all that follow.
        letter.degrees = positions[level].degrees.first ?? letter.degrees
        if positions[level].degrees.count > 1 { positions[level].degrees.removeFirst() }
      }
      letters.append(letter)
      if letters.count.isMultiple(of: 4096) {
        try converter.assets.limits.check(Double(letters.count), against: .characters, "there is too much text")
      }
    }
  }

  private func track(of element: SVGElement, style: SVGStyle) throws -> TextPath? {
    let shape = converter.target(of: element)
    let referred = shape.flatMap { shape in
      shape.outline(style: style)?.applying(converter.transform(of: shape, style: style))
    }
    guard let path = element[.path].map(Path.init(lenientSVGData:)).flatMap({ $0.isEmpty ? nil : $0 }) ?? referred
    else {
      return nil
    }
    let stepsPerCurve = 200
    try converter.assets.budget.spend(
      path.elements.count * stepsPerCurve, of: .work, on: "the paths of the texts are too long")
    let ruler = Ruler(path, isReversed: element[.side] == "right")
    let claimed = shape?.number(.pathLength).flatMap { $0 > 0 ? $0 : nil } ?? ruler.length
    let start = style.length(element[.startOffset], whole: claimed) ?? 0
    return ruler.length > 0 ? TextPath(ruler: ruler, start: start * ruler.length / claimed) : nil
  }
}

extension Unicode.Scalar {
  fileprivate var isNewline: Bool {
    ("\n"..."\r").contains(self) || self == "\u{85}" || ("\u{2028}"..."\u{2029}").contains(self)
  }
}
