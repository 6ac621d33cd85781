import LaminaRuntime

extension UIColor {
  /// By the hue, in turns, up to which each holds. The bounds are by eye, and the names are in English.
  private static let hueNames: [(end: CGFloat, name: String)] = [
    (0.04, "red"), (0.11, "orange"), (0.19, "yellow"), (0.45, "green"), (0.53, "cyan"), (0.7, "blue"), (0.8, "purple"),
    (0.95, "pink"),
  ]

  /// As VoiceOver would say it.
  public var accessibilityName: String {
    let color = HSB(core(with: .current))
    guard color.brightness > 0.1 else { return "black" }
    guard color.saturation > 0.1 else { return color.brightness > 0.95 ? "white" : "gray" }
    return (color.brightness < 0.5 ? "dark " : "") + (Self.hueNames.first { color.hue < $0.end }?.name ?? "red")
  }
}
