internal import Lamina
import LaminaRuntime
import LaminaTime

/// Takes steps in a window, at the pace of a hand. The pace is the same whether or not anyone films.
package struct StepTaker {
  let window: Window
  /// Moves the window's clock on to a time.
  private let advance: (Double) throws -> Void

  /// In seconds.
  enum Pace {
    static let tap = 0.1
    static let key = 0.05
    static let drag = 0.4
    static let swipe = 0.15
    static let frame = 1.0 / 60
  }

  package init(in window: Window, advance: ((Double) throws -> Void)? = nil) {
    self.window = window
    self.advance = advance ?? { try window.advance(to: $0) }
  }

  var targets: Targets { Targets(in: window.regions) }
  private var finger: Finger { window.finger }

  /// It starts once the view is at rest, and ends with the last touch.
  package func take(_ step: UserStep) throws {
    try rest()
    try naming(step.text) { try perform(step.action) }
  }

  package func rest() throws { try window.device.clock.waitForRest(advancing: advance) }
  package func wait(_ seconds: Double) throws { try advance(window.device.clock.now + seconds) }

  private func perform(_ action: UserStep.Action) throws {
    switch action {
    case .tap(let target, let count):
      try tap(at: targets.point(of: target), count: count)
    case .press(let target, let seconds):
      try touch(at: targets.point(of: target)) { try wait(seconds) }
    case .type(let text):
      try type(text)
    case .drag(let target, let shift, let ending):
      try drag(from: target, by: shift, ending)
    case .lift:
      guard finger.location != nil else { throw LaminaError("no finger is down") }
      try window.perform(finger.lift)
    case .pinch(let target, let scale, let degrees):
      try touch(at: targets.point(of: target)) {
        try moving { finger.pinch(Touch.Pinch(scale: 1 + (scale - 1) * $0, radians: degrees * .pi / 180 * $0)) }
      }
    case .set(let target, let value):
      try set(target, to: value)
    case .scrollBy(let shift, let view):
      try scroll(by: shift, in: view)
    case .scrollTo(let target, let view):
      try scroll(to: target, in: view)
    case .back:
      guard try window.perform(window.goBack) else {
        throw LaminaError("there is no screen to go back to, and nothing is presented")
      }
    case .wait(let seconds):
      try wait(seconds)
    }
  }

  func tap(at point: Point, count: Int = 1) throws {
    for number in 0..<count {
      if number > 0 { try wait(Pace.tap) }
      try touch(at: point) { try wait(Pace.tap) }
    }
  }

  func type(_ text: String) throws {
    for character in text {
      guard try window.perform({ window.type(character) }) else {
        throw LaminaError("no field has the focus; tap one first")
      }
      try wait(Pace.key)
    }
  }

  private func touch(at point: Point, while isDown: () throws -> Void) throws {
    try window.perform { finger.press(at: point) }
    try isDown()
    try window.perform(finger.lift)
  }

  private func drag(from target: UserStep.Target?, by shift: Point, _ ending: UserStep.Ending) throws {
    if let point = try target.map(targets.point) { try window.perform { finger.press(at: point) } }
    guard let start = finger.location else { throw LaminaError("no finger is down; name where the drag starts") }
    try moving(evenly: ending == .flings) { finger.move(to: start + shift * $0) }
    if ending != .flings { try wait(Finger.memory) }
    if ending != .holds { try window.perform(finger.lift) }
  }

  /// Runs an event in each frame of a motion, with the share of the way that has been gone.
  func moving(evenly: Bool = false, _ event: (Double) -> Void) throws {
    let frames = ((evenly ? Pace.swipe : Pace.drag) / Pace.frame).rounded()
    for frame in stride(from: 1, through: frames, by: 1) {
      try wait(Pace.frame)
      let share = frame / frames
      try window.perform { event(evenly ? share : share * share * (3 - 2 * share)) }
    }
  }
}
