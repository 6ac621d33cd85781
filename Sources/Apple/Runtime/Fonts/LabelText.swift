package import Lamina

/// Text as labels and text layers show it.
package struct LabelText {
  package struct Span {
    package var string: String
    package var font: FontRequest
    package var textSize: TextSize
    /// Nil for that of the whole.
    package var color: CoreColor?
    package var kerning = 0.0
    package var rise = 0.0
    package var isUnderlined = false
    package var isStruckThrough = false

    package init(_ string: String, font: FontRequest, textSize: TextSize = .large) {
      self.string = string
      self.font = font
      self.textSize = textSize
    }
  }

  /// From 0 at the left to 1 at the right.
  package var alignment = 0.0
  package var isJustified = false
  package var breaksAnywhere = false
  /// Nil leaves no sign of what is cut off.
  package var truncation: TextStyle.Truncation? = .tail
  package var lineLimit: Int?
  /// How far the font may shrink to fit.
  package var minimumScale = 1.0
  /// Besides the font's own.
  package var lineSpacing = 0.0
  private let spans: [Span]

  package init(_ spans: [Span]) { self.spans = spans }

  /// In whole pixels.
  package func size(in room: Size) -> Size {
    let device = Device.current
    let text = styled
    do {
      let shaped = try device.shaper.shape(text.runs, style: text.style, budget: Budget(device.limits))
      let size = shaped.size(in: room)
      return Size(width: min(device.roundedUp(size.width), room.width), height: device.roundedUp(size.height))
    } catch {
      device.warn("\(error)")
      return .zero
    }
  }

  /// Wrapped in `room`, and put in `bounds`. `drop` runs from 0 at the top to 1 at the bottom.
  package func layer(in bounds: Rect, room: Size, drop: Double, color: CoreColor) -> Layer? {
    var size = size(in: room)
    guard size.width > 0 else { return nil }
    // Lines must break as they were measured, and those that are justified fill the room.
    if room.width.isFinite { size.width = room.width }
    let left = Device.current.snapped((bounds.width - size.width) * alignment)
    let top = Device.current.snapped((bounds.height - size.height) * drop)
    return Layer(
      frame: Rect(origin: bounds.origin + Point(left, top), size: size),
      content: Layer.Content(.figure(.text(styled), fill: .color(color), rule: .nonZero, stroke: nil)))
  }

  private var styled: StyledText {
    var style = TextStyle()
    let bySize = spans.sorted { $0.font.size(at: $0.textSize) < $1.font.size(at: $1.textSize) }
    if let smallest = bySize.first { style.base = smallest.font.runStyle(at: smallest.textSize, on: .current) }
    style.alignment = UnitPoint(x: alignment, y: 0)
    style.lineSpacing = lineSpacing + (bySize.last.map { $0.font.lineGap(at: $0.textSize) } ?? 0)
    style.paragraphAlignment = isJustified ? .justified : nil
    style.evensLines = isJustified
    style.breaksAnywhere = breaksAnywhere
    style.truncation = truncation
    style.avoidsLoneWord = true
    style.lineLimit = lineLimit
    style.minimumScale = minimumScale
    style.endsAtHeight = true
    style.baselineStep = 1 / Device.current.scale
    var text = StyledText(style: style)
    for span in spans {
      var own = span.font.runStyle(at: span.textSize, on: .current)
      own.letterSpacing += span.kerning
      own.rise += span.rise
      own.isUnderlined = span.isUnderlined
      own.isStruckThrough = span.isStruckThrough
      text.append(TextRun(typesetting: span.string, style: own), fill: span.color.map { .color($0) })
    }
    return text
  }
}
