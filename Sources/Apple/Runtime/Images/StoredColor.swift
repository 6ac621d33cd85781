/// A colour as an asset catalogue stores it.
struct StoredColor: Decodable {
  /// Xcode writes "0.5", "128" or "0x80", and older versions a plain number.
  private struct Component: Decodable {
    let text: String

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      text = try (try? value.decode(String.self)) ?? String(value.decode(Double.self))
    }

    func fraction(isAlpha: Bool) -> Double? {
      guard let number = Double(text) else { return nil }
      let isFraction = text.contains(".") || (isAlpha && number <= 1)
      return isFraction ? number : number / Double(UInt8.max)
    }
  }

  private let colorSpace: String?
  private let reference: String?
  private let components: [String: Component]?

  var color: DynamicColor? {
    if let reference { return Self.systemColor(named: reference) }
    guard let red = channel("red"), let green = channel("green"), let blue = channel("blue") else { return nil }
    let opacity = components?["alpha"]?.fraction(isAlpha: true) ?? 1
    return DynamicColor(space.color(red: red, green: green, blue: blue, opacity: opacity))
  }

  private var space: RGBSpace {
    switch colorSpace {
    case "display-p3": .displayP3
    case "extended-linear-srgb": .linear
    default: .sRGB
    }
  }

  private func channel(_ name: String) -> Double? {
    let component = components?[name] ?? components?["white"]
    return component?.fraction(isAlpha: false)
  }

  /// The theme's names are UIKit's without "system" and "color": `secondarySystemFillColor` is `secondaryFill`.
  private static func systemColor(named reference: String) -> DynamicColor? {
    let name = reference.lowercased().replacing(/system|color/, with: "")
    switch name {
    case "white": return DynamicColor(.white)
    case "black": return DynamicColor(.black)
    case "clear": return DynamicColor(.clear)
    default:
      let colors = Mirror(reflecting: Theme.current.colors).children
      let shade = colors.first { $0.label?.lowercased() == name }?.value as? Shade
      return shade.map(DynamicColor.shade)
    }
  }
}
