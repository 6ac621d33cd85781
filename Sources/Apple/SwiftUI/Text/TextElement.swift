internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A text that has been shaped, and wraps in what it is offered.
final class TextElement: Element, @unchecked Sendable {
  private let runs: [Text.Run]
  private var styled: StyledText
  private var shaped: ShapedText?
  /// The images within the text, by their run.
  private var images: [Int: Element] = [:]
  /// That of the lines that it keeps room for.
  private var leastHeight = 0.0
  private let isPlaceholder: Bool

  /// It holds an image's place. It has no ink, and no line breaks at it or drops it.
  private static let imageHolder = "\u{A0}"
  private static let imageHolderSize = 0.01

  /// The bar that stands for words in a placeholder. Its lengths are shares of the font's size.
  private enum Bar {
    static let top = -0.73
    static let height = SystemFont.capHeight
    static let cornerRadius = 0.1
    static let opacity = 0.16
    /// Every character takes the same room.
    static let widths = Disguise.Widths { _ in 0.487 }
  }

  init(_ text: Text, in context: Context) {
    let environment = context.environment
    runs = text.runs(within: environment.textLook, in: environment)
    isPlaceholder = environment.redactionReasons.contains(.placeholder)
    let fonts = runs.map { $0.look.font(in: environment) }
    let largest = fonts.max { $0.size(in: environment) < $1.size(in: environment) } ?? .body
    styled = StyledText(style: TextStyle(environment, lineGap: largest.lineGap(in: environment)))
    super.init(in: context)
    hasText = true
    appendRuns(in: fonts, environment: environment)
    setSpacing(for: largest, in: environment)
    do {
      shaped = try context.device.shaper.shape(styled.runs, style: styled.style, budget: Budget(context.device.limits))
    } catch {
      context.host.fail("\(error)")
    }
  }

  private func appendRuns(in fonts: [Font], environment: EnvironmentValues) {
    // No font but the text's own has a say in how tall a line is.
    let smallest = fonts.min { $0.size(in: environment) < $1.size(in: environment) } ?? .body
    styled.style.base = smallest.runStyle(in: context)
    for (index, font) in fonts.enumerated() {
      let run = runs[index]
      run.look.warnOfWhatIsLacking()
      var style = font == smallest ? styled.style.base : font.runStyle(in: context)
      if isPlaceholder {
        style.disguise?.widths = Bar.widths
        style.font.features["kern"] = 0
      }
      run.look.adjust(&style)
      if let image = run.image {
        appendImage(image, in: font, style: style, run: index)
      } else {
        styled.append(TextRun(typesetting: environment.cased(run.string), style: style), fill: nil)
      }
    }
  }

  private func appendImage(_ image: Image, in font: Font, style: RunStyle, run: Int) {
    let dressed =
      image
      .font(font)
      .foregroundStyle(AnyShapeStyle(erasing: runs[run].look.fillStyle))
    let element = context.child(.index(run)).elements(ofNew: dressed)[0]
    images[run] = element
    var holder = style
    holder.letterSpacing = element.size(.ideal).width
    holder.font.size = Self.imageHolderSize
    holder.lineHeight = 0
    holder.disguise = nil
    holder.rise += element.position(of: VerticalAlignment.firstTextBaseline.guide, for: .ideal)
    styled.append(TextRun(Self.imageHolder, style: holder), fill: nil)
  }

  private func setSpacing(for font: Font, in environment: EnvironmentValues) {
    let size = font.size(in: environment)
    let line = SystemFont.lineHeight * size
    spacing = Spacing(ofTextAt: size, lineGap: font.lineGap(in: environment))
    guard environment.leastLines > 1 else { return }
    leastHeight = Double(environment.leastLines) * (line + styled.style.lineSpacing) - styled.style.lineSpacing
  }

  private func room(_ proposal: Proposal) -> Size {
    Size(width: proposal.width ?? .infinity, height: proposal.height ?? .infinity)
  }

  override func measure(_ proposal: Proposal) -> Size {
    let size = shaped?.size(in: room(proposal)) ?? .zero
    let width = min(context.device.roundedUpAsText(size.width), proposal.width ?? .infinity)
    return Size(width: width, height: context.device.roundedUpAsText(max(size.height, leastHeight)))
  }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guard guide.isBaseline, let baselines = shaped?.baselines(in: room(proposal)) else { return nil }
    return guide.name == .firstBaseline ? baselines.first : baselines.last
  }

  override func output(at site: Site) -> Output {
    let words = runs.map(\.string).joined()
    let frame = shownFrame(at: site)
    let region = Region(.text, frame: frame, label: words, body: .solid, children: links(in: frame))
    let pieces = context.replacing(pieces(at: site), of: words, in: frame) { [shaped] in shaped?.clusters.map(\.advance)
    }
    return Output(pieces: pieces, regions: words.isEmpty ? [] : [region])
  }

  private func spans(in size: Size) -> [TextDrawing.Span] {
    shaped?.drawing(in: size, warnings: context.device.shaper.warnings).spans ?? []
  }

  /// Around its line, in the text's own points.
  private func box(of span: TextDrawing.Span) -> Rect {
    let size = styled.runs[span.run].style.font.size
    let height = SystemFont.lineHeight * size
    return Rect(
      x: span.transform.tx, y: span.transform.ty + SystemFont.descent * size - height, width: span.width, height: height
    )
  }

  private func links(in frame: Rect) -> [Region] {
    guard runs.contains(where: { $0.look.link != nil }) else { return [] }
    var seen: Set<Int> = []
    return spans(in: frame.size).compactMap { span in
      guard let address = runs[span.run].look.link else { return nil }
      let place = Rect(origin: frame.origin + box(of: span).origin, size: box(of: span).size)
      // A link that is broken over lines is named once.
      var region = Region(seen.insert(span.run).inserted ? .link : nil, frame: place, label: runs[span.run].string)
      region.onTap { [open = context.environment.openURL] in open(address) }
      return region
    }
  }

  private func caret(after span: TextDrawing.Span, in frame: Rect) -> [Piece] {
    let line = box(of: span)
    let x = context.environment.layoutDirection == .rightToLeft ? line.minX - Caret.width : line.maxX
    let bar = CorePath(
      roundedRect: Rect(x: x, y: line.minY, width: Caret.width, height: line.height), cornerRadius: Caret.width / 2)
    return TintShapeStyle().ink(in: context.environment).pieces(bar, in: frame)
  }

  private func pieces(at site: Site) -> [Piece] {
    let size = size(site.proposal)
    guard let shaped, size.width > 0 else { return [] }
    // The words keep their final layout while the frame moves.
    let device = context.device
    let settled = Point(
      device.snapped(site.origin.x + size.width) - device.snapped(site.origin.x),
      device.snapped(site.origin.y + size.height) - device.snapped(site.origin.y))
    let frame = Rect(origin: shownFrame(at: site).center - settled * 0.5, size: size)
    let inks = runs.indices.map { context.ink(of: runs[$0].look.fillStyle, run: $0) }
    let spans = needsSpans ? spans(in: size) : []
    guard !isPlaceholder else {
      return spans.flatMap { inks[$0.run].faded(to: Bar.opacity).pieces(bar(over: $0), in: frame) }
    }
    var pieces = words(in: frame, inks: inks)
    for span in spans {
      pieces += lines(along: span, metrics: shaped.metrics[span.run], ink: inks[span.run], in: frame)
      pieces += image(at: span, in: frame, site)
    }
    if context.environment.showsCaret, let last = spans.last { pieces += caret(after: last, in: frame) }
    return pieces.count == 1 ? pieces : pieces.merged()
  }

  private var needsSpans: Bool {
    isPlaceholder || context.environment.showsCaret || !images.isEmpty
      || runs.contains { $0.look.underline != nil || $0.look.strikethrough != nil }
  }

  private func words(in frame: Rect, inks: [Ink]) -> [Piece] {
    var painted = styled
    painted.fills = inks.map { $0.paint(in: frame.size) }
    let content = Layer.Content(.figure(.text(painted), fill: painted.fills[0], rule: .nonZero, stroke: nil))
    return inks[0].finishing(Layer(frame: frame, content: content))
  }

  private func bar(over span: TextDrawing.Span) -> CorePath {
    let size = styled.runs[span.run].style.font.size
    let rect = Rect(x: 0, y: Bar.top * size, width: span.width, height: Bar.height * size)
    return CorePath(roundedRect: rect, cornerRadius: Bar.cornerRadius * size).applying(span.transform)
  }

  private func lines(along span: TextDrawing.Span, metrics: FontMetrics, ink: Ink, in frame: Rect) -> [Piece] {
    func pieces(of line: TextLook.Line?, as kind: FontMetrics.Decoration) -> [Piece] {
      guard let line, line.isActive else { return [] }
      let rect = metrics.rect(of: kind, width: span.width)
      var path = CorePath()
      path.addLines([Point(rect.minX, rect.midY), Point(rect.maxX, rect.midY)])
      let stroke = StrokeStyle(lineWidth: rect.height, dash: line.pattern.dashes.map { $0 * rect.height })
      let lineInk = line.color?.ink(in: context.environment) ?? ink
      return lineInk.pieces(path.applying(span.transform), in: frame, stroke: stroke)
    }
    let look = runs[span.run].look
    return pieces(of: look.underline, as: .underline) + pieces(of: look.strikethrough, as: .strikethrough)
  }

  /// Its holder is raised to the image's top, which makes the line tall enough.
  private func image(at span: TextDrawing.Span, in frame: Rect, _ site: Site) -> [Piece] {
    let origin = frame.origin + Point(span.transform.tx, span.transform.ty)
    return images[span.run]?.draw(at: site.at(Place(origin: origin - site.origin, proposal: .ideal))).pieces ?? []
  }
}

extension Spacing {
  /// What a stack leaves between a text's line and another view, as a share of that line.
  private static let textMargin = 0.1

  init(ofTextAt size: Double, lineGap: Double) {
    self.init()
    let line = SystemFont.lineHeight * size
    top = .text(
      toText: Theme.current.layout.spacesTextsByLeading ? max(lineGap, 0) : 0,
      toOther: SystemFont.descent * size + Self.textMargin * line)
    bottom = .text(toText: 0, toOther: (1 + Self.textMargin) * line - SystemFont.capHeight * size)
  }
}

extension Text.LineStyle.Pattern {
  /// In thicknesses of the line.
  fileprivate var dashes: [CGFloat] {
    switch self {
    case .solid: []
    case .dot: [3, 3]
    case .dash: [10, 5]
    case .dashDot: [10, 3, 3, 3]
    case .dashDotDot: [10, 3, 3, 3, 3, 3]
    }
  }
}
