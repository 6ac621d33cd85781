/// What a shape, a border or text is painted with.
public protocol ShapeStyle: Sendable {
  /// The paint for a view of this size.
  func paint(in size: Size) -> Paint
}

extension ShapeStyle where Self: View {
  /// The style over all the room that it is offered.
  public var body: some View { Rectangle().fill(self) }
}

extension Paint: ShapeStyle {
  /// The paint itself, whatever the size.
  public func paint(in size: Size) -> Paint { self }
}

extension Color: ShapeStyle, View {
  /// The colour as a paint.
  public func paint(in size: Size) -> Paint { .color(self) }
}

extension ShapeStyle where Self == Color {
  /// No colour.
  public static var clear: Color { Color.clear }
  /// A colour of CSS.
  public static var black: Color { Color.black }
  /// A colour of CSS.
  public static var white: Color { Color.white }
  /// A colour of CSS.
  public static var gray: Color { Color.gray }
  /// A colour of CSS.
  public static var red: Color { Color.red }
  /// A colour of CSS.
  public static var green: Color { Color.green }
  /// A colour of CSS.
  public static var blue: Color { Color.blue }
  /// A colour of CSS.
  public static var yellow: Color { Color.yellow }
  /// A colour of CSS.
  public static var orange: Color { Color.orange }
  /// A colour of CSS.
  public static var purple: Color { Color.purple }
  /// A colour of CSS.
  public static var pink: Color { Color.pink }
  /// A colour of CSS.
  public static var cyan: Color { Color.cyan }
  /// A colour of CSS.
  public static var teal: Color { Color.teal }
  /// A colour of CSS.
  public static var indigo: Color { Color.indigo }
  /// A colour of CSS.
  public static var brown: Color { Color.brown }
}

/// An image, tiled from the top left of the frame.
public struct ImagePaint: ShapeStyle {
  private let tiles: Paint

  /// Tiles of the unit `sourceRect` of an image, at `scale` points a pixel.
  public init(image: Image, sourceRect: Rect = Rect(x: 0, y: 0, width: 1, height: 1), scale: Double = 1) {
    tiles = .image(image, sourceRect: sourceRect, scale: scale)
  }

  /// The tiles as a paint.
  public func paint(in size: Size) -> Paint { tiles }
}
