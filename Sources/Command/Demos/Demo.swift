import Lamina

/// A built-in scene. None needs a file.
public struct Demo: Sendable {
  /// What `lamina demo` calls it.
  public let name: String
  /// What it shows.
  public let summary: String
  let make: @Sendable (_ warn: (String) -> Void) throws -> Scene

  /// Every demo.
  public static let all: [Demo] = [
    .flower, .imageBorder, .foldMenu, .cube, .mirrorCube, .goldLogo, .sky, .isometric, .morph,
  ]

  /// The scene. `warn` is told if its labels cannot be drawn on this machine.
  public func scene(warn: (String) -> Void) throws -> Scene { try make(warn) }
}

/// Makes labels, or leaves them out where the machine cannot draw text.
struct Labels: Sendable {
  private let areAvailable: Bool

  init(warn: (String) -> Void) {
    do {
      _ = try Text("A").sizeThatFits()
      areAvailable = true
    } catch {
      warn("the labels are left out: \(error)")
      areAvailable = false
    }
  }

  @ViewBuilder func callAsFunction(_ text: String, size: Double, weight: Font.Weight = .regular) -> some View {
    if areAvailable { Text(text).font(.system(size: size, weight: weight)) }
  }
}

/// Runs from 0 to 1 and back over a period, and rests briefly at both ends.
func swing(_ time: Double, period: Double) -> Double {
  let phase = time / period - (time / period).rounded(.down)
  return Easing.easeInOut.progress(at: min(phase, 1 - phase) - 0.05, duration: 0.4)
}

func diagonal(_ colors: UInt32...) -> LinearGradient {
  LinearGradient(colors: colors.map { Color(hex: $0) }, startPoint: .topLeading, endPoint: .bottomTrailing)
}
