import LaminaSupport

/// A position in points: x runs right and y down.
public struct Point: Hashable, Sendable, BitwiseCopyable {
  /// The distance to the right of the origin.
  public var x: Double
  /// The distance below the origin.
  public var y: Double

  /// The point at these coordinates.
  @inlinable public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The origin.
  @inlinable public static var zero: Point { Point(x: 0, y: 0) }

  /// The point after a transform.
  @inlinable public func applying(_ transform: Transform2D) -> Point {
    Point(x: transform.a * x + transform.c * y + transform.tx, y: transform.b * x + transform.d * y + transform.ty)
  }
}

extension Point {
  @inlinable package init(_ x: Double, _ y: Double) { self.init(x: x, y: y) }
  package init(angle radians: Double) { self.init(cos(radians), sin(radians)) }

  @inlinable package static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
  @inlinable package static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
  @inlinable package static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }
  @inlinable package static prefix func - (a: Point) -> Point { Point(-a.x, -a.y) }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  /// Positive when `other` lies clockwise of this vector on screen.
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  @inlinable package func mixed(with other: Point, _ fraction: Double) -> Point { self + (other - self) * fraction }
  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }
  /// A quarter turn anticlockwise on screen: to the left of someone who walks along the vector.
  @inlinable package var left: Point { Point(y, -x) }

  @inlinable package var length: Double {
    let square = dot(self)
    return square < 1e300 ? square.squareRoot() : hypot(x, y)
  }

  /// The vector of length 1 in this direction, if there is a direction.
  @inlinable package var unit: Point? {
    let length = length
    return length > 1e-150 ? self * (1 / length) : nil
  }
}

/// A width and a height in points.
public struct Size: Hashable, Sendable, BitwiseCopyable {
  /// The extent along x.
  public var width: Double
  /// The extent along y.
  public var height: Double

  /// The size with these extents.
  @inlinable public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  /// No width and no height.
  @inlinable public static var zero: Size { Size(width: 0, height: 0) }
}
