internal import Lamina
import LaminaRuntime

/// A string with attributes, and what holds where it has none of its own.
struct Lettering {
  typealias Attributes = [NSAttributedString.Key: Any]

  private let runs: [(string: String, attributes: Attributes)]
  var font: UIFont
  var color = UIColor.label
  var alignment = NSTextAlignment.natural
  var lineBreakMode = NSLineBreakMode.byWordWrapping
  /// Zero for any number.
  var lineLimit = 0
  var minimumScale: CGFloat = 1

  /// That of a string with no font.
  static var bareFont: UIFont { .systemFont(ofSize: 12) }

  init(_ string: String, attributes: Attributes = [:], font: UIFont) {
    runs = string.isEmpty ? [] : [(string, attributes)]
    self.font = font
  }

  init(_ text: NSAttributedString, font: UIFont) {
    var runs: [(String, Attributes)] = []
    text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
      runs.append((text.attributedSubstring(from: range).string, attributes))
    }
    self.runs = runs
    self.font = font
  }

  var firstFont: UIFont { runs.first?.attributes[.font] as? UIFont ?? font }

  func has(_ key: NSAttributedString.Key) -> Bool { runs.contains { $0.attributes[key] != nil } }

  /// Nil or zero wraps nothing.
  func size(wrappedAt width: CGFloat?) -> CGSize {
    guard !runs.isEmpty else { return .zero }
    let room = lineLimit != 1 && width ?? 0 > 0 ? width : nil
    return CGSize(text(tint: nil).size(in: Size(width: room ?? .infinity, height: .infinity)))
  }

  /// `drop` runs from 0 at the top to 1 at the bottom.
  func layer(in frame: CGRect, drop: Double, tint: UIColor? = nil) -> Layer? {
    guard !runs.isEmpty else { return nil }
    let ink = color.core(with: .current, tint: tint)
    return text(tint: tint).layer(in: Rect(frame), room: Size(frame.size), drop: drop, color: ink)
  }

  private func text(tint: UIColor?) -> LabelText {
    let paragraph = runs.first?.attributes[.paragraphStyle] as? NSParagraphStyle
    if hasOtherParagraphs(than: paragraph) {
      unsupported("several paragraph styles in one text", instead: "all of it has the first")
    }
    let breaking = paragraph?.lineBreakMode ?? lineBreakMode
    var text = LabelText(runs.map { span($0.string, $0.attributes, tint: tint) })
    (paragraph?.alignment ?? alignment).mode.align(&text)
    text.lineSpacing = Double(paragraph?.gap(betweenLinesOf: firstFont.lineHeight) ?? 0)
    text.lineLimit = lineLimit > 0 ? lineLimit : nil
    text.minimumScale = minimumScale
    text.truncation = [.byTruncatingHead: .head, .byTruncatingTail: .tail, .byTruncatingMiddle: .middle][breaking]
    text.breaksAnywhere = breaking == .byCharWrapping || (breaking == .byClipping && lineLimit == 1)
    return text
  }

  private func hasOtherParagraphs(than first: NSParagraphStyle?) -> Bool {
    zip(runs, runs.dropFirst()).contains { before, run in
      let style = run.attributes[.paragraphStyle] as? NSParagraphStyle
      return before.string.last?.isNewline == true
        && (style?.alignment != first?.alignment || style?.lineSpacing != first?.lineSpacing)
    }
  }

  private func span(_ string: String, _ attributes: Attributes, tint: UIColor?) -> LabelText.Span {
    func number(_ key: NSAttributedString.Key) -> Double { attributes[key].flatMap { Double("\($0)") } ?? 0 }
    let font = attributes[.font] as? UIFont ?? font
    let color = attributes[.link] == nil ? attributes[.foregroundColor] as? UIColor : UIColor.tintColor
    var span = LabelText.Span(string, font: font.request, textSize: font.textSize)
    span.color = color?.core(with: .current, tint: tint)
    span.kerning = number(.kern) + number(.tracking)
    span.rise = number(.baselineOffset)
    span.isUnderlined = number(.underlineStyle) != 0
    span.isStruckThrough = number(.strikethroughStyle) != 0
    if attributes[.backgroundColor] != nil || attributes[.underlineColor] != nil
      || attributes[.strikethroughColor] != nil
    {
      unsupported("colours behind a run of UIKit's text, or of its lines", instead: "it has only its own colour")
    }
    return span
  }
}

/// The text of a label, a field or a text view, as either of its properties has set it.
struct StoredText {
  var attributed: NSAttributedString? { didSet { attributed = attributed.map(NSAttributedString.init) } }
  private var bare: String?

  var string: String? {
    get { attributed?.string ?? bare }
    set {
      attributed = nil
      bare = newValue
    }
  }

  func lettering(font: UIFont) -> Lettering {
    attributed.map { Lettering($0, font: font) } ?? Lettering(bare ?? "", font: font)
  }

  func asAttributed(font: UIFont?, color: UIColor?) -> NSAttributedString? {
    let attributes: [NSAttributedString.Key: Any?] = [.font: font, .foregroundColor: color]
    return attributed ?? bare.map { NSAttributedString(string: $0, attributes: attributes.compactMapValues { $0 }) }
  }

  mutating func realign(_ alignment: NSTextAlignment) {
    guard let text = attributed.map(NSMutableAttributedString.init), text.length > 0,
      let known = text.attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle
    else { return }
    let style = NSParagraphStyle()
    style.values = known.values
    style.values.alignment = alignment
    text.addAttribute(.paragraphStyle, value: style, range: NSRange(location: 0, length: text.length))
    attributed = text
  }

  /// The view's own property has been set, and holds for all of the text.
  mutating func drop(_ key: NSAttributedString.Key) {
    guard let text = attributed.map(NSMutableAttributedString.init) else { return }
    text.removeAttribute(key, range: NSRange(location: 0, length: text.length))
    attributed = text
  }
}
