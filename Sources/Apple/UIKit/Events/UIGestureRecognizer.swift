internal import Lamina
import LaminaRuntime

@MainActor @preconcurrency public protocol UIGestureRecognizerDelegate: AnyObject {
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  ) -> Bool
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer)
    -> Bool
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer)
    -> Bool
}

extension UIGestureRecognizerDelegate {
  public func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool { true }
  public func gestureRecognizer(_: UIGestureRecognizer, shouldReceive _: UITouch) -> Bool { true }
  public func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer)
    -> Bool
  { false }
  public func gestureRecognizer(_: UIGestureRecognizer, shouldRequireFailureOf _: UIGestureRecognizer) -> Bool { false }
  public func gestureRecognizer(_: UIGestureRecognizer, shouldBeRequiredToFailBy _: UIGestureRecognizer) -> Bool {
    false
  }
}

@MainActor @preconcurrency open class UIGestureRecognizer: NSObject {
  public enum State: Int, Sendable {
    case possible, began, changed, ended, cancelled, failed

    public static var recognized: Self { .ended }
  }

  open var state = State.possible { didSet { hasNews = true } }
  open var isEnabled = true
  open var cancelsTouchesInView = true
  open var delaysTouchesBegan = false
  open var delaysTouchesEnded = true
  open var name: String?
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  public internal(set) weak var view: UIView?

  /// For UIKit's own recognizers.
  var onAction: () -> Void = {}
  var touch: UITouch? { ownTouch }
  private var ownTouch: UITouch?
  private var targets: [TargetAction] = []
  private var rivals: [ObjectIdentifier] = []
  /// Whether its targets have yet to hear of its state.
  private var hasNews = false

  public init(target: Any?, action: Selector?) { targets = action.map { [TargetAction(target, $0)] } ?? [] }
  public convenience override init() { self.init(target: nil, action: nil) }

  open var numberOfTouches: Int { touch.map { $0.touch.pinch == nil ? 1 : 2 } ?? 0 }

  open func addTarget(_ target: Any, action: Selector) { targets.append(TargetAction(target, action)) }

  open func removeTarget(_ target: Any?, action: Selector?) {
    targets.removeAll { (target == nil || $0.target === target as AnyObject) && (action == nil || $0.action == action) }
  }

  open func location(in view: UIView?) -> CGPoint { touch?.location(in: view) ?? .zero }
  open func location(ofTouch index: Int, in view: UIView?) -> CGPoint { location(in: view) }
  open func require(toFail other: UIGestureRecognizer) { rivals.append(ObjectIdentifier(other)) }

  // MARK: For subclasses

  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func reset() {}

  /// What one of UIKit's own kinds makes of a touch while it is still possible.
  func verdict(on touch: Touch) -> Recognizer.Verdict { .undecided }
  /// Whether one of UIKit's own kinds goes on after it is recognized.
  var isContinuous: Bool { false }
  var deadlines: [Double] { [] }

  // MARK: In a contest

  func recognizer(for landing: TouchLanding) -> Recognizer {
    var last: Touch?
    let recognizer = Recognizer { [self] touch in
      let own = self.touch ?? UITouch(touch, at: landing)
      if touch.phase == .began, delegate?.gestureRecognizer(self, shouldReceive: own) == false { return .fails }
      last = touch
      hear(touch, as: own)
      return state == .possible ? .undecided : state != .failed && mayBegin(on: landing.view) ? .claims : .fails
    } follow: { [self] touch in
      guard let own = self.touch else { return }
      if !isEnabled { state = .cancelled }
      tellTargets()
      if touch.time != last?.time || touch.phase != last?.phase || touch.location != last?.location
        || touch.pinch != last?.pinch
      {
        if state == .began || state == .changed { hear(touch, as: own) }
        tellTargets()
      }
      last = touch
      if !touch.isDown || (state != .began && state != .changed) { finish() }
    }
    recognizer.cancel = finish
    recognizer.deadlines = { [self] in deadlines }
    recognizer.isPatient = false
    recognizer.isAwaited = { _ in false }
    relate(recognizer)
    return recognizer
  }

  func relate(_ recognizer: Recognizer) {
    recognizer.owner = self
    recognizer.goesWith = { [self] in
      ($0.owner as? UIGestureRecognizer).map {
        delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: $0) == true
      } == true
    }
    recognizer.needsFailure = { [self] in
      guard let other = $0.owner as? UIGestureRecognizer else { return false }
      return rivals.contains(ObjectIdentifier(other))
        || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
        || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
    }
  }

  private func mayBegin(on touched: UIView) -> Bool {
    // It is asked while its state is still possible.
    let reached = state
    state = .possible
    defer { state = reached }
    return touched.ancestry.prefix { $0 !== view?.superview }.allSatisfy { $0.gestureRecognizerShouldBegin(self) }
      && delegate?.gestureRecognizerShouldBegin(self) != false
  }

  private func hear(_ new: Touch, as own: UITouch) {
    ownTouch = own
    own.update(to: new)
    let wasUnderWay = state != .possible
    switch new.phase {
    case .began: touchesBegan([own], with: UIEvent(own))
    case .moved: touchesMoved([own], with: UIEvent(own))
    case .lifted: touchesEnded([own], with: UIEvent(own))
    case .resting, .over: break
    }
    if wasUnderWay, isContinuous, new.phase != .resting, state == .began || state == .changed {
      state = new.isDown ? .changed : .ended
    } else if state == .possible, verdict(on: new) != .undecided {
      state = verdict(on: new) == .fails ? .failed : isContinuous ? .began : .ended
    }
  }

  private func tellTargets() {
    guard hasNews else { return }
    hasNews = false
    for target in targets { target.send(from: self, startingAt: nil) }
    onAction()
  }

  private func finish() {
    state = .possible
    hasNews = false
    ownTouch = nil
    reset()
  }
}

extension UIView {
  public func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    recognizer.view?.removeGestureRecognizer(recognizer)
    recognizer.view = self
    gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
  }

  public func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === recognizer }
    if recognizer.view === self { recognizer.view = nil }
  }
}
