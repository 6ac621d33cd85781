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

    func pieces(on shape: Content, in frame: Rect, context: Context) -> [Piece] {
      let path = inset?.outline(of: frame, context: context) ?? shape.outline(of: frame, context: context)
      let shownStroke = stroke.map { context.child("stroke").animated($0) }
      return context.ink(of: style).pieces(path, in: frame, rule: fill.rule(on: context.device), stroke: shownStroke)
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
      } draw: { frame in
        coats.enumerated().flatMap { index, coat in
          coat.pieces(on: shape, in: frame, context: context.child(.index(index)))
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
