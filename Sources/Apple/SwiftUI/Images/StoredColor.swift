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
      Double(text).map { text.contains(".") || (isAlpha && $0 <= 1) ? $0 : $0 / 255 }
    }
  }

  private let space, reference: String?
  private let components: [String: Component]?

  private enum CodingKeys: String, CodingKey {
    case space = "color-space"
    case reference, components
  }

  var color: Color? {
    if let reference { return Self.system(reference) }
    func value(_ name: String) -> Double? { (components?[name] ?? components?["white"])?.fraction(isAlpha: false) }
    guard let red = value("red"), let green = value("green"), let blue = value("blue") else { return nil }
    let space: Color.RGBColorSpace =
      space == "display-p3" ? .displayP3 : space == "extended-linear-srgb" ? .sRGBLinear : .sRGB
    return Color(space, red: red, green: green, blue: blue, opacity: components?["alpha"]?.fraction(isAlpha: true) ?? 1)
  }

  private static func system(_ reference: String) -> Color? {
    let name = reference.replacing("Color", with: "").replacing("system", with: "").lowercased()
    let semantic: [String: Color] = [
      "label": .labels[0], "secondarylabel": .labels[1], "tertiarylabel": .labels[2], "background": .backgrounds[0],
      "secondarysystembackground": .backgrounds[1], "groupedbackground": .groupedBackgrounds[0],
      "separator": .separator, "link": .blue,
    ]
    return Color.systemColors[name] ?? semantic[name]
      ?? (2...6).first { name == "gray\($0)" }.map { Color.grays[$0 - 1] }
  }
}
