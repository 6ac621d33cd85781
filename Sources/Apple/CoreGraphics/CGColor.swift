internal import Lamina
import LaminaRuntime

public final class CGColor: Hashable, Sendable {
  package let core: CoreColor

  package init(_ core: CoreColor) { self.core = core }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(CoreColor(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(CoreColor(white: gray, opacity: alpha)) }

  public var alpha: CGFloat { core.opacity }
  public var components: [CGFloat]? { [core.red, core.green, core.blue, core.opacity].map { CGFloat($0) } }
  public var numberOfComponents: Int { core.channels.scalarCount }

  public func copy(alpha: CGFloat) -> CGColor? { CGColor(core.withOpacity(alpha)) }
  public func hash(into hasher: inout Hasher) { hasher.combine(core) }
  public static func == (a: CGColor, b: CGColor) -> Bool { a.core == b.core }
}

/// There is only sRGB, in which all drawing is done.
public final class CGColorSpace: Sendable {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace() }
