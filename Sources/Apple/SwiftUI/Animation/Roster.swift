internal import Lamina
import LaminaRuntime
import LaminaTime

/// A container's children from pass to pass. It runs the transitions of those that come and go.
final class Roster {
  struct Member {
    let identity: Int
    let zIndex: Double
    fileprivate let transition: AnyTransition?
    fileprivate let animation: Animation?
    fileprivate let frame: Rect
    fileprivate let site: Site
    var pieces: [Piece]

    init(_ element: Element, frame: Rect, site: Site, pieces: [Piece]) {
      identity = element.identity
      zIndex = element.traits.zIndex
      transition = element.traits.transition
      animation = element.traits.animation
      self.frame = frame
      self.site = site
      self.pieces = pieces
    }
  }

  private var members: [Member]?
  /// Those that came in with an animation, and so are drawn through their transition.
  private var arrived: Set<Int> = []
  /// Those that have left the tree, as they last looked.
  private var leaving: [(member: Member, place: Int, end: Double)] = []

  /// All that is to be drawn, from back to front.
  func update(to current: [Member], in context: Context) -> [Member] {
    defer { members = current }
    let now = context.device.clock.now
    var starting: [Int: Animation] = [:]
    if let members, !members.elementsEqual(current, by: { $0.identity == $1.identity }) {
      let before = Set(members.map(\.identity))
      let after = Set(current.map(\.identity))
      arrived.formIntersection(after)
      for member in current where !before.contains(member.identity) {
        guard let animation = member.transition?.insertionAnimation ?? member.animation else { continue }
        _ = draw(member, in: .willAppear, animation: nil, context)
        starting[member.identity] = animation
        arrived.insert(member.identity)
      }
      for (place, member) in members.enumerated() where !after.contains(member.identity) {
        guard let animation = member.transition?.removalAnimation ?? context.transaction.animation,
          member.transition?.removesAtOnce != true
        else { continue }
        _ = draw(member, in: .identity, animation: nil, context)
        starting[member.identity] = animation
        leaving.append((member, place, now + animation.duration))
      }
    }
    leaving.removeAll { $0.end <= now + PictureClock.tolerance }
    var shown = current.map { member in
      arrived.contains(member.identity)
        ? draw(member, in: .identity, animation: starting[member.identity], context) : member
    }
    for (member, place, _) in leaving {
      shown.insert(
        draw(member, in: .didDisappear, animation: starting[member.identity], context), at: min(place, shown.count))
    }
    return shown
  }

  /// A transition is a modifier whose values depend on the phase, so changing the phase animates them.
  private func draw(_ member: Member, in phase: TransitionPhase, animation: Animation?, _ outer: Context) -> Member {
    var context = outer.child(.element(member.identity))
    context.transaction = Transaction(animation: animation)
    let picture = Modified { [Deferred(in: $0, size: { _ in member.frame.size }, draw: { _, _ in member.pieces })] }
    var drawn = member
    drawn.pieces = context.elements(ofNew: (member.transition ?? .opacity).apply(AnyView(picture), phase)).flatMap {
      $0.draw(at: member.site.filling(member.frame))
    }
    return drawn
  }
}
