internal import Lamina

public final class CGColor: Hashable, Sendable {
  let core: CoreColor

  init(_ core: CoreColor) { self.core = core }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(CoreColor(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(CoreColor(white: gray, opacity: alpha)) }

  public var alpha: CGFloat { core.opacity }
  public var components: [CGFloat]? { [core.red, core.green, core.blue, core.opacity].map { CGFloat($0) } }
  public var numberOfComponents: Int { 4 }

  public func copy(alpha: CGFloat) -> CGColor? {
    CGColor(red: core.red, green: core.green, blue: core.blue, alpha: alpha)
  }
  public func hash(into hasher: inout Hasher) { hasher.combine(core) }
  public static func == (a: CGColor, b: CGColor) -> Bool { a.core == b.core }
}

/// All drawing is in sRGB.
public final class CGColorSpace: Sendable {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace() }

public typealias CFArray = [Any]

public final class CGGradient: Sendable {
  let core: CoreGradient

  public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: [CGFloat]?) {
    guard let colors = colors as? [CGColor] else { return nil }
    core = CoreGradient(colors.map(\.core), at: locations?.map { Double($0) })
  }
}

public struct CGGradientDrawingOptions: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let drawsBeforeStartLocation = Self(rawValue: 1), drawsAfterEndLocation = Self(rawValue: 2)
}

extension CoreGradient {
  /// Colours are evenly spaced unless each has a location.
  init(_ colors: [CoreColor], at locations: [Double]?) {
    guard let locations, locations.count >= colors.count else {
      self.init(colors: colors)
      return
    }
    self.init(stops: zip(colors, locations).map { Stop(color: $0, location: $1) })
  }
}
