import LaminaGeometry
import LaminaLayers
import LaminaPaint
import LaminaText

/// The text between two blocks of HTML.
struct HTMLText {
  /// What an inline element hands down.
  struct Look {
    var style: SVGStyle
    var isUnderlined = false, isStruckThrough = false
    var rise = 0.0
    var background: Color?
  }

  /// Gathers runs, and collapses their white space.
  struct Builder {
    fileprivate var runs: [TextRun] = []
    fileprivate var looks: [Look] = []
    private var followsSpace = true

    var isEmpty: Bool { runs.isEmpty }

    mutating func add(_ written: String, look: Look, converter: SVGConverter) throws {
      let rules = look.style.text
      var text = ""
      for found in rules.cased(written, startsWord: followsSpace) {
        let breaksLine = found.isNewline && rules.whiteSpace.keepsLines
        let isSpace = found.isASCII && found.isWhitespace
        if !isSpace || breaksLine || !followsSpace || rules.whiteSpace.keepsSpaces {
          text.append(isSpace && !breaksLine ? " " : found)
        }
        followsSpace = isSpace
      }
      if !text.isEmpty { try append(text, look: look, converter: converter) }
    }

    mutating func breakLine(look: Look, converter: SVGConverter) throws {
      try append("\n", look: look, converter: converter)
      followsSpace = true
    }

    private mutating func append(_ text: String, look: Look, converter: SVGConverter) throws {
      var style = try converter.runStyle(of: look.style)
      style.isUnderlined = look.isUnderlined
      style.isStruckThrough = look.isStruckThrough
      style.rise = look.rise
      runs.append(TextRun(text, style: style))
      looks.append(look)
    }
  }

  private let shaped: ShapedText
  private let looks: [Look]
  private let wraps: Bool

  /// `style` is that of the block.
  init(_ built: Builder, style: SVGStyle, converter: SVGConverter) throws {
    var runs = built.runs
    // A break at the end of a block starts no line.
    if runs.last?.text.last?.isNewline == true { runs[runs.count - 1].text.removeLast() }
    var paragraph = TextStyle()
    paragraph.base = try converter.runStyle(of: style)
    paragraph.alignment.x = style.text.alignmentFraction
    paragraph.paragraphAlignment = style.text.alignment == "justify" ? .justified : nil
    paragraph.direction = style.text.isRightToLeft ? .rightToLeft : .leftToRight
    paragraph.cutsLongWords = style.text.cutsLongWords
    shaped = try converter.assets.shaper.shape(runs, style: paragraph)
    looks = built.looks
    wraps = style.text.whiteSpace.wraps
  }

  func size(width: Double) -> Size { shaped.size(in: Size(width: wraps ? width : .infinity, height: .infinity)) }

  func layout(width: Double, converter: SVGConverter) throws -> ([Layer], height: Double) {
    let size = size(width: width)
    let room = Size(width: max(width, size.width), height: .infinity)
    let drawing = shaped.drawing(in: room, warnings: converter.warnings)
    func fill(_ run: Int) -> Paint? { looks[run].style.isVisible ? .color(looks[run].style.color) : nil }
    let backgrounds = drawing.spans.compactMap { span in
      looks[span.run].background.map { color in
        Layer(
          content: .path(
            Path(shaped.metrics[span.run].cell(width: span.width)).applying(span.transform), fill: .color(color)))
      }
    }
    let glyphs = drawing.parts.map { run, ink in
      Layer(content: Layer.Content(.figure(Figure(ink), fill: fill(run), rule: .nonZero, stroke: nil)))
    }
    return (try backgrounds + glyphs + converter.pictures(of: drawing, fill: fill), size.height)
  }
}
