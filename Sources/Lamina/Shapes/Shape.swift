/// An outline that adapts to a rectangle. As a view, it takes all the room that it is offered.
public protocol Shape: View, Animatable {
  /// The outline in a rectangle.
  func path(in rect: Rect) -> Path
}

/// How a shape is filled.
public struct FillStyle: Equatable, Sendable {
  /// Whether the even-odd rule applies, and not the nonzero rule.
  public var isEOFilled: Bool

  /// A style.
  public init(eoFill: Bool = false) { isEOFilled = eoFill }

  var rule: FillRule { FillRule(eoFill: isEOFilled) }
}

extension Shape {
  /// The shape filled with the foreground style.
  public var body: some View { fill() }

  /// Fills the shape with the foreground style.
  public func fill(style: FillStyle = FillStyle()) -> some View {
    drawn(with: nil) { .path($0, fill: $1, fillRule: style.rule) }
  }

  /// Fills the shape.
  public func fill(_ content: some ShapeStyle, style: FillStyle = FillStyle()) -> some View {
    drawn(with: content) { .path($0, fill: $1, fillRule: style.rule) }
  }

  /// Draws a line that is centred on the outline.
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> some View {
    drawn(with: content) { .path($0, stroke: Layer.Stroke($1, style: style)) }
  }

  /// Draws a line that is centred on the outline.
  public func stroke(_ content: some ShapeStyle, lineWidth: Double = 1) -> some View {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth))
  }

  /// Draws a line that is centred on the outline, in the foreground style.
  public func stroke(style: StrokeStyle) -> some View {
    drawn(with: nil) { .path($0, stroke: Layer.Stroke($1, style: style)) }
  }

  /// Draws a line that is centred on the outline, in the foreground style.
  public func stroke(lineWidth: Double = 1) -> some View { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

  /// The part of the outline between two fractions of its length.
  public func trim(from start: Double = 0, to end: Double = 1) -> some Shape {
    AnyShape { path(in: $0).trimmedPath(from: start, to: end) }
  }

  /// The shape at a fraction of its morph to another.
  public func morphed(to other: some Shape, fraction: Double) -> some Shape {
    AnyShape { path(in: $0).interpolated(to: other.path(in: $0), fraction: fraction) }
  }

  /// What either shape fills.
  public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    AnyShape { path(in: $0).union(other.path(in: $0), eoFill: eoFill) }
  }

  /// What both shapes fill.
  public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    AnyShape { path(in: $0).intersection(other.path(in: $0), eoFill: eoFill) }
  }

  /// What this shape fills and the other does not.
  public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    AnyShape { path(in: $0).subtracting(other.path(in: $0), eoFill: eoFill) }
  }

  /// What just one of the shapes fills.
  public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    AnyShape { path(in: $0).symmetricDifference(other.path(in: $0), eoFill: eoFill) }
  }

  private func drawn(with style: (any ShapeStyle)?, _ content: @escaping @Sendable (Path, Paint) -> Layer.Content)
    -> AnyView
  {
    AnyView { environment in
      Layout {
        Layer(
          frame: Rect(size: $0),
          content: content(path(in: Rect(size: $0)), (style ?? environment.foreground).paint(in: $0)))
      }
    }
  }
}

/// A shape that can shrink evenly, so that a border fits inside it.
public protocol InsettableShape: Shape {
  /// The type of the shrunken shape.
  associatedtype InsetShape: Shape
  /// The shape with its outline moved inward.
  func inset(by amount: Double) -> InsetShape
}

extension InsettableShape {
  /// Draws a line just inside the outline.
  public func strokeBorder(_ content: some ShapeStyle, style: StrokeStyle) -> some View {
    inset(by: style.lineWidth / 2).stroke(content, style: style)
  }

  /// Draws a line just inside the outline.
  public func strokeBorder(_ content: some ShapeStyle, lineWidth: Double = 1) -> some View {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
  }

  /// Draws a line just inside the outline, in the foreground style.
  public func strokeBorder(lineWidth: Double = 1) -> some View { inset(by: lineWidth / 2).stroke(lineWidth: lineWidth) }
}

/// Any shape, with its type hidden.
public struct AnyShape: Shape {
  private let outline: @Sendable (Rect) -> Path

  /// Hides a shape's type.
  public init(_ shape: some Shape) { outline = { shape.path(in: $0) } }

  init(outline: @escaping @Sendable (Rect) -> Path) { self.outline = outline }

  /// The hidden shape's outline.
  public func path(in rect: Rect) -> Path { outline(rect) }
}

extension Path: Shape {
  /// The path itself, whatever the rectangle.
  public func path(in rect: Rect) -> Path { self }
}
