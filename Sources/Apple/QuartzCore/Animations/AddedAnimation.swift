internal import Lamina
import LaminaRuntime
import LaminaTime

/// What an animation does, as it was when a layer got it.
struct RunningAnimation {
  var timing: MediaTiming
  /// The properties that it changes, in whole or in part.
  var keys: [String] = []
  var change: (CALayer, MediaTiming.Progress) -> Void = { _, _ in }
  /// What a transition makes of the layer's picture, at a share of its way.
  var blend: ((Layer, Size, Double) -> Layer)?

  func apply(to layer: CALayer, at time: Double) {
    if let progress = timing.progress(at: time) { change(layer, progress) }
  }
}

/// An animation as a layer keeps it.
final class AddedAnimation {
  let key: String?
  let model: CAAnimation
  let running: RunningAnimation
  // These are let go once they have heard of the end.
  private var delegate: (any CAAnimationDelegate)?
  private var completions = CATransaction.completions

  init(_ model: CAAnimation, key: String?, running: RunningAnimation) {
    self.key = key
    self.model = model
    self.running = running
    delegate = model.delegate
  }

  func start(in start: Double, endingIn end: Double) {
    for completion in completions { completion.noteStart() }
    if delegate != nil { Device.current.clock.after(start) { self.delegate?.animationDidStart(self.model) } }
    stop(after: end, finished: true)
  }

  /// The program hears of it once its code has returned.
  func interrupt() { stop(after: 0, finished: false) }

  private func stop(after delay: Double, finished: Bool) {
    guard delegate != nil || !completions.isEmpty else { return }
    Device.current.clock.after(delay) { [self] in
      delegate.take()?.animationDidStop(model, finished: finished)
      while let completion = completions.popLast() { completion.noteEnd(finished: finished) }
    }
  }
}
