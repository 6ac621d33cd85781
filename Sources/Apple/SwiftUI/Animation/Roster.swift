internal import Lamina
import LaminaRuntime
import LaminaTime

/// A container's children from pass to pass. It runs the transitions of those that come and go.
final class Roster {
  struct Member {
    fileprivate let element: Element
    fileprivate let site: Site
    fileprivate let frame: Rect
    fileprivate var output: Output
    /// False for a row that was there all along, and has only now been made.
    var mayArrive = true

    init(_ element: Element, at site: Site, output: Output) {
      self.element = element
      self.site = site
      self.output = output
      frame = element.frame(at: site)
    }

    fileprivate var identity: Int { element.identity }
    fileprivate var transition: AnyTransition? { element.traits[TransitionKey.self] }
    fileprivate var zIndex: Double { element.traits[ZIndexKey.self] }
  }

  /// One that has left the tree, as it last looked.
  private struct Leaver {
    let member: Member
    let place: Int
    let end: Double
  }

  private var members: [Member] = []
  /// Those that came in with an animation, and so are drawn through their transition.
  private var arrived: Set<Int> = []
  private var leaving: [Leaver] = []
  private let firstPass: Int

  fileprivate init(firstPass: Int) { self.firstPass = firstPass }

  func output(of current: [Member], in context: Context) -> Output {
    var starting: [Int: Animation] = [:]
    if context.host.pass != firstPass, !members.elementsEqual(current, by: { $0.identity == $1.identity }) {
      starting = startTransitions(to: current, in: context)
    }
    members = current

    var shown = current
    for index in shown.indices where arrived.contains(shown[index].identity) {
      shown[index] = draw(shown[index], in: .identity, animation: starting[shown[index].identity], context)
    }
    if !leaving.isEmpty {
      let now = context.movingTime()
      leaving.removeAll { $0.end <= now + PictureClock.tolerance }
    }
    for leaver in leaving {
      let member = draw(leaver.member, in: .didDisappear, animation: starting[leaver.member.identity], context)
      shown.insert(member, at: min(leaver.place, shown.count))
    }
    return Self.stacked(shown)
  }

  private static func stacked(_ members: [Member]) -> Output {
    let inOrder = members.reduce(into: Output()) { $0 += $1.output }
    guard members.count > 1, members.contains(where: { $0.zIndex != 0 }) else { return inOrder }
    var output = members.sorted { $0.zIndex < $1.zIndex }.reduce(into: Output()) { $0 += $1.output }
    output.preferences = inOrder.preferences
    return output
  }

  /// Returns the animations, by the identities of those that come or go with one.
  private func startTransitions(to current: [Member], in context: Context) -> [Int: Animation] {
    let before = Set(members.map(\.identity))
    let after = Set(current.map(\.identity))
    var starting: [Int: Animation] = [:]
    arrived.formIntersection(after)

    for member in current where member.mayArrive && !before.contains(member.identity) {
      guard let animation = member.transition?.insertionAnimation ?? member.element.home.transaction.animation
      else { continue }
      _ = draw(member, in: .willAppear, animation: nil, context)
      starting[member.identity] = animation
      arrived.insert(member.identity)
    }

    for (place, var member) in members.enumerated() where !after.contains(member.identity) {
      guard member.transition?.removesAtOnce != true,
        let animation = member.transition?.removalAnimation ?? member.element.home.transaction.animation
      else { continue }
      // It has not disappeared yet, but it has nothing more to say, and cannot be touched.
      member.output = Output(pieces: member.output.pieces, preferences: member.output.preferences.only(Appearance.self))
      _ = draw(member, in: .identity, animation: nil, context)
      starting[member.identity] = animation
      leaving.append(Leaver(member: member, place: place, end: context.device.clock.now + animation.duration))
      context.askForPass(after: animation.duration)
    }
    return starting
  }

  /// A transition is a modifier whose values depend on the phase, so changing the phase animates them.
  private func draw(_ member: Member, in phase: TransitionPhase, animation: Animation?, _ outer: Context) -> Member {
    let context = outer.child("transitions").child(for: member.element)
    context.node.adjustment = TransactionAdjustment(pass: context.host.pass) {
      $0.animation = animation
      $0.startsTransition = true
    }
    var drawn = member
    drawn.output = context.draw(in: member.frame, at: member.site) { _ in
      member.output
    } dressed: {
      (member.transition ?? .opacity).apply($0, phase)
    }
    return drawn
  }
}

extension Context {
  var roster: Roster { stored { Roster(firstPass: host.pass) } }

  /// `onDisappear` would otherwise wait for the next picture.
  fileprivate func askForPass(after delay: Double) {
    guard delay.isFinite else { return }
    device.clock.after(delay, recurs: true) { [weak node] in
      if let node, !node.isRemoved { node.noteChange(Transaction()) }
    }
  }
}

private enum ZIndexKey: LayoutValueKey {
  static let defaultValue = 0.0
}

nonisolated extension View {
  public func zIndex(_ index: Double) -> some View { withTraits { $0[ZIndexKey.self] = index } }
}
