import LaminaRuntime

/// A picker's choices, and the ways to show them.
struct PickerOptions {
  let all: [Element]
  /// That of the choice that is made.
  let index: Int?
  let choose: (Element) -> Void

  private var metrics: Theme.Picker { Theme.current.picker }

  private var innerRadius: CGFloat? { metrics.segmentRadius.map { $0 - metrics.segmentMargin } }

  var chosen: Existing { Existing(Array(all.dropFirst(index ?? 0).prefix(1))) }

  var segments: some View {
    HStack(spacing: 0) {
      ForEach(all.indices) { option in
        choosing(option) {
          $0.padding(.horizontal, metrics.segmentPadding)
            .frame(maxWidth: .infinity)
            .frame(height: metrics.segmentHeight)
            .background(
              PartColor(own: \.knob, usual: Color(metrics.chosenSegment)).opacity(option == index ? 1 : 0),
              in: AnyShape(radius: innerRadius))
        }
      }
    }
    .padding(metrics.segmentMargin)
    .background(Color(Theme.current.colors.tertiaryFill), in: AnyShape(radius: metrics.segmentRadius))
    .dimmedIfDisabled()
    .group(.picker)
  }

  var rows: some View {
    ForEach(all.indices) { option in
      choosing(option) { content in
        HStack {
          content
          Spacer()
          if option == index { ControlMark.check.drawn(.tint) }
        }
      }
      .fillingRow(with: RowTap { choose(all[option]) })
    }
  }

  var menuRows: some View {
    ForEach(all.indices) { option in
      MenuRow(isTicked: option == index, label: Existing(all[option])) { choose(all[option]) }
    }
  }

  var wheel: some View {
    Wheel(rows: all.indices, middle: index ?? 0, choose: { choose(all[$0]) }, row: { Existing(all[$0]) })
      .onWheelBand()
      .group(.picker)
  }

  private func choosing(_ option: Int, _ dress: (Existing) -> some View) -> some View {
    dress(Existing(all[option])).region(.button) {
      $0.isSelected = option == index
      $0.onTap { choose(all[option]) }
    }
  }
}
