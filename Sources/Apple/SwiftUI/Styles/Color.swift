internal import Lamina
import LaminaRuntime

nonisolated public struct Color: Hashable, ShapeStyle, View, CustomStringConvertible {
  public enum RGBColorSpace: Sendable { case sRGB, sRGBLinear, displayP3 }

  private indirect enum Kind: Hashable {
    case adaptive(light: CoreColor, dark: CoreColor)
    case named(String)
    case accent
    case faded(Color, Double)
    case mixed(Color, Color, fraction: Double, Gradient.ColorSpace)
  }

  private let kind: Kind

  private init(kind: Kind) { self.kind = kind }
  init(light: CoreColor, dark: CoreColor) { kind = .adaptive(light: light, dark: dark) }
  init(_ core: CoreColor) { self.init(light: core, dark: core) }

  public init(_ space: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    var values = Vector3(red, green, blue)
    if space == .displayP3 {
      values = Gamut.displayP3.toSRGB.apply(to: Vector3(SRGB.decode(red), SRGB.decode(green), SRGB.decode(blue)))
    }
    func channel(_ value: Double) -> Double { space == .sRGB ? value.clamped(0, 1) : SRGB.encode(value.clamped(0, 1)) }
    self.init(
      CoreColor(
        red: channel(values.x), green: channel(values.y), blue: channel(values.z), opacity: opacity.clamped(0, 1)))
  }

  public init(_ space: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(space, red: white, green: white, blue: white, opacity: opacity)
  }

  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    self.init(
      CoreColor(hue: hue, saturation: saturation.clamped(0, 1), brightness: brightness.clamped(0, 1), opacity: opacity))
  }

  public init(_ name: String, bundle: Bundle? = nil) { kind = .named(name) }
  public init(_ resource: ColorResource) { kind = .named(resource.name) }
  public init(_ resolved: Resolved) { self.init(resolved.core) }
  public init(cgColor: CGColor) { self.init(cgColor.core) }
  public init(uiColor: UIColor) { self = uiColor.color }
  @_disfavoredOverload public init(_ color: CGColor) { self.init(cgColor: color) }
  @_disfavoredOverload public init(_ color: UIColor) { self.init(uiColor: color) }

  // swift-format-ignore: DontRepeatTypeInStaticProperties
  public static let accentColor = Color(kind: .accent), primary = labels[0], secondary = labels[1]

  public var body: some View { Rectangle().fill(self) }
  public var cgColor: CGColor? {
    if case .adaptive(let light, let dark) = kind, light == dark { CGColor(light) } else { nil }
  }

  public var description: String {
    if let name = Self.systemColors.first(where: { $0.value == self })?.key { return name }
    let color = core(in: EnvironmentValues())
    return "#"
      + [color.red, color.green, color.blue, color.opacity].map {
        String(format: "%02X", ($0 * 255).rounded().integer(0, 255))
      }.joined()
  }

  /// From slightly lighter at the top.
  public var gradient: AnyGradient { AnyGradient(Gradient(colors: [mix(with: .white, by: 0.18, in: .device), self])) }

  public func opacity(_ opacity: Double) -> Color { Color(kind: .faded(self, opacity)) }
  public func resolve(in environment: EnvironmentValues) -> Resolved { Resolved(core: core(in: environment)) }

  public func mix(with other: Color, by fraction: Double, in space: Gradient.ColorSpace = .perceptual) -> Color {
    Color(kind: .mixed(self, other, fraction: fraction.clamped(0, 1), space))
  }

  func core(in environment: EnvironmentValues) -> CoreColor {
    switch kind {
    case .adaptive(let light, let dark): return environment.colorScheme == .dark ? dark : light
    case .named(let name): return Device.current.assets.color(named: name).core(in: environment)
    case .accent: return (environment.accent ?? Device.current.assets.accentColor).core(in: environment)
    case .faded(let base, let opacity):
      var color = base.core(in: environment)
      color.opacity = (color.opacity * opacity).clamped(0, 1)
      return color
    case .mixed(let first, let second, let fraction, let space):
      return space.mix(first.core(in: environment), second.core(in: environment), fraction)
    }
  }

  public struct Resolved: Hashable, ShapeStyle {
    fileprivate let core: CoreColor

    public var red: Float { Float(core.red) }
    public var green: Float { Float(core.green) }
    public var blue: Float { Float(core.blue) }
    public var opacity: Float { Float(core.opacity) }
    public var cgColor: CGColor { CGColor(core) }

    public func resolve(in environment: EnvironmentValues) -> some ShapeStyle { Ink(core) }
  }
}

/// `#colorLiteral` makes a `UIColor`.
public typealias _ColorLiteralType = UIColor
