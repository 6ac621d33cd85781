import LaminaRuntime

/// How the changes to layers within it are shown.
struct LayerTransaction {
  var duration = 0.25
  var timing: CAMediaTimingFunction?
  var disablesActions = false
  /// Makes the animation for a change to a view.
  var viewAnimation: (() -> CABasicAnimation)?
  var isInKeyframes = false
  var completion: (() -> Void)?
  /// Until all that was added within it has ended.
  var wait = 0.0
}

public enum CATransaction {
  private static var current: LayerTransaction {
    get { Device.current[OpenDrawing.self].layerTransactions.last ?? LayerTransaction() }
    // Outside `begin` and `commit`, a setting lasts until the program's code returns.
    set {
      if Device.current[OpenDrawing.self].layerTransactions.popLast() == nil { Device.current.clock.after(0, commit) }
      Device.current[OpenDrawing.self].layerTransactions.append(newValue)
    }
  }

  public static func begin() {
    var inner = current
    inner.completion = nil
    inner.wait = 0
    Device.current[OpenDrawing.self].layerTransactions.append(inner)
  }

  public static func commit() {
    guard let ended = Device.current[OpenDrawing.self].layerTransactions.popLast() else { return }
    extend(by: ended.wait)
    if let completion = ended.completion { Device.current.clock.after(ended.wait, completion) }
  }

  public static func flush() {}
  public static func animationDuration() -> CFTimeInterval { current.duration }
  public static func disableActions() -> Bool { current.disablesActions }
  public static func setAnimationDuration(_ duration: CFTimeInterval) { current.duration = duration }
  public static func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) { current.timing = function }
  public static func setDisableActions(_ isDisabled: Bool) { current.disablesActions = isDisabled }
  public static func setCompletionBlock(_ block: (() -> Void)?) { current.completion = block }

  static var viewAnimation: (() -> CABasicAnimation)? { current.viewAnimation }
  static var isInKeyframes: Bool { current.isInKeyframes }

  static var implicitAnimation: CABasicAnimation? {
    guard !current.disablesActions else { return nil }
    let animation = CABasicAnimation()
    animation.timingFunction = current.timing ?? CAMediaTimingFunction(name: .default)
    return animation
  }

  static func extend(by seconds: Double) {
    if !Device.current[OpenDrawing.self].layerTransactions.isEmpty { current.wait = max(current.wait, seconds) }
  }

  static func run(_ changes: () -> Void, with configure: (inout LayerTransaction) -> Void) {
    begin()
    configure(&current)
    changes()
    commit()
  }
}
