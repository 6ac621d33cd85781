import LaminaGeometry
import LaminaPaint

/// Sorts what is in one block of HTML into boxes and the text between them.
struct HTMLReader {
  private let converter: SVGConverter
  /// Of the block.
  private let style: SVGStyle
  private let width: Double
  private let height: Double?
  private var boxes: [HTMLBox] = []
  private var text = HTMLText.Builder()

  /// The size is that which percentages are of.
  static func boxes(in block: SVGElement, look: HTMLText.Look, width: Double, height: Double?, converter: SVGConverter)
    throws
    -> [HTMLBox]
  {
    var reader = HTMLReader(converter: converter, style: look.style, width: width, height: height)
    try reader.readChildren(of: block, look: look)
    try reader.finishText()
    return reader.boxes
  }

  private mutating func readChildren(of parent: SVGElement, look: HTMLText.Look) throws {
    for child in parent.children where child.isShown && !["style", "head", "script", "title"].contains(child.localName)
    {
      try converter.countElement()
      guard !child.name.isEmpty else {
        try text.add(child.text, look: look, converter: converter)
        continue
      }
      warnOfWhatIsNotDrawn(in: child)
      guard child.isHTML else { continue }
      var inner = self.look(of: child, within: look)
      if child.localName == "br" {
        try text.breakLine(look: look, converter: converter)
      } else if ["block", "flex", "table"].contains(child.property(.display)) || child.isHTMLBlock {
        try finishText()
        inner.background = nil
        let box = BoxStyle(of: child, style: inner.style, containerWidth: width, containerHeight: height)
        let held = try Self.boxes(
          in: child, look: inner, width: box.width ?? width, height: box.height, converter: converter)
        boxes.append(HTMLBox(child, style: inner.style, box: box, content: .boxes(held)))
      } else {
        try readChildren(of: child, look: inner)
      }
    }
  }

  private func look(of element: SVGElement, within outer: HTMLText.Look) -> HTMLText.Look {
    var look = outer
    look.style = outer.style.inherited(by: element)
    let lines = element.decorations(style: look.style).map(\.kind)
    look.isUnderlined = outer.isUnderlined || lines.contains(.underline)
    look.isStruckThrough = outer.isStruckThrough || lines.contains(.strikethrough)
    look.rise += (["sup": 1.0 / 3, "sub": -0.2][element.localName] ?? 0) * outer.style.fontSize
    look.background = element.backgroundColor(style: look.style) ?? outer.background
    return look
  }

  private mutating func finishText() throws {
    defer { text = HTMLText.Builder() }
    guard !text.isEmpty else { return }
    let content = HTMLBox.Content.text(try HTMLText(text, style: style, converter: converter))
    boxes.append(HTMLBox(nil, style: style, box: BoxStyle(), content: content))
  }

  private func warnOfWhatIsNotDrawn(in element: SVGElement) {
    if !element.isKnownHTML {
      let what = element.isHTML ? "only the text of" : "nothing of"
      converter.warnings.add("SVG: \(what) <\(element.localName.suffix(40))> in a foreignObject is drawn")
    }
    let harmless: KeyValuePairs<Name, [String]> = [
      .position: ["static", "relative"], .boxShadow: ["none"], .flexDirection: ["row"], .transform: ["none"],
      .writingMode: ["horizontal-tb"],
      .display: ["block", "inline", "inline-block", "flex", "inline-flex", "table", "table-cell"],
    ]
    for (name, values) in harmless where !values.contains(element.property(name) ?? values[0]) {
      converter.warnings.add("SVG: \(name.rawValue) in a foreignObject is not followed")
    }
  }
}
