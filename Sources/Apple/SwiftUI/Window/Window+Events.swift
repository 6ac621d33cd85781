package import Lamina
import LaminaTime

extension Window {
  /// What is on the screen, in its points. Beneath a presentation nothing counts.
  package var tree: Region {
    let bounds = Rect(size: size)
    return Region(.group, frame: bounds, children: output.regions.placed(within: bounds))
  }

  /// Touches the frontmost thing at a point that takes a tap, and tells whether there was one that is enabled.
  @discardableResult package func tap(at point: Point) throws -> Bool {
    guard let region = frontmost(at: point, \.tap), region.isEnabled else { return false }
    try perform { region.actions.tap?() }
    return true
  }

  /// Moves the knob of the slider at a point to a share of its track.
  package func slide(at point: Point, to fraction: Double) throws {
    guard let region = frontmost(at: point, \.slide), region.isEnabled else { return }
    try perform { region.actions.slide?(fraction) }
  }

  /// Moves the innermost scroll view at a point on through its content.
  package func scroll(at point: Point, by shift: Point) throws {
    let region = frontmost(at: point, \.scroll)
    try perform { region?.actions.scroll?(shift) }
  }

  /// Types into the field that has the focus. A new line submits.
  package func type(_ text: String) throws {
    for character in text {
      let field = output.preferences.all(Focusable.self).first { $0.id == focus.field.value }
      try perform { field?.type(character) }
    }
  }

  private func frontmost<Action>(at point: Point, _ action: KeyPath<Region.Actions, Action?>) -> Region? {
    tree.all.last { $0.actions[keyPath: action] != nil && CGRect($0.frame).contains(CGPoint(point)) }
  }

  private func perform(_ event: () -> Void) throws {
    device.whileCurrent(event)
    try advance(to: device.clock.now)
  }
}
