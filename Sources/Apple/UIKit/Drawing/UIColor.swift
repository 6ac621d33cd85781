internal import Lamina
import LaminaRuntime

public final class UIColor: NSObject, @unchecked Sendable, _ExpressibleByColorLiteral {
  public typealias _Component = UnsafeMutablePointer<CGFloat>?

  package let dynamic: DynamicColor

  package init(dynamic: DynamicColor) { self.dynamic = dynamic }

  convenience init(_ shade: Shade) { self.init(dynamic: .shade(shade)) }
  private convenience init(core: CoreColor) { self.init(dynamic: DynamicColor(core)) }

  public convenience init(cgColor: CGColor) { self.init(core: cgColor.core) }
  public convenience init(resource: ColorResource) { self.init(dynamic: .named(resource.name)) }

  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(core: RGBSpace.sRGB.color(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(core: RGBSpace.displayP3.color(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(core: HSB(hue: hue, saturation: saturation, brightness: brightness).color(opacity: alpha))
  }

  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }

  public convenience init?(named name: String, in bundle: Bundle? = nil, compatibleWith _: UITraitCollection? = nil) {
    guard let color = Device.current.assets.storedColor(named: AssetName(name, in: bundle)) else { return nil }
    self.init(dynamic: color)
  }

  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    let provider = ColorProvider { traits in
      dynamicProvider(UITraitCollection.current.overriding(traits.isDark ? .dark : .light)).dynamic
    }
    self.init(dynamic: .provided(provider))
  }

  public var cgColor: CGColor { CGColor(core(with: .current)) }

  public override func isEqual(_ other: Any?) -> Bool { dynamic == (other as? UIColor)?.dynamic }
  public override var hash: Int { dynamic.hashValue }

  public func resolvedColor(with traits: UITraitCollection) -> UIColor { UIColor(core: core(with: traits)) }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    guard let constant = dynamic.constant else { return UIColor(dynamic: .withOpacity(dynamic, alpha)) }
    return UIColor(core: constant.withOpacity(alpha))
  }

  public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
  public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

  public func set() {
    setFill()
    setStroke()
  }

  @discardableResult
  public func getRed(_ red: _Component, green: _Component, blue: _Component, alpha: _Component) -> Bool {
    let color = core(with: .current)
    red?.pointee = color.red
    green?.pointee = color.green
    blue?.pointee = color.blue
    alpha?.pointee = color.opacity
    return true
  }

  @discardableResult
  public func getHue(_ hue: _Component, saturation: _Component, brightness: _Component, alpha: _Component) -> Bool {
    let color = core(with: .current)
    let parts = HSB(color)
    hue?.pointee = parts.hue
    saturation?.pointee = parts.saturation
    brightness?.pointee = parts.brightness
    alpha?.pointee = color.opacity
    return true
  }

  func core(with traits: UITraitCollection, tint: UIColor? = nil) -> CoreColor {
    traits.whileCurrent { dynamic.resolved(with: ColorTraits(isDark: traits.isDark, accent: tint?.dynamic)) }
  }
}
