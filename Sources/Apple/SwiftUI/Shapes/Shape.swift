internal import Lamina

nonisolated public protocol Shape: Sendable, Animatable, View {
  func path(in rect: CGRect) -> Path
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

nonisolated public protocol InsettableShape: Shape {
  associatedtype InsetShape: InsettableShape
  func inset(by amount: CGFloat) -> InsetShape
}

nonisolated extension Shape {
  public var body: _ShapeView<Self> { fill() }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  public func fill<Style: ShapeStyle>(_ content: Style = ForegroundStyle(), style: FillStyle = FillStyle())
    -> _ShapeView<Self>
  {
    _ShapeView(shape: self).fill(content, style: style)
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> _ShapeView<Self> {
    _ShapeView(shape: self).stroke(content, style: style, antialiased: antialiased)
  }

  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> _ShapeView<Self> {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }

  /// The outline as it is now, in a frame's own points.
  func outline(in size: Size, context: Context) -> CorePath {
    let path = context.animated(self).path(in: CGRect(Rect(size: size))).core
    guard context.environment.layoutDirection == .rightToLeft else { return path }
    return path.applying(Transform2D(a: -1, b: 0, c: 0, d: 1, tx: size.width, ty: 0))
  }
}

nonisolated extension InsettableShape {
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  ) -> _ShapeView<Self> {
    _ShapeView(shape: self, takesProposal: true).strokeBorder(content, style: style, antialiased: antialiased)
  }

  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> _ShapeView<Self> {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

/// A shape with its fills and strokes, in the order in which they are drawn.
nonisolated public struct _ShapeView<Content: Shape>: View {
  fileprivate struct Coat {
    let style: any ShapeStyle
    var fill = FillStyle()
    var stroke: StrokeStyle?
    /// What is drawn in place of the shape.
    var inset: (any Shape)?
  }

  public let shape: Content
  fileprivate var takesProposal = false
  fileprivate var coats: [Coat] = []

  public var body: some View {
    Primitive { outer in
      var context = outer
      let shape = context.prepared(shape)
      let leaf = Leaf(in: context) {
        takesProposal ? $0.taken() : Size(shape.sizeThatFits(ProposedViewSize($0)))
      } draw: { [context] frame in
        coats.enumerated().flatMap { index, coat in
          let context = context.child(.index(index))
          let outlined: any Shape = coat.inset ?? shape
          let path = ((outlined as? ContainerRelativeShape)?.resolved(in: context.environment) ?? outlined).outline(
            in: frame.size, context: context)
          let stroke = coat.stroke.map(context.child(.index(0)).animated)
          return context.ink(of: coat.style).pieces(
            path, in: frame, rule: coat.fill.rule(on: context.device), stroke: stroke)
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

  private func adding(_ coat: Coat) -> Self { Self(shape: shape, takesProposal: takesProposal, coats: coats + [coat]) }
}

nonisolated extension _ShapeView where Content: InsettableShape {
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  ) -> Self {
    adding(
      Coat(
        style: content, fill: FillStyle(antialiased: antialiased), stroke: style,
        inset: shape.inset(by: style.lineWidth / 2)))
  }

  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> Self {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

nonisolated public struct AnyShape: Shape {
  private let base: any Shape

  public init(_ shape: some Shape) { base = shape }

  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
