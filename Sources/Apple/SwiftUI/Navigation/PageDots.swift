import LaminaRuntime

nonisolated struct PageDots: View {
  let count: Int
  let chosen: Int
  let choose: (Int) -> Void

  var body: some View {
    row.padding(Theme.current.tabBar.gapBelowDots).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottom)
  }

  var row: some View {
    let metrics = Theme.current.tabBar
    return HStack(spacing: metrics.dotSpacing) {
      ForEach(0..<count) { index in
        Circle()
          .fill(
            index == chosen
              ? PartColor(own: \.knob, usual: .white)
              : PartColor(own: \.track, usual: .white.opacity(metrics.otherDotsOpacity))
          )
          .frame(width: metrics.dotSize, height: metrics.dotSize)
          .button(labelled: "Page \(index + 1)") { choose(index) }
      }
    }
  }
}
