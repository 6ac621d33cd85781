internal import Lamina
import LaminaRuntime

/// Turns SwiftUI's fonts into those that this machine has. Inter stands in for San Francisco.
extension Font {
  /// San Francisco's, as shares of its size.
  static let lineHeight = 1.193, capHeight = 0.705, descent = 0.241
  private static let leastDisplaySize = 20.0
  private static let largestSize = 1e5

  func size(in environment: EnvironmentValues) -> Double {
    (followsDynamicType ? environment.dynamicTypeSize.scaled(size) : size).clamped(0, Self.largestSize)
  }

  /// What a text style adds between its lines.
  func lineGap(in environment: EnvironmentValues) -> Double {
    guard let style else { return 0 }
    return (style.pitch / style.size - Self.lineHeight) * size(in: environment)
      + (leading == .tight ? -2 : leading == .loose ? 2 : 0)
  }

  var shownWeight: Weight {
    guard isBold else { return weight ?? .regular }
    let isSemibold = style.map { $0.rawValue >= TextStyle.title3.rawValue } ?? false
    return Weight(value: max(weight?.value ?? 0, (isSemibold ? Weight.semibold : .bold).value))
  }

  func runStyle(in context: Context) -> RunStyle {
    var run = RunStyle()
    let size = size(in: context.environment)
    let named = family.map(FontName.init)
    let own = named?.spellings.first(where: context.device.has(family:))
    if let family, own == nil {
      context.device.warn("the font \(family.quoted) is not installed; add it with --font or Font.register")
    }
    run.font = CoreFont(source: .families(own.map { [$0] } ?? systemFamilies(at: size, on: context.device)), size: size)
    run.font.weight = CoreFont.Weight(weight == nil && !isBold ? named?.weight ?? shownWeight.value : shownWeight.value)
    run.font.isItalic = isItalic || named?.isItalic == true
    run.font.stretch = 100 * (1 + width.value)
    if hasEvenDigits { run.font.features["tnum"] = 1 }
    run.hasSmallCapitals = hasSmallCapitals
    guard own == nil else { return run }
    run.lineHeight = Self.lineHeight
    if design == .default || design == .rounded { run.letterSpacing = Self.tracking(at: size) }
    if width != .standard { context.device.warn("the system font has one width here") }
    return run
  }

  private func systemFamilies(at size: Double, on device: Device) -> [String] {
    switch design {
    case .serif: return ["New York", "serif"]
    case .monospaced: return ["SF Mono", "monospace"]
    case .rounded where device.has(family: "SF Pro Rounded"): return ["SF Pro Rounded"]
    case .rounded: device.warn("the rounded design is drawn in the plain system font")
    case .default: break
    }
    if !device.has(family: "Inter") {
      device.warn("Inter is not installed, so text is wider than on a phone (on Debian: apt-get install fonts-inter)")
    }
    return (size >= Self.leastDisplaySize ? ["Inter Display"] : []) + ["Inter", "sans-serif"]
  }

  /// Inter is wider than San Francisco at the sizes of running text. With this, lines break at about the same words.
  private static func tracking(at size: Double) -> Double {
    size < leastDisplaySize ? -0.025 * size * ((size - 10) / 7).clamped(0, 1) : 0
  }
}

/// A name such as `SourceSans-BoldItalic`, by which iOS asks for a font.
private struct FontName {
  let spellings: [String]
  let weight: Double?
  let isItalic: Bool

  /// Longer words come before those that they contain.
  private static let weights: KeyValuePairs<String, Double> = [
    "ultralight": 100, "extralight": 200, "thin": 200, "light": 300, "medium": 500, "semibold": 600, "demibold": 600,
    "extrabold": 800,
    "bold": 700, "heavy": 800, "black": 900,
  ]

  init(_ name: String) {
    let family = String(name.prefix { $0 != "-" })
    let style = name.dropFirst(family.count).lowercased()
    spellings = [name, family, family.replacing(/([a-z])([A-Z])/) { "\($0.1) \($0.2)" }]
    weight = Self.weights.first { style.contains($0.key) }?.value
    isItalic = style.contains("italic") || style.contains("oblique")
  }
}
