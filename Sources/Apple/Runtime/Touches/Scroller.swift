package import Lamina
internal import LaminaTime

/// Moves an offset with a finger, and lets it glide to rest. Scroll views, pages, wheels, sheets and swiped rows each have
/// one, and keep its settings up to date.
package final class Scroller {
  package enum Phase { case idle, dragging, gliding }

  /// 1 for each axis that it moves along, and 0 for another.
  package var directions = Point.zero
  /// It grows as the finger goes up or to the left.
  package var offset = Point.zero
  package var limits = Box(min: .zero, max: .zero)
  package var bounces = true
  /// Whether it leaves a pull down from its top to what lies around it.
  package var yieldsAtTop = false
  /// Whether it leaves a push up from its top to a sheet that can grow.
  package var yieldsToGrowth = false
  /// The most that a fling adds.
  package var longestFling = Double.infinity
  /// Shows an offset, which may be beyond the limits.
  package var show: (Point) -> Void = { _ in }
  /// Where it stops, if it would by itself stop at an offset.
  package var restingPlace: (Point) -> Point = { $0 }
  package var onPhase: (_ old: Phase, _ new: Phase) -> Void = { _, _ in }

  package private(set) var phase = Phase.idle { didSet { if phase != oldValue { onPhase(oldValue, phase) } } }
  /// The latest that has dragged it.
  package private(set) var touch: Touch?
  /// Only the latest motion goes on.
  private var motion = 0

  /// How far a fling of one point a second goes, at UIKit's normal rate of 0.998 a millisecond.
  package static let flingSeconds = 0.499
  private static let frame = 1.0 / 60
  private static let glideSeconds = 0.3...1.5
  /// Apple's rubber band: a long pull comes near a screenful, and starts at a little over half of the finger's speed.
  private static let band = (length: 600.0, stiffness: 0.55)
  private static let pauseAfterNudge = 0.15

  package init() {}

  package func clamped(_ wanted: Point) -> Point {
    Point(wanted.x.clamped(limits.min.x, limits.max.x), wanted.y.clamped(limits.min.y, limits.max.y))
  }

  /// Without the part that it does not move along.
  package func along(_ shift: Point) -> Point { Point(shift.x * directions.x, shift.y * directions.y) }

  package func canMove(by shift: Point) -> Bool { clamped(offset + along(shift)) != clamped(offset) }

  /// - Parameter local: From the screen's points to its own.
  package func recognizer(local: @escaping (Point) -> Point) -> Recognizer {
    var start = offset
    func travel(of touch: Touch) -> Point { local(touch.start) - local(touch.location) }
    let recognizer = Recognizer { [self] touch in
      // A touch stops a glide, and is then no tap.
      if phase == .gliding { return .claims }
      guard touch.isDown, touch.pinch == nil else { return .fails }
      return touch.hasMoved ? (takes(travel(of: touch)) ? .claims : .fails) : .undecided
    } follow: { [self] touch in
      self.touch = touch
      if phase != .dragging {
        start = offset
        beginDragging()
      }
      move(to: stretched(start + along(travel(of: touch))))
      if !touch.isDown { release(at: along(local(touch.location) - local(touch.location + touch.velocity))) }
    }
    recognizer.owner = self
    recognizer.isPatient = false
    recognizer.isAwaited = { [self] in takes(travel(of: $0)) && $0.farthest > 0 }
    return recognizer
  }

  /// Moves it as a mouse's wheel does. It settles soon after the last call.
  package func nudge(by shift: Point) {
    beginDragging()
    let wanted = offset + along(shift)
    move(to: clamped(wanted))
    // The end of lazy content is an estimate, and may then turn out to be further on.
    if offset != wanted { after(0) { $0.move(to: $0.clamped(wanted)) } }
    after(Self.pauseAfterNudge) { $0.settle() }
  }

  /// Brings it to its resting place.
  package func settle(atOnce: Bool = false) {
    if atOnce { move(to: clamped(restingPlace(offset))) }
    release(at: .zero)
  }

  package func glide(to target: Point, speed: Double = 0) {
    motion += 1
    let start = offset
    guard target != start else {
      phase = .idle
      return
    }
    phase = .gliding
    // An easing by the cube starts at three times its mean speed.
    let natural = speed > 0 ? 3 * (target - start).length / speed : 0
    let frames = (natural.clamped(Self.glideSeconds.lowerBound, Self.glideSeconds.upperBound) / Self.frame).rounded()
    glide(from: start, to: target, frame: 1, of: frames)
  }

  private func glide(from start: Point, to target: Point, frame: Double, of frames: Double) {
    after(Self.frame) { scroller in
      let left = 1 - frame / frames
      scroller.move(to: target + (start - target) * (left * left * left))
      guard frame < frames else {
        scroller.phase = .idle
        return
      }
      scroller.glide(from: start, to: target, frame: frame + 1, of: frames)
    }
  }

  private func takes(_ travel: Point) -> Bool {
    let isAcross = abs(travel.x) > abs(travel.y)
    if !isAcross, yieldsAtTop, travel.y < 0, offset.y <= limits.min.y { return false }
    if !isAcross, yieldsToGrowth, travel.y > 0, offset.y <= limits.min.y { return false }
    return (isAcross ? directions.x : directions.y) != 0 && (bounces || canMove(by: travel))
  }

  private func beginDragging() {
    motion += 1
    phase = .dragging
  }

  private func release(at velocity: Point) {
    let fling = velocity * min(Self.flingSeconds, longestFling / max(velocity.length, 1))
    glide(to: clamped(restingPlace(offset + fling)), speed: velocity.length)
  }

  private func move(to new: Point) {
    guard new != offset else { return }
    offset = new
    show(new)
  }

  private func stretched(_ wanted: Point) -> Point {
    func resisted(_ pull: Double) -> Double { pull / (abs(pull) / Self.band.length + 1 / Self.band.stiffness) }
    let excess = wanted - clamped(wanted)
    return clamped(wanted) + (bounces ? Point(resisted(excess.x), resisted(excess.y)) : .zero)
  }

  private func after(_ delay: Double, _ work: @escaping (Scroller) -> Void) {
    Device.current.clock.after(delay) { [weak self, motion] in
      if let self, self.motion == motion { work(self) }
    }
  }
}
