internal import Lamina
internal import LaminaLayout

public enum ScrollTransitionPhase: Sendable {
  case topLeading, identity, bottomTrailing

  public var isIdentity: Bool { self == .identity }

  public var value: Double {
    switch self {
    case .topLeading: -1
    case .identity: 0
    case .bottomTrailing: 1
    }
  }
}

public struct ScrollTransitionConfiguration: Sendable {
  /// How much of a view must show for it to count as being in view.
  public struct Threshold: Sendable {
    fileprivate let share: Double

    public static let visible = Self(share: 1)
    public static let centered = Self(share: 0.5)
    public static let hidden = Self(share: 0)

    public static func visible(_ amount: Double) -> Self { Self(share: amount.clamped(0, 1)) }
  }

  fileprivate enum Mode {
    case identity
    case animated(Animation)
    case interactive(UnitCurve)
  }

  fileprivate var mode: Mode
  fileprivate var threshold: Threshold

  public static let identity = Self(mode: .identity, threshold: .visible)
  public static let animated = animated(.default)
  public static let interactive = interactive(timingCurve: .easeInOut)

  public static func animated(_ animation: Animation = .default) -> Self {
    Self(mode: .animated(animation), threshold: .centered)
  }

  public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self {
    Self(mode: .interactive(timingCurve), threshold: .visible)
  }

  /// Only an animated transition has an animation.
  public func animation(_ animation: Animation) -> Self {
    guard case .animated = mode else { return self }
    return Self(mode: .animated(animation), threshold: threshold)
  }

  public func threshold(_ threshold: Threshold) -> Self { Self(mode: mode, threshold: threshold) }
}

nonisolated extension View {
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    drawing { content, site, context in
      let frame = content.frame(at: site)
      let axes = axis.map { [$0.core] } ?? [.horizontal, .vertical]
      let sight = Sight(of: frame, in: site.viewport.scrolled ?? frame, along: axes)
      let isInView = sight.share >= configuration.threshold.share && sight.share > 0

      func draw(in phase: ScrollTransitionPhase, in context: Context, animation: Animation?) -> Output {
        context.node.adjustment = TransactionAdjustment(pass: context.host.pass) {
          $0.animation = animation
          $0.startsTransition = animation != nil && phase == .identity
        }
        return context.draw(in: frame, at: site, content.draw(at:)) {
          transition(EmptyVisualEffect(), phase)._apply(to: $0)
        }
      }

      switch configuration.mode {
      case .animated(let animation):
        return draw(in: isInView ? .identity : sight.phase, in: context, animation: animation)
      case .interactive(let curve) where !isInView:
        // A motion that stands still part of the way blends whatever the effect's values are.
        let fresh = context.newChild("blend")
        _ = draw(in: sight.phase, in: fresh, animation: nil)
        let progress = curve.value(at: sight.share / max(configuration.threshold.share, .leastNormalMagnitude))
        return draw(in: .identity, in: fresh, animation: .held(at: progress))
      case .identity, .interactive:
        return draw(in: .identity, in: context, animation: nil)
      }
    }
  }
}

/// How much of a view a scroll view shows, and beyond which edge the rest lies.
private struct Sight {
  private(set) var share = 1.0
  private(set) var phase = ScrollTransitionPhase.identity

  /// Frames are not on whole pixels, so one that is in view may reach out by a little.
  private static let tolerance = 0.01

  init(of frame: Rect, in visible: Rect, along axes: [LayoutAxis]) {
    for axis in axes where frame.size[axis] > 0 {
      let before = visible.origin[axis] - frame.origin[axis]
      let after = frame.size[axis] - before - visible.size[axis]
      // A view that is larger than the scroll view is in view when it fills it.
      let hidden = min(max(before, after), -min(before, after))
      let shown = 1 - hidden / min(frame.size[axis], visible.size[axis])
      guard hidden > Self.tolerance, shown < share else { continue }
      share = max(shown, 0)
      phase = before > after ? .topLeading : .bottomTrailing
    }
  }
}
