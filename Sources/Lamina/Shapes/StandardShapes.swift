/// The whole frame.
public struct Rectangle: InsettableShape {
  /// A rectangle.
  public init() {}
  /// The rectangle, clockwise from its top left.
  public func path(in rect: Rect) -> Path { Path(rect) }
  /// A smaller rectangle.
  public func inset(by amount: Double) -> some Shape { inFrame(insetBy: amount) }
}

/// The frame with rounded corners.
public struct RoundedRectangle: InsettableShape {
  /// The radius of the corners, which is at most half the shorter side.
  public var cornerRadius: Double
  /// The curve of the corners.
  public var style: RoundedCornerStyle

  /// A rounded rectangle.
  public init(cornerRadius: Double, style: RoundedCornerStyle = .continuous) {
    self.cornerRadius = cornerRadius
    self.style = style
  }

  /// The corner radius.
  public var animatableData: Double {
    get { cornerRadius }
    set { cornerRadius = newValue }
  }

  /// The outline, clockwise from the middle of its right side.
  public func path(in rect: Rect) -> Path { Path(roundedRect: rect, cornerRadius: cornerRadius, style: style) }
  /// A smaller rectangle, with smaller corners.
  public func inset(by amount: Double) -> some Shape {
    RoundedRectangle(cornerRadius: cornerRadius - amount, style: style).inFrame(insetBy: amount)
  }
}

/// The frame with its shorter sides fully rounded.
public struct Capsule: InsettableShape {
  /// The curve of the ends.
  public var style: RoundedCornerStyle

  /// A capsule.
  public init(style: RoundedCornerStyle = .continuous) { self.style = style }
  /// The outline, clockwise from the middle of its right side.
  public func path(in rect: Rect) -> Path { StandardShape.capsule.path(in: rect, style: style) }
  /// A smaller capsule.
  public func inset(by amount: Double) -> some Shape { inFrame(insetBy: amount) }
}

/// The ellipse that fills the frame.
public struct Ellipse: InsettableShape {
  /// An ellipse.
  public init() {}
  /// The outline, clockwise from its rightmost point.
  public func path(in rect: Rect) -> Path { Path(ellipseIn: rect) }
  /// A smaller ellipse.
  public func inset(by amount: Double) -> some Shape { inFrame(insetBy: amount) }
}

/// The largest circle in the frame, centred.
public struct Circle: InsettableShape {
  /// A circle.
  public init() {}
  /// The outline, clockwise from its rightmost point.
  public func path(in rect: Rect) -> Path { StandardShape.circle.path(in: rect) }
  /// A smaller circle.
  public func inset(by amount: Double) -> some Shape { inFrame(insetBy: amount) }
}

extension Shape {
  fileprivate func inFrame(insetBy amount: Double) -> AnyShape {
    AnyShape { path(in: $0.insetBy(dx: amount, dy: amount)) }
  }
}
