internal import Lamina

/// A shape made from another, by amounts that animate.
nonisolated public struct _DerivedShape<Base: Shape>: Shape {
  fileprivate var base: Base
  fileprivate var amounts: [Double] = []
  fileprivate var keepsSize = false
  /// How far the base is inset.
  fileprivate var margin: CGFloat = 0
  fileprivate let derive: @Sendable (_ base: any Shape, [Double], CGRect) -> Path

  public var animatableData: AnimatablePair<Base.AnimatableData, _Numbers> {
    get { AnimatablePair(base.animatableData, _Numbers(values: amounts)) }
    set { (base.animatableData, amounts) = (newValue.first, amounts.indices.map { newValue.second[$0] }) }
  }

  public func path(in rect: CGRect) -> Path {
    guard margin != 0, let insettable = base as? any InsettableShape else { return derive(base, amounts, rect) }
    return derive(insettable.inset(by: margin), amounts, rect)
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    keepsSize ? base.sizeThatFits(proposal) : proposal.replacingUnspecifiedDimensions()
  }
}

nonisolated extension _DerivedShape: InsettableShape where Base: InsettableShape {
  public func inset(by amount: CGFloat) -> Self {
    var shape = self
    shape.margin += amount
    return shape
  }
}

public typealias OffsetShape = _DerivedShape
public typealias ScaledShape = _DerivedShape
public typealias RotatedShape = _DerivedShape
public typealias TransformedShape = _DerivedShape

nonisolated extension Shape {
  public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
    _DerivedShape(base: self, amounts: [start, end], keepsSize: true) {
      $0.path(in: $2).trimmedPath(from: $1[0], to: $1[1])
    }
  }

  public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

  public func stroke(style: StrokeStyle) -> some Shape {
    _DerivedShape(base: self, amounts: [style.lineWidth, style.dashPhase], keepsSize: true) { base, amounts, rect in
      var style = style
      style.lineWidth = amounts[0]
      style.dashPhase = amounts[1]
      return base.path(in: rect).strokedPath(style)
    }
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> OffsetShape<Self> {
    _DerivedShape(base: self, amounts: [x, y]) { $0.path(in: $2).offsetBy(dx: $1[0], dy: $1[1]) }
  }

  public func offset(_ offset: CGSize) -> OffsetShape<Self> { self.offset(x: offset.width, y: offset.height) }
  public func offset(_ offset: CGPoint) -> OffsetShape<Self> { self.offset(x: offset.x, y: offset.y) }
  public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> ScaledShape<Self> {
    self.scale(x: scale, y: scale, anchor: anchor)
  }

  public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> ScaledShape<Self> {
    transformed(about: anchor, by: [x, y]) { Transform2D(scaleX: $0[0], y: $0[1]) }
  }

  public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> RotatedShape<Self> {
    transformed(about: anchor, by: [angle.radians]) { Transform2D(rotationAngle: $0[0]) }
  }

  public func transform(_ transform: CGAffineTransform) -> TransformedShape<Self> {
    transformed(about: .zero, by: []) { _ in transform.core }
  }
  public func size(_ size: CGSize) -> some Shape { self.size(width: size.width, height: size.height) }

  public func size(width: CGFloat, height: CGFloat) -> some Shape {
    _DerivedShape(base: self, amounts: [width, height]) {
      $0.path(in: CGRect(origin: $2.origin, size: CGSize(width: $1[0], height: $1[1])))
    }
  }

  public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.union($1, eoFill: eoFill) }
  }
  public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.intersection($1, eoFill: eoFill) }
  }
  public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.subtracting($1, eoFill: eoFill) }
  }

  public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.symmetricDifference($1, eoFill: eoFill) }
  }

  private func combined(with other: some Shape, _ combine: @escaping @Sendable (Path, Path) -> Path) -> some Shape {
    _DerivedShape(base: self, keepsSize: true) { combine($0.path(in: $2), other.path(in: $2)) }
  }

  private func transformed(
    about anchor: UnitPoint, by amounts: [Double], _ make: @escaping @Sendable ([Double]) -> Transform2D
  ) -> _DerivedShape<Self> {
    _DerivedShape(base: self, amounts: anchor.numbers + amounts) { base, amounts, rect in
      let transform = make(Array(amounts.dropFirst(2))).about(Rect(rect).point(x: amounts[0], y: amounts[1]))
      return base.path(in: rect).applying(CGAffineTransform(transform))
    }
  }
}
