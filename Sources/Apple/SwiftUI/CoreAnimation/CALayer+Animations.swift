import LaminaRuntime
import LaminaTime

extension CALayer {
  public func add(_ animation: CAAnimation, forKey key: String?) {
    let now = convertTime(CACurrentMediaTime(), from: nil)
    var running = animation.running(usualDuration: CATransaction.animationDuration())
    if running.timing.begin == 0 { running.timing.begin = now }
    if let key { removeAnimation(forKey: key) }
    animations.append((key, animation, running))
    let left = running.timing.end - now
    CATransaction.extend(by: left)
    guard let delegate = animation.delegate else { return }
    Device.current.clock.after(running.timing.begin - now) { delegate.animationDidStart(animation) }
    Device.current.clock.after(left) { [weak self] in
      delegate.animationDidStop(animation, finished: self?.animations.contains { $0.model === animation } == true)
    }
  }

  public func removeAnimation(forKey key: String) { animations.removeAll { $0.key == key } }
  public func removeAllAnimations() { animations = [] }
  public func animation(forKey key: String) -> CAAnimation? { current.first { $0.key == key }?.model }
  public func animationKeys() -> [String]? { current.isEmpty ? nil : current.compactMap(\.key) }

  private var current: [(key: String?, model: CAAnimation, running: RunningAnimation)] {
    let now = convertTime(CACurrentMediaTime(), from: nil)
    return animations.filter {
      !$0.running.timing.isRemovedOnCompletion || $0.running.timing.end >= now - PictureClock.tolerance
    }
  }

  public func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    layer === self ? time : localTime(superlayer?.convertTime(time, from: layer) ?? time)
  }

  func localTime(_ parentTime: Double) -> Double { (parentTime - beginTime) * Double(speed) + timeOffset }

  /// A layer with the values that show now.
  public func presentation() -> Self? {
    let copy = Self()
    whilePresenting(at: convertTime(CACurrentMediaTime(), from: nil)) {
      for property in Self.properties.values { property.set(copy, property.get(self)) }
    }
    return copy
  }

  public func setValue(_ value: Any?, forKeyPath keyPath: String) {
    property(at: keyPath)?.set(self, LayerValue(value))
  }

  /// Runs `body` while the properties have the values of a time on the layer's clock.
  func whilePresenting<Value>(at time: Double, _ body: () -> Value) -> Value {
    guard !animations.isEmpty, !isPresenting else { return body() }
    let model = Set(animations.flatMap(\.running.keyPaths).map { String($0.prefix { $0 != "." }) }).compactMap {
      Self.properties[$0]
    }.map { ($0, $0.get(self)) }
    isPresenting = true
    defer {
      for (property, value) in model { property.set(self, value) }
      isPresenting = false
    }
    for animation in animations { animation.running.apply(to: self, at: time) }
    return body()
  }

  /// Starts the animation that a change has by itself: a view's within `UIView.animate`, and any other layer's once it shows.
  func changed(_ key: String, from old: Any?) {
    guard !isPresenting,
      let animation = view == nil
        ? (hasBeenShown ? CATransaction.implicitAnimation : nil) : CATransaction.viewAnimation?(),
      let property = Self.properties[key], case let new = property.get(self), new != LayerValue(old)
    else { return }
    isPresenting = true
    property.set(self, LayerValue(old))
    isPresenting = false
    // It goes on from where an earlier one has got to, unless it is one of several steps.
    let shown =
      CATransaction.isInKeyframes
      ? LayerValue(old) : whilePresenting(at: convertTime(CACurrentMediaTime(), from: nil)) { property.get(self) }
    isPresenting = true
    property.set(self, new)
    isPresenting = false
    animation.keyPath = key
    animation.fromValue = shown
    animation.toValue = new
    add(animation, forKey: CATransaction.isInKeyframes ? nil : key)
    // Until a step begins, those before it must show.
    if CATransaction.isInKeyframes,
      animations.dropLast().contains(where: {
        $0.running.keyPaths == [key] && $0.running.timing.end > CACurrentMediaTime()
      })
    {
      animations[animations.count - 1].running.timing.fillMode = .forwards
    }
  }
}
