// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import Lamina
import LaminaRuntime

public enum CGColorSpaceModel: Sendable { case unknown, monochrome, rgb, cmyk, lab, deviceN, indexed, pattern }

/// A way to give colours. All drawing is in sRGB.
public final class CGColorSpace: Hashable, Sendable {
  public let name: String?
  public let model: CGColorSpaceModel
  private let space: RGBSpace

  public static let sRGB = "kCGColorSpaceSRGB"
  public static let extendedSRGB = "kCGColorSpaceExtendedSRGB"
  public static let linearSRGB = "kCGColorSpaceLinearSRGB"
  public static let extendedLinearSRGB = "kCGColorSpaceExtendedLinearSRGB"
  public static let displayP3 = "kCGColorSpaceDisplayP3"
  public static let genericGrayGamma2_2 = "kCGColorSpaceGenericGrayGamma2_2"
  public static let extendedGray = "kCGColorSpaceExtendedGray"
  public static let linearGray = "kCGColorSpaceLinearGray"

  static let standard = CGColorSpace(sRGB, .sRGB, .rgb)

  fileprivate init(_ name: String, _ space: RGBSpace, _ model: CGColorSpaceModel) {
    self.name = name
    self.space = space
    self.model = model
  }

  public convenience init?(name: String) {
    switch name {
    case Self.sRGB, Self.extendedSRGB: self.init(name, .sRGB, .rgb)
    case Self.linearSRGB, Self.extendedLinearSRGB: self.init(name, .linear, .rgb)
    case Self.displayP3: self.init(name, .displayP3, .rgb)
    case Self.genericGrayGamma2_2, Self.extendedGray: self.init(name, .sRGB, .monochrome)
    case Self.linearGray: self.init(name, .linear, .monochrome)
    default: return nil
    }
  }

  public var numberOfComponents: Int { model == .rgb ? 3 : 1 }

  public static func == (a: CGColorSpace, b: CGColorSpace) -> Bool { a.name == b.name }
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  func color(of parts: [CGFloat]) -> CoreColor {
    let step = model == .rgb ? 1 : 0
    return space.color(red: parts[0], green: parts[step], blue: parts[2 * step], opacity: parts[numberOfComponents])
  }

  func components(of color: CoreColor) -> [CGFloat] {
    let own = model == .rgb ? space.values(of: color) : [space.gray(of: color)]
    return (own + [color.opacity]).map { CGFloat($0) }
  }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { .standard }
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace {
  CGColorSpace(CGColorSpace.genericGrayGamma2_2, .sRGB, .monochrome)
}
