internal import Lamina
import LaminaRuntime

/// A tab view's content as pages that lie side by side.
struct Pages {
  let tabs: [Element]
  let chosen: Int
  let choose: (Int) -> Void

  func output(in frame: Rect, at site: Site, _ context: Context) -> Output {
    let pitch = context.environment.layoutDirection == .rightToLeft ? -frame.width : frame.width
    let dragged = context.stored { Cell<Double?>(nil) }
    let settled = context.child("settled").animated(Double(chosen))
    let place = dragged.value ?? settled
    var output = Output()
    for index in tabs.indices where abs(Double(index) - place) < 1 {
      let shift = Point(context.device.snapped((Double(index) - place) * pitch), 0)
      let page = tabs[index].draw(
        centredAt: site.inset(frame, by: Insets()).changingViewport { $0.apply(Transform2D(translation: shift)) })
      output += page.clipped(to: site.extending(frame)).moved(by: shift)
    }
    if place != Double(chosen) { output = output.clipped(to: site.extending(frame)) }

    let scroller = context.stored(Scroller.init)
    let last = Double(tabs.count - 1) * pitch
    scroller.directions = Point(1, 0)
    scroller.offset = Point(place * pitch, 0)
    scroller.limits = Box(min: Point(min(last, 0), 0), max: Point(max(last, 0), 0))
    scroller.longestFling = frame.width / 2
    scroller.show = { dragged.value = $0.x / pitch }
    scroller.restingPlace = { Point(($0.x / pitch).rounded() * pitch, 0) }
    scroller.onPhase = { _, phase in
      guard phase == .idle, let end = dragged.value.take() else { return }
      choose(end.rounded().integer(0, tabs.count - 1))
    }
    var region = Region(.scrollView, frame: frame, body: .solid, children: output.regions)
    if context.environment.isEnabled, pitch != 0 { region.actions.scroller = scroller }
    output.regions = [region]
    return output
  }
}
