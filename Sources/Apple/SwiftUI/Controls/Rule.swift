import LaminaRuntime

/// A line of one pixel across a stack.
nonisolated struct Rule: View {
  var color = Color(Theme.current.colors.separator)
  var axis = Axis.horizontal

  var body: some View {
    Composed { context in
      let thickness = context.environment.pixelLength
      color.opacity(context.environment.hairlineOpacity).frame(
        width: axis == .vertical ? thickness : nil, height: axis == .vertical ? nil : thickness)
    }
  }
}

extension EnvironmentValues {
  /// Thinner than a pixel, a line would come and go with its place. So it is a pixel wide, and as much fainter.
  var hairlineOpacity: Double { min(Theme.current.layout.dividerThickness / pixelLength, 1) }
}
