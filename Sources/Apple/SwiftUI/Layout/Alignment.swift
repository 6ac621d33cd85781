internal import LaminaLayout

public protocol AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

public struct HorizontalAlignment: Equatable, Sendable {
  let guide: Guide

  public init(_ id: any AlignmentID.Type) { guide = Guide(.horizontal, fraction: 0, name: .custom(id)) }
  init(guide: Guide) { self.guide = guide }
  private init(fraction: Double) { guide = Guide(.horizontal, fraction: fraction) }

  public static let leading = Self(fraction: 0)
  public static let center = Self(fraction: 0.5)
  public static let trailing = Self(fraction: 1)
}

public struct VerticalAlignment: Equatable, Sendable {
  let guide: Guide

  public init(_ id: any AlignmentID.Type) { self.init(fraction: 0, name: .custom(id)) }
  init(guide: Guide) { self.guide = guide }

  private init(fraction: Double, name: Guide.Name = .fraction) {
    guide = Guide(.vertical, fraction: fraction, name: name)
  }

  public static let top = Self(fraction: 0)
  public static let center = Self(fraction: 0.5)
  public static let bottom = Self(fraction: 1)
  public static let firstTextBaseline = Self(fraction: 1, name: .firstBaseline)
  public static let lastTextBaseline = Self(fraction: 1, name: .lastBaseline)
}

public struct Alignment: Equatable, Sendable {
  public var horizontal: HorizontalAlignment
  public var vertical: VerticalAlignment

  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  private init(_ horizontal: HorizontalAlignment, _ vertical: VerticalAlignment) {
    self.init(horizontal: horizontal, vertical: vertical)
  }

  public static let topLeading = Self(.leading, .top)
  public static let top = Self(.center, .top)
  public static let topTrailing = Self(.trailing, .top)
  public static let leading = Self(.leading, .center)
  public static let center = Self(.center, .center)
  public static let trailing = Self(.trailing, .center)
  public static let bottomLeading = Self(.leading, .bottom)
  public static let bottom = Self(.center, .bottom)
  public static let bottomTrailing = Self(.trailing, .bottom)
  public static let leadingFirstTextBaseline = Self(.leading, .firstTextBaseline)
  public static let centerFirstTextBaseline = Self(.center, .firstTextBaseline)
  public static let trailingFirstTextBaseline = Self(.trailing, .firstTextBaseline)
  public static let leadingLastTextBaseline = Self(.leading, .lastTextBaseline)
  public static let centerLastTextBaseline = Self(.center, .lastTextBaseline)
  public static let trailingLastTextBaseline = Self(.trailing, .lastTextBaseline)

  var guides: Guides { Guides(horizontal: horizontal.guide, vertical: vertical.guide) }
}

public struct ViewDimensions {
  private let element: Element
  private let proposal: Proposal

  init(of element: Element, for proposal: Proposal) {
    self.element = element
    self.proposal = proposal
  }

  public var width: CGFloat { element.size(proposal).width }
  public var height: CGFloat { element.size(proposal).height }

  public subscript(alignment: HorizontalAlignment) -> CGFloat { element.position(of: alignment.guide, for: proposal) }
  public subscript(alignment: VerticalAlignment) -> CGFloat { element.position(of: alignment.guide, for: proposal) }
  public subscript(explicit alignment: HorizontalAlignment) -> CGFloat? { explicit(alignment.guide) }
  public subscript(explicit alignment: VerticalAlignment) -> CGFloat? { explicit(alignment.guide) }

  private func explicit(_ guide: Guide) -> CGFloat? {
    element.explicitPosition(of: guide, for: proposal).map { CGFloat($0) }
  }
}

/// An element with one guide of its own.
private final class Guided: Wrapper, @unchecked Sendable {
  private let guide: Guide
  private let compute: (ViewDimensions) -> CGFloat

  init(_ content: Element, in context: Context, guide: Guide, compute: @escaping (ViewDimensions) -> CGFloat) {
    self.guide = guide
    self.compute = compute
    super.init(content, in: context)
    hasGuides = true
  }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guard guide == self.guide else { return content.explicitPosition(of: guide, for: proposal) }
    return Double(reading { compute(ViewDimensions(of: content, for: proposal)) })
  }
}

nonisolated extension View {
  public func alignmentGuide(_ alignment: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    eachElement { Guided($0, in: $1, guide: alignment.guide, compute: computeValue) }
  }

  public func alignmentGuide(_ alignment: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    eachElement { Guided($0, in: $1, guide: alignment.guide, compute: computeValue) }
  }
}
