internal import Lamina
import LaminaRuntime

public final class UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
  let color: Color

  public init(_ color: Color) { self.color = color }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
  }
  public convenience init(white: CGFloat, alpha: CGFloat) { self.init(Color(white: white, opacity: alpha)) }
  public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }
  public convenience init(resource: ColorResource) { self.init(Color(resource)) }

  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
  }

  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }

  public convenience init?(named name: String) {
    guard let color = Device.current.assets.storedColor(named: name) else { return nil }
    self.init(color)
  }

  public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
    func color(in style: UIUserInterfaceStyle) -> CoreColor {
      dynamicProvider(UITraitCollection(userInterfaceStyle: style)).core(in: style)
    }
    self.init(Color(light: color(in: .light), dark: color(in: .dark)))
  }

  private convenience init(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: 1)
  }

  public static let black = UIColor(0, 0, 0), white = UIColor(1, 1, 1), clear = UIColor(white: 0, alpha: 0),
    gray = UIColor(0.5, 0.5, 0.5),
    darkGray = UIColor(white: 1 / 3, alpha: 1), lightGray = UIColor(white: 2 / 3, alpha: 1), red = UIColor(1, 0, 0),
    green = UIColor(0, 1, 0), blue = UIColor(0, 0, 1),
    cyan = UIColor(0, 1, 1), magenta = UIColor(1, 0, 1), yellow = UIColor(1, 1, 0), orange = UIColor(1, 0.5, 0),
    purple = UIColor(0.5, 0, 0.5), brown = UIColor(0.6, 0.4, 0.2)
  // swift-format-ignore: DontRepeatTypeInStaticProperties
  public static let systemRed = UIColor(.red), systemOrange = UIColor(.orange), systemYellow = UIColor(.yellow),
    systemGreen = UIColor(.green),
    systemMint = UIColor(.mint), systemTeal = UIColor(.teal), systemCyan = UIColor(.cyan), systemBlue = UIColor(.blue),
    systemIndigo = UIColor(.indigo),
    systemPurple = UIColor(.purple), systemPink = UIColor(.pink), systemBrown = UIColor(.brown),
    tintColor = UIColor(.accentColor), link = systemBlue
  public static let systemGray = UIColor(.grays[0]), systemGray2 = UIColor(.grays[1]), systemGray3 = UIColor(.grays[2]),
    systemGray4 = UIColor(.grays[3]),
    systemGray5 = UIColor(.grays[4]), systemGray6 = UIColor(.grays[5]), separator = UIColor(.separator),
    opaqueSeparator = UIColor(Color(0xC6C6C8, 0x38383A))
  public static let label = UIColor(.labels[0]), secondaryLabel = UIColor(.labels[1]),
    tertiaryLabel = UIColor(.labels[2]), quaternaryLabel = UIColor(.labels[3]),
    placeholderText = tertiaryLabel, darkText = black, lightText = UIColor(white: 1, alpha: 0.6)
  public static let systemBackground = UIColor(.backgrounds[0]), secondarySystemBackground = UIColor(.backgrounds[1]),
    tertiarySystemBackground = UIColor(.backgrounds[2]),
    systemGroupedBackground = UIColor(.groupedBackgrounds[0]),
    secondarySystemGroupedBackground = UIColor(.groupedBackgrounds[1]),
    tertiarySystemGroupedBackground = UIColor(.groupedBackgrounds[2])
  public static let systemFill = UIColor(.fills[0]), secondarySystemFill = UIColor(.fills[1]),
    tertiarySystemFill = UIColor(.fills[2]), quaternarySystemFill = UIColor(.fills[3])

  public var cgColor: CGColor { CGColor(core(in: UITraitCollection.current.userInterfaceStyle)) }

  public static func == (a: UIColor, b: UIColor) -> Bool { a.color == b.color }
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }
  public func resolvedColor(with traits: UITraitCollection) -> UIColor {
    UIColor(Color(core(in: traits.userInterfaceStyle)))
  }
  public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
  public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

  public func set() {
    setFill()
    setStroke()
  }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor { traits in
      CGColor(core(in: traits.userInterfaceStyle)).copy(alpha: alpha).map(UIColor.init(cgColor:)) ?? self
    }
  }

  public typealias _Component = UnsafeMutablePointer<CGFloat>?

  @discardableResult public func getRed(_ red: _Component, green: _Component, blue: _Component, alpha: _Component)
    -> Bool
  {
    give(cgColor.components ?? [], to: [red, green, blue, alpha])
  }

  @discardableResult public func getHue(
    _ hue: _Component, saturation: _Component, brightness: _Component, alpha: _Component
  ) -> Bool {
    let color = cgColor.core
    let most = max(color.red, color.green, color.blue)
    let range = most - min(color.red, color.green, color.blue)
    let sixths =
      most == color.red
      ? (color.green - color.blue) / range + 6
      : most == color.green ? (color.blue - color.red) / range + 2 : (color.red - color.green) / range + 4
    let values: [Double] = [
      range > 0 ? (sixths / 6).truncatingRemainder(dividingBy: 1) : 0, most > 0 ? range / most : 0, most, color.opacity,
    ]
    return give(values.map { CGFloat($0) }, to: [hue, saturation, brightness, alpha])
  }

  private func give(_ values: [CGFloat], to components: [_Component]) -> Bool {
    for (value, component) in zip(values, components) { component?.pointee = value }
    return true
  }

  private func core(in style: UIUserInterfaceStyle) -> CoreColor {
    var environment = EnvironmentValues()
    environment.colorScheme = style == .dark ? .dark : .light
    return color.core(in: environment)
  }
}
