nonisolated public struct AnyShape: Shape {
  private var base: any Shape

  public init(_ shape: some Shape) { base = shape }

  /// It moves between shapes of one type, and jumps to a shape of another.
  public var animatableData: _AnyShapeData {
    get { base.erasedData }
    set { base.erasedData = newValue }
  }

  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

/// The animatable data of a shape of any type.
public struct _AnyShapeData: VectorArithmetic {
  fileprivate enum Kind {
    case zero
    case vector(any VectorArithmetic, shape: ObjectIdentifier)
    /// What comes of shapes of two types. They are infinitely far apart, so nothing animates between them.
    case mismatch
  }

  fileprivate var kind: Kind

  public static var zero: Self { Self(kind: .zero) }

  public static func + (first: Self, second: Self) -> Self {
    switch (first.kind, second.kind) {
    case (_, .zero): return first
    case (.zero, _): return second
    case (.vector(let first, let shape), .vector(let second, let other)) where shape == other:
      return Self(kind: .vector(first.adding(erased: second), shape: shape))
    default: return Self(kind: .mismatch)
    }
  }

  public static func - (first: Self, second: Self) -> Self { first + second.scaled(by: -1) }

  public static func == (first: Self, second: Self) -> Bool {
    switch (first.kind, second.kind) {
    case (.mismatch, .mismatch): true
    case (.vector(let first, let shape), .vector(let second, let other)): shape == other && isSame(first, second)
    default: first.magnitudeSquared == 0 && second.magnitudeSquared == 0
    }
  }

  public var magnitudeSquared: Double {
    switch kind {
    case .zero: 0
    case .vector(let vector, _): vector.magnitudeSquared
    case .mismatch: .infinity
    }
  }

  public mutating func scale(by factor: Double) {
    guard case .vector(let vector, let shape) = kind else { return }
    kind = .vector(vector.scaled(by: factor), shape: shape)
  }
}

nonisolated extension Shape {
  fileprivate var erasedData: _AnyShapeData {
    get { _AnyShapeData(kind: .vector(animatableData, shape: ObjectIdentifier(Self.self))) }
    set {
      guard case .vector(let data as AnimatableData, ObjectIdentifier(Self.self)) = newValue.kind else { return }
      animatableData = data
    }
  }
}
