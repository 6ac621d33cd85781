/// Something that wants a touch for itself, such as a button, a gesture or a scroll view. It lasts for one `Contest`.
package final class Recognizer {
  package enum Verdict { case undecided, claims, fails }

  /// Within a rank, the innermost view's comes first.
  package enum Rank: Comparable {
    /// Among these the outermost comes first.
    case high
    case usual
    /// It only listens, and takes the touch from no other.
    case passive
  }

  /// It hears of the touch until it claims or fails.
  let judge: (Touch) -> Verdict
  /// Once it has won, it hears of the touch up to its end, starting with the moment at which it won.
  let follow: (Touch) -> Void
  /// It hears that it has failed or lost.
  package var cancel: () -> Void = {}
  /// How long after the touch began it has to be asked again.
  package var deadlines: () -> [Double] = { [] }

  package var rank = Rank.usual
  /// Whether it lets those that come before it decide first.
  package var isPatient = true
  /// Whether those that come after it let it decide first.
  package var isAwaited: (Touch) -> Bool = { _ in true }
  /// Whether it cannot win before another has failed, whatever their order.
  package var needsFailure: (Recognizer) -> Bool = { _ in false }
  /// Whether both can have the touch. It is enough that one of two says so.
  package var goesWith: (Recognizer) -> Bool = { _ in false }
  /// By this, others tell what it is.
  package weak var owner: AnyObject?

  package init(judge: @escaping (Touch) -> Verdict, follow: @escaping (Touch) -> Void) {
    self.judge = judge
    self.follow = follow
  }

  /// One that wants no touch.
  package static var failing: Recognizer { Recognizer(judge: { _ in .fails }, follow: { _ in }) }
}
