internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let wheel = Self("wheel")
}

/// Rows on a drum, of which one is in the middle.
nonisolated struct Wheel<Row: View>: View {
  let rows: Range<Int>
  let middle: Int
  var alignment = Alignment.center
  let choose: (Int) -> Void
  @ViewBuilder let row: (Int) -> Row
  /// Which row is in the middle while it turns.
  let turned = State<Double?>()

  private var metrics: Theme.Picker { Theme.current.picker }
  private var pitch: Double { metrics.wheelRadius * metrics.wheelStep }

  var body: some View {
    let place = turned.wrappedValue ?? Double(middle)
    let nearest = place.rounded().integer(rows.lowerBound - 1, rows.upperBound)
    let shown = (nearest - metrics.wheelRowsEachSide...nearest + metrics.wheelRowsEachSide).filter(rows.contains)
    ZStack(alignment: alignment) {
      ForEach(shown, id: \.self) { number in
        let angle = ((Double(number) - place) * metrics.wheelStep).clamped(-.pi / 2, .pi / 2)
        row(number)
          .button { choose(number) }
          .describing { $0.isSelected = number == middle }
          .scaleEffect(y: cos(angle))
          .offset(y: metrics.wheelRadius * sin(angle))
          .opacity(number == nearest ? 1 : metrics.wheelFadedOpacity * cos(angle))
      }
    }
    .changingOutput { output, frame, context in
      let drum = frame.insetBy(dx: -pitch / 2, dy: frame.height / 2 - metrics.wheelRadius)
      var region = Region(.wheel, frame: drum, body: .solid, children: output.regions)
      region.isEnabled = context.environment.isEnabled
      region.actions.scroller = configured(context.stored(Scroller.init), at: place)
      output.regions = [region]
    }
  }

  private func configured(_ scroller: Scroller, at place: Double) -> Scroller {
    scroller.directions = Point(0, 1)
    scroller.offset = Point(0, place * pitch)
    scroller.limits = Box(
      min: Point(0, Double(rows.lowerBound) * pitch), max: Point(0, Double(rows.last ?? rows.lowerBound) * pitch))
    scroller.show = { turned.wrappedValue = $0.y / pitch }
    scroller.restingPlace = { Point(0, ($0.y / pitch).rounded() * pitch) }
    scroller.onPhase = { _, phase in
      guard phase == .idle, let last = rows.last, let end = turned.wrappedValue else { return }
      turned.wrappedValue = nil
      choose(end.rounded().integer(rows.lowerBound, last))
    }
    return scroller
  }
}

nonisolated extension View {
  /// One or several wheels, with the band that marks their middle.
  func onWheelBand() -> some View {
    let metrics = Theme.current.picker
    return frame(maxWidth: .infinity, minHeight: 0, idealHeight: metrics.wheelHeight, maxHeight: metrics.wheelHeight)
      .background {
        AnyShape(radius: metrics.segmentRadius)
          .fill(Color(Theme.current.colors.quaternaryFill))
          .frame(height: metrics.wheelBandHeight)
          .padding(.horizontal, metrics.wheelBandMargin)
      }
      .clipped()
  }
}
