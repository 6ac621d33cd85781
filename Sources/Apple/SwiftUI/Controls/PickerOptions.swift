import LaminaRuntime

/// A picker's choices, and the ways to show them.
struct PickerOptions {
  let all: [Element]
  /// That of the choice that is made.
  let index: Int?
  let choose: (Element) -> Void

  private var metrics: Theme.Picker { Theme.current.picker }

  var chosen: Existing { Existing(Array(all.dropFirst(index ?? 0).prefix(1))) }

  var segments: some View {
    HStack(spacing: 0) {
      ForEach(all.indices) { option in
        choosing(option) {
          $0.padding(.horizontal, metrics.segmentPadding)
            .frame(maxWidth: .infinity)
            .frame(height: metrics.segmentHeight)
            .background(option == index ? Color(metrics.chosenSegment) : .clear, in: Capsule())
        }
      }
    }
    .padding(metrics.segmentMargin)
    .background(Color(Theme.current.colors.tertiaryFill), in: Capsule())
    .dimmedIfDisabled()
    .group(.picker)
  }

  var rows: some View {
    ForEach(all.indices) { option in
      choosing(option) { content in
        HStack {
          content
          Spacer()
          if option == index { Mark.check.drawn(.tint) }
        }
      }
    }
  }

  var wheel: some View {
    let middle = index ?? 0
    let shown = all.indices.filter { abs($0 - middle) <= metrics.wheelRowsEachSide }
    return ZStack {
      Capsule()
        .fill(Color(Theme.current.colors.quaternaryFill))
        .frame(height: metrics.wheelBandHeight)
        .padding(.horizontal, metrics.wheelBandMargin)
      ForEach(shown, id: \.self) { option in
        let angle = Double(option - middle) * metrics.wheelStep
        choosing(option) { $0 }
          .scaleEffect(y: cos(angle))
          .offset(y: metrics.wheelRadius * sin(angle))
          .opacity(option == middle ? 1 : metrics.wheelFadedOpacity * cos(angle))
      }
    }
    .frame(minHeight: 0, idealHeight: metrics.wheelHeight, maxHeight: metrics.wheelHeight)
    .clipped()
    .group(.picker)
  }

  private func choosing(_ option: Int, _ dress: (Existing) -> some View) -> some View {
    dress(Existing(all[option])).region(.button) {
      $0.isSelected = option == index
      $0.actions.tap = { choose(all[option]) }
    }
  }
}
