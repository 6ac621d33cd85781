internal import Lamina
import LaminaRuntime

extension StepTaker {
  /// The share of a scroll view that a search moves on by.
  private static let page = 0.7
  /// A film of a longer search skips the rest.
  private static let mostPagesShown = 6
  private static let mostPages = 20_000
  /// What a target is kept from the edges, where bars may lie.
  private static let margin = 0.2

  func scroll(by shift: Point, in view: UserStep.Target?) throws {
    let index =
      try view.map(scrollView)
      ?? scrollViews.first { targets.map[$0].actions.scroller?.along(shift) != .zero }
    guard let scroller = index.flatMap({ targets.map[$0].actions.scroller }) else {
      throw LaminaError("nothing on the screen scrolls that way")
    }
    try move(scroller, by: shift)
  }

  func scroll(to target: UserStep.Target, in view: UserStep.Target?) throws {
    if case .point = target { throw LaminaError("name a label or an identifier to scroll to") }
    let views = try view.map { [try scrollView(named: $0)] } ?? scrollViews
    for scroller in views.compactMap({ targets.map[$0].actions.scroller }) {
      if try search(for: target, with: scroller) { return }
    }
    _ = try targets.sole(target)
  }

  /// Goes on to the end, and then back to the start. Tells whether the target then shows. If not, it is where it was.
  func search(for target: UserStep.Target, with scroller: Scroller) throws -> Bool {
    let origin = scroller.offset
    var pages = 0
    for sense in [1.0, -1] {
      while pages < Self.mostPages {
        if try reveal(target, with: scroller) { return true }
        guard let frame = place(of: scroller)?.frame else { break }
        let shift = scroller.along(Point(frame.width, frame.height)) * (sense * Self.page)
        let before = scroller.offset
        pages += 1
        try move(scroller, by: shift, atOnce: pages > Self.mostPagesShown)
        if (scroller.offset - before).length < 1 { break }
      }
    }
    try move(scroller, by: origin - scroller.offset, atOnce: true)
    return false
  }

  /// Brings it into view, if it has been made.
  private func reveal(_ target: UserStep.Target, with scroller: Scroller) throws -> Bool {
    guard let (targets, frame) = place(of: scroller), let found = targets.matches(target).first else { return false }
    let inner = targets.map.lineage(of: found).filter {
      targets.scope.contains($0) && targets.map[$0].role == .scrollView
    }
    for other in inner.compactMap({ targets.map[$0].actions.scroller }) where other !== scroller {
      _ = try reveal(target, with: other)
    }
    let whole = targets.map.entries[found].whole
    let room = frame.insetBy(dx: frame.width * Self.margin, dy: frame.height * Self.margin)
    let shift = Point(
      min(whole.minX - room.minX, max(whole.maxX - room.maxX, 0)),
      min(whole.minY - room.minY, max(whole.maxY - room.maxY, 0)))
    if scroller.canMove(by: shift) { try move(scroller, by: shift) }
    return true
  }

  /// What is within its view, and the part of that which shows.
  private func place(of scroller: Scroller) -> (targets: Targets, frame: Rect)? {
    var targets = targets
    guard let index = targets.scope.first(where: { targets.map[$0].actions.scroller === scroller }) else { return nil }
    targets.scope = targets.map.family(of: index)
    return (targets, targets.map.entries[index].shown ?? targets.map.entries[index].whole)
  }

  private func move(_ scroller: Scroller, by shift: Point, atOnce: Bool = false) throws {
    var gone = Point.zero
    func go(to share: Double) {
      scroller.nudge(by: shift * share - gone)
      gone = shift * share
    }
    if atOnce { try window.perform { go(to: 1) } } else { try moving(go) }
    // A page has to snap into place, but what the content starts need not end.
    try window.perform { scroller.settle(atOnce: atOnce) }
    while scroller.phase != .idle, place(of: scroller) != nil { try wait(Pace.frame) }
  }

  private func scrollView(named target: UserStep.Target) throws -> Int {
    let index = try targets.region(near: target) {
      ($0.role == .scrollView || $0.role == .wheel) && $0.actions.scroller != nil
    }
    guard let index else { throw LaminaError("\(target) does not scroll") }
    return index
  }

  /// Those that show, with the main one first: the largest, and of equals the innermost.
  private var scrollViews: [Int] {
    let targets = targets
    func area(_ index: Int) -> Double { targets.map.entries[index].shown.map { $0.width * $0.height } ?? 0 }
    let all = targets.scope.filter {
      targets.map[$0].role == .scrollView && targets.map[$0].actions.scroller != nil
        && targets.visiblePoint(of: $0) != nil
    }
    return all.sorted { (area($0), $0) > (area($1), $1) }
  }
}
