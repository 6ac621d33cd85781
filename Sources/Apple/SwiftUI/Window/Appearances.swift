/// What is to be done when a view comes on the screen and when it leaves. It travels up as a report.
final class Appearance {
  var onAppear: (() -> Void)?
  var onDisappear: (() -> Void)?
  fileprivate(set) var isShown = false
}

/// The views that are on the screen, from pass to pass.
struct Appearances {
  private var shown: [Appearance] = []

  /// Returns the actions of those that have come and gone.
  mutating func update(to current: [Appearance]) -> [() -> Void] {
    if shown.elementsEqual(current, by: ===) { return [] }
    var actions: [() -> Void] = []
    for appearance in current where !appearance.isShown {
      appearance.isShown = true
      actions.append { appearance.onAppear?() }
    }
    let staying = Set(current.map(ObjectIdentifier.init))
    for appearance in shown where appearance.isShown && !staying.contains(ObjectIdentifier(appearance)) {
      appearance.isShown = false
      actions.append { appearance.onDisappear?() }
    }
    shown = current
    return actions
  }
}
