import LaminaRuntime

public struct UIEdgeInsets: Equatable, Sendable {
  public var top, left, bottom, right: CGFloat

  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }

  init(all inset: CGFloat) { self.init(top: inset, left: inset, bottom: inset, right: inset) }

  public static let zero = Self()

  static var ofDevice: Self {
    let area = Device.current.screen.safeArea
    return Self(top: area.top, left: area.left, bottom: area.bottom, right: area.right)
  }

  /// How far these insets of some bounds reach into a frame that lies in them.
  func reaching(into frame: CGRect, of bounds: CGRect) -> Self {
    func rest(of inset: CGFloat, after gap: CGFloat) -> CGFloat { max(inset - max(gap, 0), 0) }
    return Self(
      top: rest(of: top, after: frame.minY - bounds.minY),
      left: rest(of: left, after: frame.minX - bounds.minX),
      bottom: rest(of: bottom, after: bounds.maxY - frame.maxY),
      right: rest(of: right, after: bounds.maxX - frame.maxX))
  }

  var across: CGFloat { left + right }
  var down: CGFloat { top + bottom }

  func covering(_ other: Self) -> Self {
    Self(
      top: max(top, other.top), left: max(left, other.left), bottom: max(bottom, other.bottom),
      right: max(right, other.right))
  }

  func adding(_ other: Self) -> Self {
    Self(top: top + other.top, left: left + other.left, bottom: bottom + other.bottom, right: right + other.right)
  }
}

public struct UIOffset: Equatable, Sendable {
  public var horizontal, vertical: CGFloat

  public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  public static let zero = Self()
}

public struct UIRectEdge: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let top = Self(rawValue: 1 << 0)
  public static let left = Self(rawValue: 1 << 1)
  public static let bottom = Self(rawValue: 1 << 2)
  public static let right = Self(rawValue: 1 << 3)
  public static let all: Self = [.top, .left, .bottom, .right]
}

extension CGRect {
  /// A rectangle of a size within it, at shares of the spare room, in whole pixels.
  func placing(_ size: CGSize, across: CGFloat = 0.5, down: CGFloat = 0.5) -> CGRect {
    let x = Device.current.snapped(origin.x + across * (self.size.width - size.width))
    let y = Device.current.snapped(origin.y + down * (self.size.height - size.height))
    return CGRect(origin: CGPoint(x: x, y: y), size: size)
  }

  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left,
      y: minY + insets.top,
      width: width - insets.left - insets.right,
      height: height - insets.top - insets.bottom)
  }
}
