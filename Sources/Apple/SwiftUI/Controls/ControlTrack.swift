internal import Lamina
import LaminaRuntime

/// A capsule that is tinted up to a fraction of its width.
nonisolated struct ControlTrack: View {
  let fraction: Double
  let thickness: CGFloat

  var body: some View {
    GeometryReader { proxy in
      Capsule()
        .fill(.tint)
        .frame(width: proxy.size.width * fraction.clamped(0, 1))
    }
    .background(PartColor(own: \.track, usual: Color(Theme.current.colors.fill)), in: Capsule())
    .frame(height: thickness)
  }
}

/// The handle of a switch or a slider.
nonisolated struct Knob: View {
  var shadowOpacity = Theme.current.knob.shadowOpacity

  var body: some View {
    let metrics = Theme.current.knob
    Capsule()
      .fill(PartColor(own: \.knob, usual: .white))
      .frame(size: metrics.size)
      .shadow(color: .black.opacity(shadowOpacity), radius: metrics.shadowRadius, y: metrics.shadowOffset)
  }
}

/// The colours of a control's parts that only UIKit can set.
struct PartColors: Equatable {
  var track, knob: Color?
}

extension EnvironmentValues {
  @Entry var partColors: PartColors = PartColors()
}

struct PartColor: ShapeStyle {
  let own: KeyPath<PartColors, Color?> & Sendable
  let usual: Color

  func resolve(in environment: EnvironmentValues) -> some ShapeStyle { environment.partColors[keyPath: own] ?? usual }
}

nonisolated extension View {
  /// Puts a marker of a width at a fraction of the way along the view, and within it.
  func marked(at fraction: Double, width: CGFloat, with marker: some View) -> some View {
    overlay {
      GeometryReader { proxy in
        marker.position(x: width / 2 + fraction * (proxy.size.width - width), y: proxy.size.height / 2)
      }
    }
  }
}

extension ClosedRange where Bound: BinaryFloatingPoint {
  func fraction(at value: Bound) -> Double {
    upperBound > lowerBound ? Double((value - lowerBound) / (upperBound - lowerBound)).clamped(0, 1) : 0
  }
}

extension Double {
  /// As VoiceOver says a control's value.
  var asPercentage: String { "\((self * 100).rounded().integer(0, 100))%" }
}
