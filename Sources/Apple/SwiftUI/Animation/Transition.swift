internal import Lamina
import LaminaRuntime

public enum TransitionPhase: Sendable {
  case willAppear, identity, didDisappear

  public var isIdentity: Bool { self == .identity }

  public var value: Double {
    switch self {
    case .willAppear: -1
    case .identity: 0
    case .didDisappear: 1
    }
  }
}

@MainActor @preconcurrency public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>
  @ViewBuilder @MainActor @preconcurrency func body(content: Content, phase: TransitionPhase) -> Body
}

nonisolated extension Transition {
  public func animation(_ animation: Animation?) -> AnyTransition { AnyTransition(self).animation(animation) }
  public func combined(with other: AnyTransition) -> AnyTransition { AnyTransition(self).combined(with: other) }
}

public struct AnyTransition {
  let apply: (AnyView, TransitionPhase) -> AnyView
  private(set) var insertionAnimation, removalAnimation: Animation?
  private(set) var removesAtOnce = false

  private init(_ apply: @escaping (AnyView, TransitionPhase) -> some View) { self.apply = { AnyView(apply($0, $1)) } }

  public init<Base: Transition>(_ transition: Base) {
    self.init { content, phase in
      onMainActor((transition, Base.Content(content: content), phase)) { $0.0.body(content: $0.1, phase: $0.2) }
    }
  }

  public static var identity: Self {
    var transition = Self { content, _ in content }
    transition.removesAtOnce = true
    return transition
  }

  public static var opacity: Self { Self { $0.opacity($1.isIdentity ? 1 : 0) } }
  public static var scale: Self { scale(scale: 0) }
  public static var slide: Self { asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing)) }

  public static var blurReplace: Self {
    Self { $0.blur(radius: $1.isIdentity ? 0 : 10) }
      .combined(with: scale(scale: 0.8))
      .combined(with: opacity)
  }

  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self {
    Self { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
  }

  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self {
    self.scale(scale: scale, anchor: anchor)
  }
  public static func offset(_ offset: CGSize) -> Self { Self { $0.offset($1.isIdentity ? .zero : offset) } }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { offset(CGSize(width: x, height: y)) }

  public static func move(edge: Edge) -> Self {
    Self { content, phase in
      let sign: Double = edge == .top || edge == .leading ? -1 : 1
      return content.transformed(toward: phase.isIdentity ? 0 : sign) { share, size, context in
        var shift = Point.zero
        shift[edge.axis] = share * size[edge.axis]
        if context.environment.layoutDirection == .rightToLeft { shift.x.negate() }
        return Transform3D(Transform2D(translation: shift))
      }
    }
  }

  public static func push(from edge: Edge) -> Self {
    asymmetric(insertion: move(edge: edge), removal: move(edge: edge.opposite)).combined(with: opacity)
  }

  public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> Self {
    Self { $0.modifier($1.isIdentity ? identity : active) }
  }

  public static func asymmetric(insertion: Self, removal: Self) -> Self {
    var transition = Self { content, phase in
      removal.apply(
        insertion.apply(content, phase == .willAppear ? phase : .identity), phase == .didDisappear ? phase : .identity)
    }
    transition.insertionAnimation = insertion.insertionAnimation
    transition.removalAnimation = removal.removalAnimation
    transition.removesAtOnce = removal.removesAtOnce
    return transition
  }

  public func combined(with other: Self) -> Self {
    var transition = Self { other.apply(apply($0, $1), $1) }
    transition.insertionAnimation = insertionAnimation ?? other.insertionAnimation
    transition.removalAnimation = removalAnimation ?? other.removalAnimation
    return transition
  }

  public func animation(_ animation: Animation?) -> Self {
    var transition = self
    transition.insertionAnimation = animation
    transition.removalAnimation = animation
    return transition
  }
}

enum TransitionKey: LayoutValueKey {
  static var defaultValue: AnyTransition? { nil }
}

nonisolated extension View {
  public func transition(_ transition: AnyTransition) -> some View {
    withTraits { $0[TransitionKey.self] = transition }
  }

  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}
