import LaminaRuntime
import LaminaTime

/// What an animation does, as it was when a layer got it.
struct RunningAnimation {
  var timing: MediaTiming
  /// The properties that it changes, in whole or in part.
  var keys: [String] = []
  var change: (CALayer, MediaTiming.Progress) -> Void = { _, _ in }

  func apply(to layer: CALayer, at time: Double) {
    if let progress = timing.progress(at: time) { change(layer, progress) }
  }
}

/// An animation as a layer keeps it.
final class AddedAnimation {
  let key: String?
  let model: CAAnimation
  let running: RunningAnimation
  /// Nil once it has heard of the end.
  private var delegate: (any CAAnimationDelegate)?

  init(_ model: CAAnimation, key: String?, running: RunningAnimation) {
    self.key = key
    self.model = model
    self.running = running
    delegate = model.delegate
  }

  func tellDelegate(startingIn start: Double, endingIn end: Double) {
    guard delegate != nil else { return }
    Device.current.clock.after(start) { self.delegate?.animationDidStart(self.model) }
    stop(after: end, finished: true)
  }

  /// The delegate hears of it once the program's code has returned.
  func interrupt() {
    if delegate != nil { stop(after: 0, finished: false) }
  }

  private func stop(after delay: Double, finished: Bool) {
    Device.current.clock.after(delay) { self.delegate.take()?.animationDidStop(self.model, finished: finished) }
  }
}
