package import Lamina
import LaminaRuntime
import LaminaTime

/// The finger on a window. It finds what it touches, and holds a contest among those.
package final class Finger {
  var regions: () -> RegionMap = { RegionMap([], within: .zero) }

  private var touch: Touch?
  private var contest: Contest?
  /// Where it has lately been.
  private var trail: [(time: Double, point: Point)] = []
  private var alarms: Set<Double> = []
  /// Only the alarms of the latest touch count.
  private var serial = 0

  /// The next tap counts with the last if it is as soon and as near.
  private static let nextTap = (seconds: 0.35, distance: 45.0)
  /// Its speed is that over so many seconds.
  static let memory = 0.1

  private var clock: PictureClock { Device.current.clock }

  /// Nil unless it is down.
  package var location: Point? { touch?.isDown == true ? touch?.location : nil }

  package func press(at point: Point) {
    lift()
    if let touch, (point - touch.location).length > Self.nextTap.distance { report(.over) }
    let tapCount = (touch?.tapCount ?? 0) + 1
    contest = contest ?? Contest(recognizers(at: point))
    touch = Touch(at: point, time: clock.now, tapCount: tapCount)
    trail = [(clock.now, point)]
    alarms = []
    serial += 1
    report(.began)
  }

  package func move(to point: Point) {
    guard let location, point != location else { return }
    touch?.location = point
    trail.append((clock.now, point))
    report(.moved)
  }

  func pinch(_ pinch: Touch.Pinch) {
    guard location != nil else { return }
    touch?.pinch = pinch
    report(.moved)
  }

  package func lift() {
    guard location != nil else { return }
    serial += 1
    report(.lifted)
    if contest?.isOpen == true { after(Self.nextTap.seconds, report: .over) } else { report(.over) }
  }

  private func recognizers(at point: Point) -> [Recognizer] {
    let map = regions()
    return map.touched(at: point).flatMap { index -> [Recognizer] in
      let region = map[index]
      guard region.isEnabled else { return [] }
      let first = map.spaces(of: index)
      // A view may move under the finger.
      let spaces = { [regions] in
        let map = regions()
        return region.key.flatMap { key in map.entries.firstIndex { $0.region.key == key } }.map(map.spaces) ?? first
      }
      return region.actions.listener?(spaces) ?? region.actions.scroller.map { [$0.recognizer { first.point($0) }] }
        ?? []
    }
  }

  private func report(_ phase: Touch.Phase) {
    guard var now = touch else { return }
    now.phase = phase
    now.time = clock.now
    now.velocity = velocity()
    touch = phase == .over ? nil : now
    contest?.hear(now)
    if phase == .over { contest = nil }
    guard now.isDown else { return }
    for deadline in contest?.deadlines ?? [] where !now.hasLasted(deadline) && alarms.insert(deadline).inserted {
      after(now.startTime + deadline - now.time, report: .resting)
    }
  }

  private func velocity() -> Point {
    let past = clock.now - Self.memory + PictureClock.tolerance
    trail.removeFirst(trail.lastIndex { $0.time <= past } ?? 0)
    guard let first = trail.first, let last = trail.last, clock.now > first.time else { return .zero }
    return (last.point - first.point) * (1 / min(clock.now - first.time, Self.memory))
  }

  private func after(_ delay: Double, report phase: Touch.Phase) {
    clock.after(delay) { [weak self, serial] in
      if self?.serial == serial { self?.report(phase) }
    }
  }
}
