internal import Lamina
internal import LaminaLayout

/// A text that has been shaped, and wraps in what it is offered.
final class TextElement: Element {
  private let runs: [Text.Run]
  private var styled: StyledText
  private var shaped: ShapedText?
  /// The images within the text, by their run.
  private var images: [Int: Element] = [:]
  private let leastHeight: Double

  /// It holds an image's place. It has no ink, and no line breaks at it or drops it.
  private static let imageHolder = "\u{A0}"
  private static let imageHolderSize = 0.01

  init(_ text: Text, in context: Context) {
    let environment = context.environment
    let found = text.runs(within: environment.textLook, in: environment)
    runs = found.isEmpty ? [Text.Run(look: text.look.within(environment.textLook))] : found
    let fonts = runs.map { $0.look.font(in: environment) }
    let largest = fonts.max { $0.size < $1.size } ?? .body
    let size = largest.size(in: environment)
    let line = Font.lineHeight * size
    styled = StyledText(style: TextStyle(environment, lineGap: largest.lineGap(in: environment)))
    leastHeight = Double(environment.leastLines) * (line + styled.style.lineSpacing) - styled.style.lineSpacing
    super.init(in: context)
    for (index, font) in fonts.enumerated() { append(run: index, in: font) }
    // No font but the text's own has a say in how tall a line is.
    styled.style.base = (fonts.min { $0.size < $1.size } ?? .body).runStyle(in: context)
    spacing.top = .text(toText: max(largest.lineGap(in: environment), 0), toOther: Font.descent * size + 0.1 * line)
    spacing.bottom = .text(toText: 0, toOther: 1.1 * line - Font.capHeight * size)
    do {
      shaped = try context.device.shaper.shape(styled.runs, style: styled.style, budget: Budget(context.device.limits))
    } catch {
      context.host.fail("\(error)")
    }
  }

  private func append(run index: Int, in font: Font) {
    let run = runs[index]
    var style = font.runStyle(in: context)
    style.letterSpacing += run.look.tracking ?? 0
    style.rise = run.look.baselineOffset ?? 0
    var string = context.environment.cased(run.string)
    if let image = run.image {
      let dressed = image.font(font).foregroundStyle(AnyShapeStyle(erasing: run.look.fill ?? ForegroundStyle()))
      let element = context.child(.index(index)).elements(ofNew: dressed)[0]
      images[index] = element
      string = Self.imageHolder
      style.letterSpacing = element.size(.ideal).width
      style.font.size = Self.imageHolderSize
      let above = element.position(of: VerticalAlignment.firstTextBaseline.guide, for: .ideal)
      style.lineHeight = 0
      style.rise += above
    }
    styled.append(TextRun(string, style: style), fill: nil)
  }

  private func room(_ proposal: Proposal) -> Size {
    Size(width: proposal.width ?? .infinity, height: proposal.height ?? .infinity)
  }

  override func measure(_ proposal: Proposal) -> Size {
    let size = shaped?.size(in: room(proposal)) ?? .zero
    let width = min(context.device.roundedUp(size.width), proposal.width ?? .infinity)
    return Size(
      width: width,
      height: context.device.roundedUp(max(size.height, context.environment.leastLines > 1 ? leastHeight : 0)))
  }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guard guide.isBaseline, let baselines = shaped?.baselines(in: room(proposal)) else { return nil }
    return guide.name == .firstBaseline ? baselines.first : baselines.last
  }

  override func draw(at site: Site) -> [Piece] {
    let size = size(site.proposal)
    guard let shaped, size.width > 0 else { return [] }
    // The words keep their final layout while the frame moves.
    let frame = Rect(origin: shownFrame(at: site).center - Point(size.width, size.height) * 0.5, size: size)
    let inks = runs.enumerated().map { context.ink(of: $1.look.fill ?? ForegroundStyle(), run: $0) }
    let spans = needsSpans ? shaped.drawing(in: size, warnings: context.device.shaper.warnings).spans : []
    guard !context.environment.redactionReasons.contains(.placeholder) else {
      return spans.flatMap { inks[$0.run].faded(to: 0.16).pieces(bar(over: $0), in: frame) }
    }
    if context.environment.truncationMode != .tail,
      shaped.size(in: Size(width: size.width, height: .infinity)).width < shaped.size(in: room(.ideal)).width
    {
      context.device.warn("text is only ever cut at its tail")
    }
    var painted = styled
    painted.fills = inks.map { $0.paint(in: size) }
    let words = Layer(
      frame: frame, content: Layer.Content(.figure(.text(painted), fill: painted.fills[0], rule: .nonZero, stroke: nil))
    )
    let extras = spans.flatMap {
      lines(along: $0, metrics: shaped.metrics[$0.run], ink: inks[$0.run], in: frame) + image(at: $0, in: frame, site)
    }
    return extras.isEmpty ? [inks[0].finishing(words)] : ([inks[0].finishing(words)] + extras).merged()
  }

  private var needsSpans: Bool {
    !images.isEmpty || !context.environment.redactionReasons.isEmpty
      || runs.contains { $0.look.underline != nil || $0.look.strikethrough != nil }
  }

  private func bar(over span: TextDrawing.Span) -> CorePath {
    let size = styled.runs[span.run].style.font.size
    return CorePath(
      roundedRect: Rect(x: 0, y: -0.75 * size, width: span.width, height: 0.8 * size), cornerRadius: 0.1 * size
    ).applying(span.transform)
  }

  private func lines(along span: TextDrawing.Span, metrics: FontMetrics, ink: Ink, in frame: Rect) -> [Piece] {
    let look = runs[span.run].look
    return zip([look.underline, look.strikethrough], [FontMetrics.Decoration.underline, .strikethrough]).flatMap {
      line, kind -> [Piece] in
      guard let line, line.isActive else { return [] }
      let rect = metrics.rect(of: kind, width: span.width)
      var path = CorePath()
      path.addLines([Point(rect.minX, rect.midY), Point(rect.maxX, rect.midY)])
      let stroke = StrokeStyle(lineWidth: rect.height, dash: line.pattern.dashes.map { $0 * rect.height })
      return (line.color?.ink(in: context.environment) ?? ink).pieces(
        path.applying(span.transform), in: frame, stroke: stroke)
    }
  }

  /// Its holder is raised to the image's top, which makes the line tall enough.
  private func image(at span: TextDrawing.Span, in frame: Rect, _ site: Site) -> [Piece] {
    let origin = frame.origin + Point(span.transform.tx, span.transform.ty)
    return images[span.run]?.draw(at: site.at(Place(origin: origin - site.origin, proposal: .ideal))) ?? []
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

extension TextStyle {
  fileprivate init(_ environment: EnvironmentValues, lineGap: Double) {
    self.init()
    let fraction =
      environment.multilineTextAlignment == .leading ? 0 : environment.multilineTextAlignment == .center ? 0.5 : 1
    alignment = LaminaGeometry.UnitPoint(x: environment.layoutDirection == .rightToLeft ? 1 - fraction : fraction, y: 0)
    lineSpacing = environment.lineSpacing + lineGap
    lineLimit = environment.lineLimit
    minimumScale = environment.minimumScaleFactor
    endsAtHeight = true
  }
}

extension EnvironmentValues {
  fileprivate func cased(_ string: String) -> String {
    switch textCase {
    case .uppercase: string.uppercased(with: locale)
    case .lowercase: string.lowercased(with: locale)
    case nil: string
    }
  }
}
