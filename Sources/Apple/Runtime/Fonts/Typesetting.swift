package import Lamina

/// San Francisco's proportions, as shares of its size.
package enum SystemFont {
  package static let lineHeight = 1.193
  package static let capHeight = 0.705
  package static let descent = 0.241
}

private let contextualAlternates = "calt"

/// Turns the fonts of iOS into those that are installed. Inter stands in for San Francisco.
extension FontRequest {
  private static let leastDisplaySize = 20.0
  private static let largestSize = 1e5
  /// Inter is wider than San Francisco at the sizes of running text, by this share of the size.
  private static let excessWidth = 0.025
  /// The sizes over which that excess grows from nothing.
  private static let wideningSizes = 10.0...17.0

  package func size(at textSize: TextSize) -> Double {
    let size =
      switch sizing {
      case .fixed(let size): size
      case .style(let role): Theme.current.textStyles[role].size(at: textSize)
      case .relative(let size, let role): size * Theme.current.textStyles[role].growth(at: textSize)
      }
    return size.clamped(0, Self.largestSize)
  }

  /// What a text style adds between its lines.
  package func lineGap(at textSize: TextSize) -> Double {
    guard let metrics else { return 0 }
    let gap = metrics.pitch(at: textSize) - SystemFont.lineHeight * metrics.size(at: textSize)
    switch leading {
    case .standard: return gap
    case .tight: return gap - Theme.current.textStyles.leadingStep
    case .loose: return gap + Theme.current.textStyles.leadingStep
    }
  }

  package var shownWeight: FontWeight {
    let plain = weight ?? metrics?.weight ?? .regular
    let bold = metrics?.boldWeight ?? .bold
    return isBold && bold.rawValue > plain.rawValue ? bold : plain
  }

  package func runStyle(at textSize: TextSize, on device: Device) -> RunStyle {
    let size = size(at: textSize)
    let name = family.map(FontName.init)
    var run = RunStyle()
    if let installed = name?.installedFamily(on: device) {
      run.font = CoreFont(source: .families([installed]), size: size)
    } else {
      run = standIn(size: size, on: device)
    }
    let namedWeight = weight == nil && !isBold ? name?.weight : nil
    run.font.weight = CoreFont.Weight((namedWeight ?? shownWeight).rawValue)
    run.font.isItalic = isItalic || name?.isItalic == true
    run.font.stretch *= 1 + extraWidth
    if hasEvenDigits { run.font.features["tnum"] = 1 }
    run.hasSmallCapitals = hasSmallCapitals
    return run
  }

  private var metrics: Theme.TextMetrics? {
    guard case .style(let role) = sizing else { return nil }
    return Theme.current.textStyles[role]
  }

  private func standIn(size: Double, on device: Device) -> RunStyle {
    if extraWidth != 0 { unsupported("other widths of the system font", instead: "text has the standard width") }
    var run = RunStyle()
    run.font = CoreFont(source: .families(systemFamilies(at: size, on: device)), size: size)
    // Inter would join "->" into an arrow, which San Francisco does not.
    run.font.features[contextualAlternates] = 0
    run.lineHeight = SystemFont.lineHeight
    if design == .standard || design == .rounded { run.letterSpacing = Self.tracking(at: size) }
    return run
  }

  private func systemFamilies(at size: Double, on device: Device) -> [String] {
    switch design {
    case .serif: return ["New York", "serif"]
    case .monospaced: return ["SF Mono", "monospace"]
    case .rounded where device.has(family: "SF Pro Rounded"): return ["SF Pro Rounded"]
    case .rounded: unsupported("the rounded design", instead: "text is in the plain system font")
    case .standard: break
    }
    if !device.has(family: "Inter") {
      device.warn("Inter is not installed, so text is wider than on a phone (on Debian: apt-get install fonts-inter)")
    }
    let families = ["Inter", "sans-serif"]
    return size >= Self.leastDisplaySize ? ["Inter Display"] + families : families
  }

  /// With this, lines break at about the same words as on a phone.
  private static func tracking(at size: Double) -> Double {
    guard size < leastDisplaySize else { return 0 }
    let share = (size - wideningSizes.lowerBound) / (wideningSizes.upperBound - wideningSizes.lowerBound)
    return -excessWidth * size * share.clamped(0, 1)
  }
}

extension TextRun {
  /// San Francisco raises the colon in a time. Inter does so only with its contextual alternates, so a run that has a
  /// time, and nothing that could become an arrow, gets those back.
  package init(typesetting text: String, style: RunStyle) {
    var style = style
    let hasTime = text.utf8.contains(UInt8(ascii: ":")) && text.contains(/\d:\d/)
    if hasTime, !text.contains(where: "<>".contains) { style.font.features[contextualAlternates] = nil }
    self.init(text, style: style)
  }
}
