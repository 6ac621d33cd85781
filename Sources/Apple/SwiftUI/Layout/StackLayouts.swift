internal import Lamina
internal import LaminaLayout

/// A `Layout` that is one of the engine's own.
protocol BuiltInLayout {
  var arranger: any Arranger { get }
}

extension BuiltInLayout {
  public func sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout ()) -> CGSize {
    CGSize(arranger.size(of: subviews.map(\.element), for: proposal.core))
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout ()) {
    for (subview, place) in zip(
      subviews, arranger.places(of: subviews.map(\.element), in: Size(bounds.size), for: proposal.core))
    {
      subview.chosen.value = Place(origin: place.origin + Point(bounds.origin), proposal: place.proposal)
    }
  }
}

public struct HStackLayout: Layout, BuiltInLayout, Sendable {
  public typealias Cache = Void
  public var alignment: VerticalAlignment
  public var spacing: CGFloat?

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(.horizontal) }
  var arranger: any Arranger { StackArranger(aligning: alignment.guide, spacing: spacing.map { Double($0) }) }
}

public struct VStackLayout: Layout, BuiltInLayout, Sendable {
  public typealias Cache = Void
  public var alignment: HorizontalAlignment
  public var spacing: CGFloat?

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(.vertical) }
  var arranger: any Arranger { StackArranger(aligning: alignment.guide, spacing: spacing.map { Double($0) }) }
}

public struct ZStackLayout: Layout, BuiltInLayout, Sendable {
  public typealias Cache = Void
  public var alignment: Alignment

  public init(alignment: Alignment = .center) { self.alignment = alignment }

  var arranger: any Arranger { OverlapArranger(aligning: alignment.guides) }
}

public struct GridLayout: Layout, BuiltInLayout, Sendable {
  public typealias Cache = Void
  public var alignment: Alignment
  public var horizontalSpacing, verticalSpacing: CGFloat?

  public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  var arranger: any Arranger {
    GridArranger(
      alignment: alignment,
      gaps: Size(width: horizontalSpacing ?? Spacing.usualGap, height: verticalSpacing ?? Spacing.usualGap))
  }
}
