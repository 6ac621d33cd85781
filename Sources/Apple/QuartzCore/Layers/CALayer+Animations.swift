import LaminaRuntime
import LaminaTime

/// The values that a layer had before the program changed them, until the changes show.
struct RecentChanges {
  private var time = 0.0
  private var values: [String: LayerValue] = [:]

  /// By key path. On a phone, the changes of any earlier moment would have shown by now.
  var oldValues: [String: LayerValue] { time == CACurrentMediaTime() ? values : [:] }

  mutating func note(_ key: String, was old: LayerValue) {
    values = oldValues.merging([key: old]) { first, _ in first }
    time = CACurrentMediaTime()
  }
}

extension CALayer {
  public func add(_ animation: CAAnimation, forKey key: String?) {
    var running = animation.running(on: self, usualDuration: CATransaction.animationDuration())
    if running.timing.begin == 0 { running.timing.begin = now }
    if let key { removeAnimation(forKey: key) }
    dropEndedAnimations()
    let added = AddedAnimation(animation, key: key, running: running)
    animations.append(added)

    let length = seconds(until: running.timing.end)
    Device.current.clock.noteAnimation(lasting: length)
    added.start(in: seconds(until: running.timing.begin), endingIn: length)
  }

  public func removeAnimation(forKey key: String) { removeAnimations { $0.key == key } }
  public func removeAllAnimations() { removeAnimations { _ in true } }

  public func animation(forKey key: String) -> CAAnimation? {
    dropEndedAnimations()
    return animations.first { $0.key == key }?.model
  }

  public func animationKeys() -> [String]? {
    dropEndedAnimations()
    return animations.isEmpty ? nil : animations.compactMap(\.key)
  }

  public func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    layer === self ? time : localTime(superlayer?.convertTime(time, from: layer) ?? time)
  }

  /// A layer with the values that show now.
  public func presentation() -> Self? {
    let copy = Self()
    whilePresenting(at: now) { copy.copyProperties(of: self) }
    return copy
  }

  public func setValue(_ value: Any?, forKeyPath keyPath: String) {
    property(at: keyPath)?.set(self, LayerValue(value))
  }

  func localTime(_ parentTime: Double) -> Double { (parentTime - beginTime) * Double(speed) + timeOffset }

  func copyProperties(of other: CALayer) {
    for (key, property) in Self.properties where type(of: other).properties[key] != nil {
      property.set(self, property.get(other))
    }
  }

  /// Runs `body` while the properties have the values of a time on the layer's clock.
  func whilePresenting<Value>(at time: Double, _ body: () -> Value) -> Value {
    guard !animations.isEmpty, !isPresenting else { return body() }
    return restoring(animations.flatMap(\.running.keys)) {
      for animation in animations { animation.running.apply(to: self, at: time) }
      return body()
    }
  }

  /// The value that the screen still shows, whatever the program has just changed.
  func shownValue(at keyPath: String) -> LayerValue? {
    guard let property = property(at: keyPath) else { return nil }
    return value(of: property, from: recentChanges.oldValues)
  }

  /// Starts the animation that a change has by itself: a view's within `UIView.animate`, and any other layer's once it
  /// shows.
  func changed(_ key: String, from oldValue: Any?) {
    guard !isPresenting, let property = Self.properties[key] else { return }
    let old = LayerValue(oldValue)
    let new = property.get(self)
    guard new != old else { return }
    if hasBeenShown { recentChanges.note(key, was: old) }
    guard let animation = animationForChange() else { return }
    animation.keyPath = key
    animation.toValue = new
    guard CATransaction.current.isInKeyframes else {
      // It goes on from where an earlier one has got to.
      animation.fromValue = value(of: property, from: [key: old])
      // On a phone a view's moves add up, so one that is taken over still ends in its own time.
      if owner != nil, Self.additiveKeys.contains(key) { animations.removeAll { $0.key == key } }
      return add(animation, forKey: key)
    }
    animation.fromValue = old
    // Until a step begins, those before it must show.
    let followsAnother = animations.contains { $0.running.keys == [key] && $0.running.timing.end > now }
    if followsAnother { animation.fillMode = .forwards }
    add(animation, forKey: nil)
  }

  private static let additiveKeys: Set = ["bounds", "position", "transform"]

  private var now: Double { convertTime(CACurrentMediaTime(), from: nil) }

  private func animationForChange() -> CABasicAnimation? {
    guard owner == nil else { return CATransaction.current.viewAnimation?() }
    return hasBeenShown ? CATransaction.current.implicitAnimation : nil
  }

  /// On the picture's clock. A layer that is paused never gets to a later time.
  private func seconds(until time: Double) -> Double {
    guard time > now else { return 0 }
    let rate = sequence(first: self, next: \.superlayer).reduce(1) { $0 * Double($1.speed) }
    return rate > 0 ? (time - now) / rate : .infinity
  }

  /// What the animations would make of a property now, if the layer had some other values.
  private func value(of property: LayerProperty, from values: [String: LayerValue]) -> LayerValue {
    restoring(values.keys + animations.flatMap(\.running.keys)) {
      for (key, value) in values { Self.properties[key]?.set(self, value) }
      for animation in animations { animation.running.apply(to: self, at: now) }
      return property.get(self)
    }
  }

  /// Lets `body` change some properties for a moment, with no animation and no layout.
  private func restoring<Value>(_ keys: [String], after body: () -> Value) -> Value {
    let properties = Set(keys).compactMap { Self.properties[$0] }
    let values = properties.map { $0.get(self) }
    let wasPresenting = isPresenting
    isPresenting = true
    defer {
      for (property, value) in zip(properties, values) { property.set(self, value) }
      isPresenting = wasPresenting
    }
    return body()
  }

  private func dropEndedAnimations() {
    let past = now - PictureClock.tolerance
    animations.removeAll { $0.running.timing.isRemovedOnCompletion && $0.running.timing.end < past }
  }

  private func removeAnimations(where isRemoved: (AddedAnimation) -> Bool) {
    for animation in animations where isRemoved(animation) { animation.interrupt() }
    animations.removeAll(where: isRemoved)
  }
}
