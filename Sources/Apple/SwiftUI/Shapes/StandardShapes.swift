internal import Lamina

/// A shape whose corners tighten as it is inset.
nonisolated protocol RoundedShape: InsettableShape {
  func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path
}

nonisolated extension RoundedShape {
  public func path(in rect: CGRect) -> Path { path(in: rect, tightenedBy: 0) }
}

nonisolated public struct _InsetShape<Base: Shape>: InsettableShape {
  var base: Base
  var amount: CGFloat

  public var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set {
      base.animatableData = newValue.first
      amount = newValue.second
    }
  }

  public func inset(by more: CGFloat) -> Self { Self(base: base, amount: amount + more) }

  public func path(in rect: CGRect) -> Path {
    let inner = rect.insetBy(dx: min(amount, rect.width / 2), dy: min(amount, rect.height / 2))
    return (base as? any RoundedShape)?.path(in: inner, tightenedBy: amount) ?? base.path(in: inner)
  }
}

nonisolated public struct Rectangle: InsettableShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

nonisolated public struct Ellipse: InsettableShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

nonisolated public struct Circle: InsettableShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { Path(core: StandardShape.circle.path(in: Rect(rect))) }
  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let offered = [proposal.width, proposal.height].compactMap { $0 }
    let side = offered.min() ?? proposal.replacingUnspecifiedDimensions().width
    return CGSize(width: side, height: side)
  }
}

nonisolated public struct Capsule: InsettableShape {
  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) { self.style = style }

  public func path(in rect: CGRect) -> Path {
    Path(core: StandardShape.capsule.path(in: Rect(rect), style: style.core))
  }

  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

nonisolated public struct RoundedRectangle: RoundedShape, InsettableShape {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }

  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }

  func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path {
    let size = CGSize(width: cornerSize.width - amount, height: cornerSize.height - amount)
    guard size.width != size.height else { return Path(roundedRect: rect, cornerRadius: size.width, style: style) }
    return Path(roundedRect: rect, cornerSize: size, style: style)
  }
}

nonisolated public struct UnevenRoundedRectangle: RoundedShape, InsettableShape {
  public var cornerRadii: RectangleCornerRadii
  public var style: RoundedCornerStyle

  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    self.cornerRadii = cornerRadii
    self.style = style
  }

  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) {
    self.style = style
    cornerRadii = RectangleCornerRadii(
      topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
      topTrailing: topTrailingRadius)
  }

  public var animatableData: RectangleCornerRadii.AnimatableData {
    get { cornerRadii.animatableData }
    set { cornerRadii.animatableData = newValue }
  }

  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }

  func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path {
    var radii = cornerRadii
    radii.topLeading -= amount
    radii.bottomLeading -= amount
    radii.bottomTrailing -= amount
    radii.topTrailing -= amount
    return Path(roundedRect: rect, cornerRadii: radii, style: style)
  }
}
