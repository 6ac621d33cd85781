import LaminaRuntime

open class CAPropertyAnimation: CAAnimation {
  /// Gives the value at a fraction of one pass, from the value without the animation.
  typealias Sampler = (_ fraction: Double, _ base: LayerValue) -> LayerValue

  open var keyPath: String?
  open var isAdditive = false
  open var isCumulative = false

  public convenience init(keyPath: String?) {
    self.init()
    self.keyPath = keyPath
  }

  func sampler(on layer: CALayer, duration: Double) -> Sampler { { _, base in base } }

  override func running(on layer: CALayer, usualDuration: Double) -> RunningAnimation {
    var running = super.running(on: layer, usualDuration: usualDuration)
    guard let keyPath else { return running }
    let sample = sampler(on: layer, duration: running.timing.duration)
    running.keys = [String(keyPath.prefix { $0 != "." })]
    running.change = { [isAdditive, isCumulative] layer, progress in
      guard let property = layer.property(at: keyPath) else { return }
      let base = property.get(layer)
      var value = sample(progress.fraction, base)
      if isCumulative, case .numbers = value { value = value.adding(sample(1, base), times: progress.repeats) }
      property.set(layer, isAdditive ? base.adding(value) : value)
    }
    return running
  }
}

open class CABasicAnimation: CAPropertyAnimation {
  open var fromValue: Any?
  open var toValue: Any?
  open var byValue: Any?

  override func sampler(on layer: CALayer, duration: Double) -> Sampler {
    let to = toValue.map(LayerValue.init)
    let by = byValue.map(LayerValue.init)
    var from = fromValue.map(LayerValue.init)
    if from == nil, let to, let by { from = to.adding(by, times: -1) }
    // With no values at all, it runs from what showed last to what the layer has now.
    if from == nil, to == nil, by == nil { from = keyPath.flatMap(layer.shownValue(at:)) }
    return { fraction, base in
      let start = from ?? base
      let end = to ?? by.map { start.adding($0) } ?? base
      return start.mixed(with: end, fraction)
    }
  }
}

open class CASpringAnimation: CABasicAnimation {
  open var mass: CGFloat = 1
  open var stiffness: CGFloat = 100
  open var damping: CGFloat = 10
  open var initialVelocity: CGFloat = 0

  open var settlingDuration: CFTimeInterval { spring.settlingDuration }

  private var spring: Oscillator { Oscillator(mass: mass, stiffness: stiffness, damping: damping) }

  override func sampler(on layer: CALayer, duration: Double) -> Sampler {
    let straight = super.sampler(on: layer, duration: duration)
    let velocity = Double(initialVelocity)
    return { [spring] fraction, base in
      let time = fraction * duration
      return straight(spring.step(at: time) + velocity * spring.push(at: time), base)
    }
  }
}
