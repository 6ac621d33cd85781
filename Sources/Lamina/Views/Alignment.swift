/// Where views lie across a vertical stack.
public struct HorizontalAlignment: Equatable, Sendable {
  let fraction: Double

  /// At the left, the middle or the right.
  public static let leading = Self(fraction: 0), center = Self(fraction: 0.5), trailing = Self(fraction: 1)
}

/// Where views lie across a horizontal stack.
public struct VerticalAlignment: Equatable, Sendable {
  let fraction: Double

  /// At the top, the middle or the bottom.
  public static let top = Self(fraction: 0), center = Self(fraction: 0.5), bottom = Self(fraction: 1)
}

/// Where a view lies in a larger one.
public struct Alignment: Equatable, Sendable {
  let point: UnitPoint

  /// An alignment along each axis.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.init(UnitPoint(x: horizontal.fraction, y: vertical.fraction))
  }

  private init(_ point: UnitPoint) { self.point = point }

  /// At a corner, the middle of a side or the centre.
  public static let topLeading = Self(.topLeading), top = Self(.top), topTrailing = Self(.topTrailing),
    leading = Self(.leading),
    center = Self(.center), trailing = Self(.trailing), bottomLeading = Self(.bottomLeading), bottom = Self(.bottom),
    bottomTrailing = Self(.bottomTrailing)
}

/// The sides of a rectangle.
public enum Edge {
  /// Some of the sides.
  public struct Set: OptionSet, Sendable {
    /// One bit for each side.
    public let rawValue: UInt8

    /// The sides with these bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// One side.
    public static let top = Self(rawValue: 1), leading = Self(rawValue: 2), bottom = Self(rawValue: 4),
      trailing = Self(rawValue: 8)
    /// Several sides.
    public static let horizontal: Self = [.leading, .trailing], vertical: Self = [.top, .bottom],
      all = Self(rawValue: 15)
  }
}

/// How a view with an aspect ratio takes the room that it is offered.
public enum ContentMode: Sendable {
  /// As large as fits inside.
  case fit
  /// As small as covers it.
  case fill
}
