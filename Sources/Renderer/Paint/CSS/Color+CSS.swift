import LaminaGeometry
import LaminaSupport

extension Color {
  /// The colour that CSS text names: `"#f80"`, a name such as `"teal"`, or a function such as `"rgb(…)"`, `"oklch(…)"`
  /// or `"color-mix(…)"`. What lies outside sRGB is clipped, and `light-dark(…)` is its light colour.
  public init(css: String) throws {
    guard let color = Self.parse(css: css) else {
      throw LaminaError("\(css.quoted) is not a colour; write a CSS name, #rrggbb, rgb(…), hsl(…) or oklch(…)")
    }
    self = color
  }

  package static func parse(css: String) -> Color? { parse(css: css, current: nil, isDark: false) }

  /// `current` is what `currentColor` stands for.
  package static func parse(css: String, current: Color?, isDark: Bool) -> Color? {
    var reader = ColorReader(scanner: Scanner(css), current: current, isDark: isDark)
    let color = reader.plainColor() ?? reader.color(depth: 0)?.clipped
    reader.scanner.skipSpace()
    return reader.scanner.isAtEnd ? color : nil
  }
}

private struct ColorReader {
  var scanner: Scanner
  let current: Color?
  let isDark: Bool

  private static let deepestNesting = 16
  private static let unitsPerDegree: [String: Double] = [
    "": 1, "deg": 1, "rad": .pi / 180, "grad": 1 / 0.9, "turn": 1 / 360,
  ]

  /// One that is no function.
  mutating func plainColor() -> Color? {
    scanner.skipSpace()
    let start = scanner.position
    let color = scanner.take("#") ? hexadecimal() : named()
    if color == nil { scanner.position = start }
    return color
  }

  mutating func color(depth: Int) -> SpacedColor? {
    if let plain = plainColor() { return SpacedColor(plain) }
    let function = scanner.word()
    guard depth < Self.deepestNesting, scanner.take("(") else { return nil }
    let color = arguments(of: function, depth: depth + 1)
    scanner.skipSpace()
    return scanner.take(")") ? color : nil
  }

  private mutating func arguments(of function: String, depth: Int) -> SpacedColor? {
    switch function {
    case "rgb", "rgba": return components(in: .rgb, unit: 255, allowsCommas: true)
    case "hsl", "hsla": return components(in: .hsl, allowsCommas: true)
    case "hwb", "lab", "lch", "oklab", "oklch": return ColorSpace(rawValue: function).flatMap { components(in: $0) }
    case "color": return ColorSpace(rawValue: word()).flatMap { $0.isPredefined ? components(in: $0) : nil }
    case "color-mix": return mixture(depth: depth)
    case "light-dark":
      guard let light = color(depth: depth), takeComma(), let dark = color(depth: depth) else { return nil }
      return isDark ? dark : light
    default: return nil
    }
  }

  private mutating func hexadecimal() -> Color? {
    var value: UInt32 = 0
    var count = 0
    scanner.skip { byte in
      guard byte.isDigit || (byte | 0x20) &- UInt8(ascii: "a") < 6 else { return false }
      value = value << 4 | UInt32(byte & 15 + (byte.isDigit ? 0 : 9))
      count += 1
      return true
    }
    guard count == 3 || count == 4 || count == 6 || count == 8 else { return nil }
    if count < 6 { value = (0..<4).reduce(0) { $0 | ((value >> (4 * $1) & 15) * 17) << (8 * $1) } }
    return count.isMultiple(of: 3) ? Color(hex: value) : Color(hex: value >> 8, opacity: Double(value & 255) / 255)
  }

  private mutating func named() -> Color? {
    switch scanner.word() {
    case "transparent": .clear
    case "currentcolor": current
    case let name: scanner.current == UInt8(ascii: "(") ? nil : Color.names[name].map { Color(hex: $0) }
    }
  }

  /// `unit` is the bare number that stands for 1.
  private mutating func components(in space: ColorSpace, unit: Double = 1, allowsCommas: Bool = false) -> SpacedColor? {
    var values = Vector3.zero
    var written: [String] = []
    var hasCommas = false
    for index in 0..<3 {
      if index == 1 { hasCommas = allowsCommas && takeComma() }
      if index == 2, hasCommas, !takeComma() { return nil }
      let units = index == space.hueIndex ? Self.unitsPerDegree : ["": unit, "%": 100 / space.fullScale[index]]
      guard let component = number(units: units) else { return nil }
      values[index] = component.value
      written.append(component.unit)
    }
    scanner.skipSpace()
    var opacity = 1.0
    if scanner.take(hasCommas ? "," : "/") {
      guard let alpha = number(units: ["": 1, "%": 100]), !(hasCommas && alpha.value.isNaN) else { return nil }
      opacity = alpha.value.clamped(0, 1)
    }
    // The older form, with commas, has no `none`, and does not mix numbers with percentages.
    let isUniform = written[1] == written[2] && written[1] == (space == .hsl ? "%" : written[0])
    guard !hasCommas || (isUniform && !values.sum().isNaN) else { return nil }
    return SpacedColor(written: values, in: space, opacity: opacity)
  }

  /// NaN for `none`. `units` says how many of each make 1.
  private mutating func number(units: [String: Double]) -> (value: Double, unit: String)? {
    scanner.skipSpace()
    guard let number = scanner.number() else { return scanner.word() == "none" ? (.nan, "") : nil }
    let unit = scanner.unit()
    return units[unit].map { (number / $0, unit) }
  }

  private mutating func mixture(depth: Int) -> SpacedColor? {
    guard let (space, way) = method(), let first = ingredient(depth: depth), takeComma(),
      let second = ingredient(depth: depth)
    else { return nil }
    let firstShare = first.share ?? 1 - (second.share ?? 0.5)
    let secondShare = second.share ?? 1 - firstShare
    guard case let sum = firstShare + secondShare, sum > 0, min(firstShare, secondShare) >= 0 else { return nil }
    var mixed = first.color.mixed(with: second.color, fraction: secondShare / sum, in: space, way: way)
    mixed.opacity *= min(sum, 1)
    return mixed
  }

  private mutating func method() -> (ColorSpace, SpacedColor.HueWay)? {
    let start = scanner.position
    guard word() == "in" else {
      scanner.position = start
      return (.oklab, .shorter)
    }
    guard let space = ColorSpace(rawValue: word()) else { return nil }
    if takeComma() { return (space, .shorter) }
    guard let way = SpacedColor.HueWay(rawValue: word()), word() == "hue", takeComma() else { return nil }
    return (space, way)
  }

  private mutating func ingredient(depth: Int) -> (color: SpacedColor, share: Double?)? {
    let before = percentage()
    return color(depth: depth).map { ($0, before ?? percentage()) }
  }

  private mutating func percentage() -> Double? {
    scanner.skipSpace()
    let start = scanner.position
    if let number = scanner.number(), scanner.take("%") { return number / 100 }
    scanner.position = start
    return nil
  }

  private mutating func word() -> String {
    scanner.skipSpace()
    return scanner.word()
  }

  private mutating func takeComma() -> Bool {
    scanner.skipSpace()
    return scanner.take(",")
  }
}
