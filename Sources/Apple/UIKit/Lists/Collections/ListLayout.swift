import LaminaRuntime

/// What a list's section tells a cell of its look.
@MainActor struct ListRowPlace {
  var hasSeparator = false
  var startsCard = false
  var endsCard = false
  let usualContent: UIListContentConfiguration
  var usualBackground = UIBackgroundConfiguration.clear()
  var list: UICollectionLayoutListConfiguration?
}

@MainActor @preconcurrency public struct UICollectionLayoutListConfiguration {
  public enum Appearance: Sendable { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
  public enum HeaderMode: Sendable { case none, supplementary, firstItemInSection }
  public enum FooterMode: Sendable { case none, supplementary }
  public typealias SwipeActionsConfigurationProvider = (IndexPath) -> UISwipeActionsConfiguration?

  public let appearance: Appearance
  public var showsSeparators = true
  public var backgroundColor: UIColor?
  public var headerMode = HeaderMode.none
  public var footerMode = FooterMode.none
  public var leadingSwipeActionsConfigurationProvider,
    trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

  public init(appearance: Appearance) { self.appearance = appearance }

  fileprivate var isPlain: Bool { appearance == .plain || appearance == .sidebarPlain }
  fileprivate var hasCards: Bool { appearance == .insetGrouped || appearance == .sidebar }
  var shownBackground: UIColor { backgroundColor ?? (isPlain ? .systemBackground : .systemGroupedBackground) }

  func row(for key: UICollectionViewLayoutAttributes.Key, among count: Int) -> ListRowPlace {
    let first = headerMode == .firstItemInSection ? 1 : 0
    if key.kind == UICollectionView.elementKindSectionFooter { return ListRowPlace(usualContent: .groupedFooter()) }
    if key.kind != nil || key.indexPath.item < first {
      return ListRowPlace(usualContent: isPlain ? .plainHeader() : .groupedHeader())
    }
    let isLast = key.indexPath.item == count - 1
    return ListRowPlace(
      hasSeparator: showsSeparators && (isPlain || !isLast), startsCard: hasCards && key.indexPath.item == first,
      endsCard: hasCards && isLast, usualContent: .cell(),
      usualBackground: isPlain ? .listPlainCell() : .listGroupedCell(), list: self)
  }
}

extension NSCollectionLayoutSection {
  @MainActor @preconcurrency
  public static func list(
    using list: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
  ) -> Self {
    let size = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(1), heightDimension: .estimated(UIListContentView.leastRowHeight))
    let section = Self(group: .vertical(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
    let gap = list.isPlain ? 0 : Device.current.snapped(Theme.current.list.gapForCaption)
    let margin = list.hasCards ? Theme.current.list.margin.length : 0
    section.list = list
    section.contentInsets = NSDirectionalEdgeInsets(
      top: list.headerMode == .none ? gap : 0, leading: margin, bottom: list.footerMode == .none ? gap : 0,
      trailing: margin)
    if list.headerMode == .supplementary {
      section.boundarySupplementaryItems.append(
        .init(layoutSize: size, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top))
    }
    if list.footerMode == .supplementary {
      section.boundarySupplementaryItems.append(
        .init(layoutSize: size, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom))
    }
    return section
  }
}

extension UICollectionViewCompositionalLayout {
  public static func list(using list: UICollectionLayoutListConfiguration) -> UICollectionViewCompositionalLayout {
    UICollectionViewCompositionalLayout { .list(using: list, layoutEnvironment: $1) }
  }
}
