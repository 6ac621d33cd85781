internal import Lamina
import LaminaRuntime

/// A shape with its fills and strokes, in the order in which they are drawn.
nonisolated public struct _ShapeView<Content: Shape>: View {
  private struct Coat {
    let style: any ShapeStyle
    var fill = FillStyle()
    var stroke: StrokeStyle?
    /// What is drawn in place of the shape.
    var inset: (any Shape)?

    func output(on shape: Content, in frame: Rect, context: Context) -> Output {
      let path = inset?.outline(of: frame, context: context) ?? shape.outline(of: frame, context: context)
      let shownStroke = stroke.map { context.child("stroke").animated($0) }
      let ink = context.ink(of: style)
      let pieces = ink.pieces(path, in: frame, rule: fill.rule(), stroke: shownStroke)
      // A clear colour lets touches through.
      guard !pieces.isEmpty else { return Output() }
      var region = Region(nil, frame: frame, body: ink.isOpaque ? [.solid, .opaque] : .solid)
      region.outline = { [isEven = fill.isEOFilled] point in
        (shownStroke.map { path.strokedPath($0.core) } ?? path).contains(point - frame.origin, eoFill: isEven)
      }
      return Output(pieces: pieces, regions: [region])
    }
  }

  public let shape: Content
  private let takesProposal: Bool
  private var coats: [Coat] = []

  init(shape: Content, takesProposal: Bool = false) {
    self.shape = shape
    self.takesProposal = takesProposal
  }

  public var body: some View {
    Primitive { context in
      let shape = context.prepared(shape)
      let leaf = Leaf(in: context) { proposal in
        takesProposal ? proposal.taken() : Size(shape.sizeThatFits(ProposedViewSize(proposal)))
      } output: { frame in
        coats.enumerated().reduce(into: Output()) { output, coat in
          output += coat.element.output(on: shape, in: frame, context: context.child(.index(coat.offset)))
        }
      }
      return [leaf]
    }
  }

  public func fill<Style: ShapeStyle>(_ content: Style = ForegroundStyle(), style: FillStyle = FillStyle()) -> Self {
    adding(Coat(style: content, fill: style))
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
    adding(Coat(style: content, fill: FillStyle(antialiased: antialiased), stroke: style))
  }

  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }

  private func adding(_ coat: Coat) -> Self {
    var view = self
    view.coats.append(coat)
    return view
  }
}

nonisolated extension _ShapeView where Content: InsettableShape {
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  ) -> Self {
    let inset = shape.inset(by: style.lineWidth / 2)
    return adding(Coat(style: content, fill: FillStyle(antialiased: antialiased), stroke: style, inset: inset))
  }

  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> Self {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}
