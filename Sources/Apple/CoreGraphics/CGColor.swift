internal import Lamina
import LaminaRuntime

public enum CGColorRenderingIntent: Sendable {
  case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// None can be made, so no colour has one.
public final class CGPattern: Sendable {
  private init() {}
}

public final class CGColor: Hashable, Sendable, _ExpressibleByColorLiteral {
  package let core: CoreColor
  public let colorSpace: CGColorSpace?
  /// In its own space, and then its alpha.
  public let components: [CGFloat]?

  private init(_ components: [CGFloat], in space: CGColorSpace) {
    core = space.color(of: components)
    colorSpace = space
    self.components = components
  }

  package init(_ core: CoreColor) {
    self.core = core
    colorSpace = .standard
    components = CGColorSpace.standard.components(of: core)
  }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(CoreColor(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(CoreColor(white: gray, opacity: alpha)) }

  public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
    self.init(Array(UnsafeBufferPointer(start: components, count: space.numberOfComponents + 1)), in: space)
  }

  public convenience init?(patternSpace: CGColorSpace, pattern: CGPattern, components: UnsafePointer<CGFloat>) { nil }

  public var alpha: CGFloat { core.opacity }
  public var numberOfComponents: Int { components?.count ?? 0 }
  public var pattern: CGPattern? { nil }

  public func copy(alpha: CGFloat) -> CGColor? { CGColor(core.withOpacity(alpha)) }
  public func hash(into hasher: inout Hasher) { hasher.combine(core) }
  public static func == (a: CGColor, b: CGColor) -> Bool { a.core == b.core }

  public func converted(to space: CGColorSpace, intent: CGColorRenderingIntent, options: [AnyHashable: Any]?)
    -> CGColor?
  {
    space == colorSpace ? self : CGColor(space.components(of: core), in: space)
  }
}
