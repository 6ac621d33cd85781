package import Lamina
import LaminaRuntime

extension Window {
  /// Beneath a presentation nothing counts.
  var regions: RegionMap { RegionMap(output.regions, within: Rect(size: size)) }

  /// What is on the screen, in its points.
  package var tree: Region { regions.shownRegions().first ?? Region(.group, frame: .zero) }

  /// Runs an event, and draws what follows from it at once.
  package func perform<Result>(_ event: () throws -> Result) throws -> Result {
    let result = try device.whileCurrent(event)
    try advance(to: device.clock.now)
    return result
  }

  /// Turns a mouse's wheel. It moves the innermost scroll view at a point that can go that way.
  package func nudge(at point: Point, by shift: Point) {
    let map = regions
    let views = map.touched(at: point).map { map[$0] }.filter { $0.role == .scrollView || $0.role == .wheel }
    views.compactMap(\.actions.scroller).first { $0.canMove(by: shift) }?.nudge(by: shift)
  }

  /// Tells whether a field has the focus.
  @discardableResult package func type(_ character: Character) -> Bool {
    regions.entries.lazy.compactMap(\.region.actions.type).last?(character) != nil
  }

  /// Pops or dismisses. Tells whether there was anything to leave.
  @discardableResult package func goBack() -> Bool {
    regions.entries.lazy.compactMap(\.region.actions.back).last?() != nil
  }
}
