internal import Lamina
internal import LaminaLayout

public enum Edge: Int8, CaseIterable, Sendable {
  case top, leading, bottom, trailing

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) { self.rawValue = rawValue }
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    public static let top = Self(Edge.top)
    public static let leading = Self(Edge.leading)
    public static let bottom = Self(Edge.bottom)
    public static let trailing = Self(Edge.trailing)
    public static let horizontal: Self = [leading, trailing]
    public static let vertical: Self = [top, bottom]
    public static let all: Self = [horizontal, vertical]

    /// The same edges of the screen, where leading is always left.
    func onScreen(in environment: EnvironmentValues) -> Self {
      let isOneSide = contains(.leading) != contains(.trailing)
      return isOneSide && environment.layoutDirection == .rightToLeft ? symmetricDifference(.horizontal) : self
    }
  }

  var axis: LayoutAxis { self == .top || self == .bottom ? .vertical : .horizontal }

  var opposite: Edge {
    switch self {
    case .top: .bottom
    case .leading: .trailing
    case .bottom: .top
    case .trailing: .leading
    }
  }
}

public enum VerticalEdge: Int8, CaseIterable, Sendable {
  case top, bottom

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) { self.rawValue = rawValue }
    public init(_ edge: VerticalEdge) { rawValue = 1 << edge.rawValue }

    public static let top = Self(VerticalEdge.top)
    public static let bottom = Self(VerticalEdge.bottom)
    public static let all: Self = [top, bottom]
  }
}

public enum HorizontalEdge: Int8, CaseIterable, Sendable { case leading, trailing }

public struct EdgeInsets: Equatable, Sendable {
  public var top, leading, bottom, trailing: CGFloat

  public init() { self.init(.all, 0) }

  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  public init(_ insets: NSDirectionalEdgeInsets) {
    self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
  }

  init(_ edges: Edge.Set, _ length: CGFloat) {
    func inset(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length : 0 }
    self.init(top: inset(.top), leading: inset(.leading), bottom: inset(.bottom), trailing: inset(.trailing))
  }

  init(onScreen insets: Insets, in environment: EnvironmentValues) {
    self.init(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
    if environment.layoutDirection == .rightToLeft { swap(&leading, &trailing) }
  }

  subscript(edge: Edge) -> CGFloat {
    switch edge {
    case .top: top
    case .leading: leading
    case .bottom: bottom
    case .trailing: trailing
    }
  }

  func onScreen(in environment: EnvironmentValues) -> Insets {
    var insets = Insets(top: top, right: trailing, bottom: bottom, left: leading)
    if environment.layoutDirection == .rightToLeft { swap(&insets.left, &insets.right) }
    return insets
  }
}
