import LaminaRuntime
import LaminaTime

/// How the changes to layers within it are shown.
package struct LayerTransaction {
  /// Makes the animation for a change to a view.
  package var viewAnimation: (() -> CABasicAnimation)?
  package var isInKeyframes = false
  package fileprivate(set) var completion = TransactionCompletion()
  fileprivate var duration = 0.25
  fileprivate var timing: CAMediaTimingFunction?
  fileprivate var disablesActions = false

  var implicitAnimation: CABasicAnimation? {
    guard !disablesActions else { return nil }
    let animation = CABasicAnimation()
    animation.timingFunction = timing ?? CAMediaTimingFunction(name: .default)
    return animation
  }
}

/// Those that have been begun and not yet committed.
private final class OpenTransactions: DeviceService {
  var stack: [LayerTransaction] = []
}

public enum CATransaction {
  private static var unfinished: OpenTransactions { Device.current[OpenTransactions.self] }

  package private(set) static var current: LayerTransaction {
    get { unfinished.stack.last ?? LayerTransaction() }
    set {
      // Outside `begin` and `commit`, a setting lasts until the program's code returns.
      if unfinished.stack.popLast() == nil { Device.current.clock.after(0, commit) }
      unfinished.stack.append(newValue)
    }
  }

  public static func begin() {
    var inner = current
    inner.completion = TransactionCompletion()
    unfinished.stack.append(inner)
  }

  public static func commit() {
    guard let ended = unfinished.stack.popLast() else { return }
    guard ended.completion.block != nil else { return }
    Device.current.clock.after(0) { ended.completion.noteEnd(finished: true) }
  }

  /// Changes are never held back, so there is nothing to send.
  public static func flush() {}

  public static func animationDuration() -> CFTimeInterval { current.duration }
  public static func disableActions() -> Bool { current.disablesActions }
  public static func setAnimationDuration(_ duration: CFTimeInterval) { current.duration = duration }
  public static func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) { current.timing = function }
  public static func setDisableActions(_ isDisabled: Bool) { current.disablesActions = isDisabled }

  /// It waits only for animations that are added later.
  public static func setCompletionBlock(_ block: (() -> Void)?) {
    let completion = TransactionCompletion()
    if let block { completion.block = { _ in block() } }
    current.completion = completion
  }

  package static func run(_ changes: () -> Void, with configure: (inout LayerTransaction) -> Void) {
    begin()
    configure(&current)
    changes()
    commit()
  }

  /// Those that wait for an animation which is added now.
  static var completions: [TransactionCompletion] { unfinished.stack.map(\.completion).filter { $0.block != nil } }
}
