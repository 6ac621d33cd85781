import LaminaSupport

extension SVGElement {
  private static let blockNames: Set = [
    "div", "p", "body", "html", "h1", "h2", "h3", "h4", "h5", "h6", "center", "pre",
  ]
  private static let inlineNames: Set = [
    "span", "a", "b", "strong", "i", "em", "u", "s", "strike", "del", "font", "br", "sub", "sup", "code", "small",
  ]
  /// Their text is drawn, a line each, but not their layout.
  private static let otherBlockNames: Set = [
    "table", "tr", "ul", "ol", "li", "blockquote", "section", "dl", "dt", "dd", "hr",
  ]

  var isKnownHTML: Bool { isHTML && (Self.blockNames.contains(localName) || Self.inlineNames.contains(localName)) }
  var isHTMLBlock: Bool { Self.blockNames.contains(localName) || Self.otherBlockNames.contains(localName) }

  /// Whether it has some HTML in it, and nothing that is not drawn.
  var isSimpleHTML: Bool {
    var isSimple = children.contains(where: \.isHTML)
    forEachDescendant {
      isSimple = isSimple && ($0 === self || $0.isKnownHTML || $0.name.isEmpty || $0.name == "style")
    }
    return isSimple
  }

  /// What a browser's own style sheet says of an HTML element, and what its old attributes mean.
  var usualStyle: [Setting] {
    var css = Self.usualStyles[localName] ?? ""
    if let face = self[.face] { css += ";font-family:\(face)" }
    if let align = self[.align] { css += ";text-align:\(align)" }
    if let direction = attribute(spelt: "dir") { css += ";direction:\(direction)" }
    if localName == "font", let size = self[.size].flatMap({ Int($0) }), (1...7).contains(size) {
      css += ";font-size:\(["x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"][size - 1])"
    }
    return Declarations.Block(css).normal.settings
  }

  private static let usualStyles = [
    "p": "margin:1em 0", "body": "margin:8px", "center": "text-align:center", "b": "font-weight:bolder",
    "strong": "font-weight:bolder", "i": "font-style:italic", "em": "font-style:italic",
    "u": "text-decoration:underline",
    "s": "text-decoration:line-through", "strike": "text-decoration:line-through",
    "del": "text-decoration:line-through",
    "sub": "font-size:smaller", "sup": "font-size:smaller", "small": "font-size:smaller",
    "code": "font-family:monospace",
    "pre": "font-family:monospace;white-space:pre;margin:1em 0", "h1": "font-size:2em;font-weight:bold;margin:.67em 0",
    "h2": "font-size:1.5em;font-weight:bold;margin:.83em 0", "h3": "font-size:1.17em;font-weight:bold;margin:1em 0",
    "h4": "font-weight:bold;margin:1.33em 0", "h5": "font-size:.83em;font-weight:bold;margin:1.67em 0",
    "h6": "font-size:.67em;font-weight:bold;margin:2.33em 0",
  ]
}
