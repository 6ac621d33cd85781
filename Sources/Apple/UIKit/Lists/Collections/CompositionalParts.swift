import LaminaRuntime

public struct NSCollectionLayoutDimension: Sendable {
  enum Kind { case fractionalWidth, fractionalHeight, absolute, estimated }

  let kind: Kind
  public let dimension: CGFloat

  public static func fractionalWidth(_ share: CGFloat) -> Self { Self(kind: .fractionalWidth, dimension: share) }
  public static func fractionalHeight(_ share: CGFloat) -> Self { Self(kind: .fractionalHeight, dimension: share) }
  public static func absolute(_ length: CGFloat) -> Self { Self(kind: .absolute, dimension: length) }
  public static func estimated(_ length: CGFloat) -> Self { Self(kind: .estimated, dimension: length) }

  public var isEstimated: Bool { kind == .estimated }

  func length(in room: CGSize) -> CGFloat {
    dimension * (kind == .fractionalWidth ? room.width : kind == .fractionalHeight ? room.height : 1)
  }
}

public struct NSCollectionLayoutSize: Sendable {
  public let widthDimension, heightDimension: NSCollectionLayoutDimension

  public init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension) {
    self.widthDimension = widthDimension
    self.heightDimension = heightDimension
  }

  var estimatedAxes: Set<NSLayoutConstraint.Axis> {
    Set(widthDimension.isEstimated ? [.horizontal] : []).union(heightDimension.isEstimated ? [.vertical] : [])
  }

  func size(in room: CGSize) -> CGSize {
    CGSize(width: widthDimension.length(in: room), height: heightDimension.length(in: room))
  }
}

public struct NSCollectionLayoutSpacing: Sendable {
  public let spacing: CGFloat
  public let isFlexible: Bool

  public static func fixed(_ spacing: CGFloat) -> Self { Self(spacing: spacing, isFlexible: false) }
  public static func flexible(_ spacing: CGFloat) -> Self { Self(spacing: spacing, isFlexible: true) }
}

public struct NSCollectionLayoutEdgeSpacing: Sendable {
  let insets: UIEdgeInsets

  public init(
    leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
    bottom: NSCollectionLayoutSpacing?
  ) {
    if [leading, top, trailing, bottom].contains(where: { $0?.isFlexible == true }) {
      unsupported("flexible spacing at the edges of a collection's item", instead: "it is the least that it can be")
    }
    insets = UIEdgeInsets(
      top: top?.spacing ?? 0, left: leading?.spacing ?? 0, bottom: bottom?.spacing ?? 0, right: trailing?.spacing ?? 0)
  }
}

public class NSCollectionLayoutItem: NSObject {
  public let layoutSize: NSCollectionLayoutSize
  public var contentInsets = NSDirectionalEdgeInsets.zero
  public var edgeSpacing: NSCollectionLayoutEdgeSpacing?

  public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }
}

public final class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  public private(set) var subitems: [NSCollectionLayoutItem] = []
  public var interItemSpacing: NSCollectionLayoutSpacing?
  private(set) var direction = UICollectionView.ScrollDirection.vertical
  /// Nil repeats its items as long as they fit.
  private(set) var count: Int?
  /// Whether they share its length equally, whatever their own sizes.
  private(set) var isShared = false

  private convenience init(
    _ direction: UICollectionView.ScrollDirection, _ size: NSCollectionLayoutSize, _ items: [NSCollectionLayoutItem],
    count: Int? = nil, isShared: Bool = false
  ) {
    self.init(layoutSize: size)
    self.direction = direction
    self.count = count
    self.isShared = isShared
    subitems = items
  }

  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
    Self(.horizontal, layoutSize, subitems)
  }

  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self
  {
    Self(.horizontal, layoutSize, [subitem], count: count, isShared: true)
  }

  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(.horizontal, layoutSize, [repeatingSubitem], count: count)
  }

  public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
    Self(.vertical, layoutSize, subitems)
  }

  public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self {
    Self(.vertical, layoutSize, [subitem], count: count, isShared: true)
  }

  public static func vertical(layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int)
    -> Self
  {
    Self(.vertical, layoutSize, [repeatingSubitem], count: count)
  }
}

public enum NSRectAlignment: Sendable {
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

public final class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
  public let elementKind: String
  public let alignment: NSRectAlignment
  public let offset: CGPoint
  public var zIndex = 1

  public var pinToVisibleBounds = false {
    didSet { if pinToVisibleBounds { unsupported("pinned headers in a collection", instead: "they scroll away") } }
  }

  public init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint = .zero
  ) {
    self.elementKind = elementKind
    self.alignment = alignment
    offset = absoluteOffset
    super.init(layoutSize: layoutSize)
  }
}

public final class NSCollectionLayoutDecorationItem: NSObject {
  public let elementKind: String
  public var contentInsets = NSDirectionalEdgeInsets.zero

  private init(kind: String) { elementKind = kind }

  public static func background(elementKind: String) -> Self { Self(kind: elementKind) }
}

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Sendable {
  case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

public final class NSCollectionLayoutSection: NSObject {
  let group: NSCollectionLayoutGroup
  var list: UICollectionLayoutListConfiguration?
  public var contentInsets = NSDirectionalEdgeInsets.zero
  public var interGroupSpacing: CGFloat = 0
  public var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none
  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  public var decorationItems: [NSCollectionLayoutDecorationItem] = []
  public var supplementariesFollowContentInsets = true

  public init(group: NSCollectionLayoutGroup) { self.group = group }
}

@MainActor @preconcurrency public protocol NSCollectionLayoutContainer {
  var contentSize: CGSize { get }
  var effectiveContentSize: CGSize { get }
}

@MainActor @preconcurrency public protocol NSCollectionLayoutEnvironment {
  var container: any NSCollectionLayoutContainer { get }
  var traitCollection: UITraitCollection { get }
}
