/// A rectangle whose sides follow the axes.
public struct Rect: Hashable, Sendable, BitwiseCopyable {
  /// The top left corner.
  public var origin: Point
  /// The width and height.
  public var size: Size

  /// The rectangle with this corner and size.
  @inlinable public init(origin: Point = .zero, size: Size) {
    self.origin = origin
    self.size = size
  }

  /// The rectangle with this corner and size.
  @inlinable public init(x: Double, y: Double, width: Double, height: Double) {
    self.init(origin: Point(x: x, y: y), size: Size(width: width, height: height))
  }

  /// The empty rectangle at the origin.
  @inlinable public static var zero: Rect { Rect(size: .zero) }
  /// The extent along x, never negative.
  @inlinable public var width: Double { abs(size.width) }
  /// The extent along y, never negative.
  @inlinable public var height: Double { abs(size.height) }
  /// The left side.
  @inlinable public var minX: Double { origin.x + min(size.width, 0) }
  /// The top side.
  @inlinable public var minY: Double { origin.y + min(size.height, 0) }
  /// The right side.
  @inlinable public var maxX: Double { origin.x + max(size.width, 0) }
  /// The bottom side.
  @inlinable public var maxY: Double { origin.y + max(size.height, 0) }
  /// Halfway between the left and right sides.
  public var midX: Double { origin.x + size.width / 2 }
  /// Halfway between the top and bottom sides.
  public var midY: Double { origin.y + size.height / 2 }

  /// The rectangle with each side moved inward, at most to the centre.
  public func insetBy(dx: Double, dy: Double) -> Rect {
    let dx = min(dx, width / 2)
    let dy = min(dy, height / 2)
    return Rect(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy)
  }

  /// The rectangle moved.
  public func offsetBy(dx: Double, dy: Double) -> Rect { Rect(origin: origin + Point(dx, dy), size: size) }

  package static var unit: Rect { Rect(x: 0, y: 0, width: 1, height: 1) }
  package var center: Point { Point(midX, midY) }
}
