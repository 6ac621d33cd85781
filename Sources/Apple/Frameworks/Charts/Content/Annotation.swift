import SwiftUI

public struct AnnotationPosition: Hashable, Sendable {
  /// Each is -1 before the mark, 0 over it and 1 after it. Nil leaves it to the kind of mark.
  let side: SIMD2<Int>?

  public static let automatic = Self(side: nil)
  public static let overlay = Self(side: [0, 0])
  public static let top = Self(side: [0, -1])
  public static let bottom = Self(side: [0, 1])
  public static let leading = Self(side: [-1, 0])
  public static let trailing = Self(side: [1, 0])
  public static let topLeading = Self(side: [-1, -1])
  public static let topTrailing = Self(side: [1, -1])
  public static let bottomLeading = Self(side: [-1, 1])
  public static let bottomTrailing = Self(side: [1, 1])
}

public struct AnnotationContext { public let targetSize: CGSize }

public struct AnnotationOverflowResolution: Sendable {
  public enum Boundary: Sendable { case automatic, plot, chart }

  public struct Strategy: Sendable {
    let fits: Bool

    public static let automatic = Self(fits: false)
    public static let disabled = Self(fits: false)
    public static let fit = Self(fits: true)

    public static func fit(to boundary: Boundary) -> Self {
      if boundary == .chart {
        _unsupported("annotations that fit the whole chart", instead: "they are moved into the plot")
      }
      return .fit
    }

    public static var padScale: Self {
      _unsupported("the padding of a chart's scale for annotations", instead: "they are moved into the plot")
      return .fit
    }
  }

  let x, y: Strategy

  public init(x: Strategy = .automatic, y: Strategy = .automatic) {
    self.x = x
    self.y = y
  }

  public static let automatic = Self()
}

struct MarkAnnotation {
  let position: AnnotationPosition
  let alignment: Alignment
  let spacing: CGFloat
  let overflow: AnnotationOverflowResolution
  let content: @MainActor (AnnotationContext) -> AnyView
}

extension ChartContent {
  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic,
    @ViewBuilder content: @escaping (AnnotationContext) -> some View
  ) -> some ChartContent {
    let annotation = MarkAnnotation(
      position: position, alignment: alignment, spacing: spacing ?? Metrics.annotationGap, overflow: overflowResolution
    ) { AnyView(content($0)) }
    return changingLook { $0.annotations.append(annotation) }
  }

  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
  ) -> some ChartContent {
    let view = content()
    return annotation(
      position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution
    ) { _ in view }
  }
}

/// Fills the plot, and puts its one view beside a mark.
struct AnnotationLayout: Layout {
  let target: CGRect
  let side: SIMD2<Int>
  let alignment: Alignment
  let spacing: CGFloat
  let overflow: AnnotationOverflowResolution

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    for view in subviews {
      let ideal = view.sizeThatFits(.unspecified)
      // A shape over a mark covers it, and a text keeps its own size.
      let offer =
        side == .zero
        ? ProposedViewSize(width: max(target.width, ideal.width), height: max(target.height, ideal.height))
        : .unspecified
      let size = view.sizeThatFits(offer)
      let across: CGFloat = alignment.horizontal == .leading ? 0 : alignment.horizontal == .trailing ? 1 : 0.5
      let down: CGFloat = alignment.vertical == .top ? 0 : alignment.vertical == .bottom ? 1 : 0.5
      var x = start(of: size.width, beside: target.minX...target.maxX, side: side.x, share: across)
      var y = start(of: size.height, beside: target.minY...target.maxY, side: side.y, share: down)
      if overflow.x.fits { x = max(min(x, bounds.width - size.width), 0) }
      if overflow.y.fits { y = max(min(y, bounds.height - size.height), 0) }
      view.place(at: CGPoint(x: bounds.minX + x, y: bounds.minY + y), proposal: offer)
    }
  }

  private func start(of length: CGFloat, beside mark: ClosedRange<CGFloat>, side: Int, share: CGFloat) -> CGFloat {
    if side < 0 { return mark.lowerBound - spacing - length }
    if side > 0 { return mark.upperBound + spacing }
    return mark.lowerBound + (mark.upperBound - mark.lowerBound - length) * share
  }
}
