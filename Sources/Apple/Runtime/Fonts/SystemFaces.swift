internal import Lamina

/// The fonts that are the system's: Apple's own where the user has them, and else open ones in their proportions.
final class SystemFaces: DeviceService {
  private struct StandIn {
    let family, package: String
    /// The generic family that serves if it is not installed.
    let kind: String
    /// What makes its capitals as tall as San Francisco's.
    let scale: Double

    static let standard = StandIn(family: "Inter", package: "fonts-inter", kind: "sans-serif", scale: 0.97)
    static let rounded = StandIn(family: "Quicksand", package: "fonts-quicksand", kind: "sans-serif", scale: 1)
    static let serif = StandIn(family: "PT Serif", package: "fonts-paratype", kind: "serif", scale: 1.02)
    static let monospaced = StandIn(
      family: "JetBrains Mono", package: "fonts-jetbrains-mono", kind: "monospace", scale: 0.965)
  }

  private var widths: [SystemFont.Cut: Disguise.Widths] = [:]
  private let evenWidths = Disguise.Widths { $0.isASCII ? SystemFont.monospacedAdvance : nil }

  /// How much of an em the ink of Noto's emoji covers.
  private static let emojiInk = 1.15
  /// Quicksand is as heavy as San Francisco is a weight lower.
  private static let roundedExtraWeight = 100.0
  /// The tracking of the cut for display, by size and in thousandths, where it is a font of its own.
  private static let displayTrackings = RecordedCurve([20: 19, 28: 13.7])

  func style(for font: FontRequest, size: Double, on device: Device) -> RunStyle {
    var run = own(font, size: size, on: device) ?? standIn(for: font, size: size, on: device)
    run.disguise?.emojiScale = SystemFont.emojiSize(at: size) / Self.emojiInk
    run.disguise?.emojiAdvance = SystemFont.emojiAdvance(at: size)
    return run
  }

  private func own(_ font: FontRequest, size: Double, on device: Device) -> RunStyle? {
    guard let family = Self.applesFamilies(of: font.design, size: size).first(where: device.has(family:)) else {
      return nil
    }
    var run = Self.run(in: [family], size: size, weight: font.shownWeight.rawValue)
    run.font.variations["opsz"] = size
    guard font.design == .standard else { return run }
    let isDisplayCut = family.hasSuffix("Display") && size < 28
    run.letterSpacing = isDisplayCut ? Self.displayTrackings[size] * size / 1000 : SystemFont.tracking(at: size)
    return run
  }

  private static func applesFamilies(of design: FontRequest.Design, size: Double) -> [String] {
    let cuts = size >= SystemFont.leastDisplaySize ? ["Display", "Text"] : ["Text", "Display"]
    return switch design {
    case .standard: ["SF Pro"] + cuts.flatMap { ["SF Pro \($0)", "SF UI \($0)", "San Francisco \($0)"] }
    case .rounded: ["SF Pro Rounded"]
    case .serif: ["New York", "New York Medium"]
    case .monospaced: ["SF Mono"]
    }
  }

  private func standIn(for font: FontRequest, size: Double, on device: Device) -> RunStyle {
    if font.extraWidth != 0 { unsupported("other widths of the system font", instead: "text has the standard width") }
    let face: StandIn =
      switch font.design {
      case .standard: .standard
      case .rounded: .rounded
      case .serif: .serif
      case .monospaced: .monospaced
      }
    if !device.has(family: face.family) {
      device.warn(
        "\(face.family) is not installed, so text looks less like a phone's (on Debian: apt-get install \(face.package))"
      )
    }
    let weight = font.shownWeight.rawValue + (font.design == .rounded ? Self.roundedExtraWeight : 0)
    var run = Self.run(in: [face.family, face.kind], size: size, weight: weight)
    if font.design == .standard, size >= SystemFont.leastDisplaySize {
      run.font.source = .families(["Inter Display", face.family, face.kind])
    }
    // These would join "->" into an arrow, which San Francisco does not.
    run.font.features[TextRun.contextualAlternates] = 0
    run.disguise?.glyphScale = face.scale
    switch font.design {
    case .standard, .rounded:
      run.disguise?.widths = widths(of: .init(size: size, weight: font.shownWeight, hasEvenDigits: font.hasEvenDigits))
      run.letterSpacing = SystemFont.tracking(at: size)
    case .monospaced: run.disguise?.widths = evenWidths
    case .serif: break
    }
    return run
  }

  private static func run(in families: [String], size: Double, weight: Double) -> RunStyle {
    var run = RunStyle()
    run.font = CoreFont(source: .families(families), size: size).weight(CoreFont.Weight(weight))
    run.disguise = Disguise(ascent: SystemFont.ascent, descent: SystemFont.descent)
    return run
  }

  private func widths(of cut: SystemFont.Cut) -> Disguise.Widths {
    let known = widths[cut] ?? Disguise.Widths(cut.advance(of:))
    widths[cut] = known
    return known
  }
}
