public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
  NSCollectionLayoutSection?

public final class UICollectionViewCompositionalLayoutConfiguration: NSObject {
  public var scrollDirection = UICollectionView.ScrollDirection.vertical
  public var interSectionSpacing: CGFloat = 0
}

open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
  private struct Environment: NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
    let contentSize, effectiveContentSize: CGSize
    let traitCollection: UITraitCollection

    var container: any NSCollectionLayoutContainer { self }
  }

  open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }
  private(set) var hasSectionsThatScrollAcross = false
  private let provider: UICollectionViewCompositionalLayoutSectionProvider

  public init(
    sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
    configuration: UICollectionViewCompositionalLayoutConfiguration
  ) {
    provider = sectionProvider
    self.configuration = configuration
    super.init()
  }

  public convenience init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
    self.init(sectionProvider: sectionProvider, configuration: .init())
  }

  public convenience init(
    section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
  ) {
    self.init(sectionProvider: { _, _ in section }, configuration: configuration)
  }

  public required init?(coder: NSCoder) { nil }

  override func arrange(in view: UICollectionView) -> CollectionArrangement {
    let direction = configuration.scrollDirection
    let safe = view.safeAreaInsets
    let sides = direction == .vertical ? UIEdgeInsets(left: safe.left, right: safe.right) : .zero
    let room = view.bounds.inset(by: view.adjustedContentInset.covering(sides)).size
    let environment = Environment(
      contentSize: view.bounds.size, effectiveContentSize: room, traitCollection: view.traitCollection)
    var places: [CollectionArrangement.Place] = []
    var end: CGFloat = 0
    for index in 0..<view.numberOfSections {
      guard let section = provider(index, environment) else { continue }
      if section.orthogonalScrollingBehavior != .none { hasSectionsThatScrollAcross = true }
      if index > 0 { end += configuration.interSectionSpacing }
      var arranger = SectionArranger(
        section: section, index: index, count: view.numberOfItems(inSection: index), room: room, direction: direction,
        measured: measured)
      let length = arranger.arrange()
      let shift = direction.turned(CGSize(width: sides.left, height: end))
      for var place in arranger.places {
        place.frame = place.frame.offsetBy(dx: shift.width, dy: shift.height)
        places.append(place)
      }
      end += length
      if let list = section.list, view.backgroundColor == .systemBackground {
        view.backgroundColor = list.shownBackground
      }
    }
    return CollectionArrangement(
      places: places, size: direction.turned(CGSize(width: direction.turned(room).width + sides.across, height: end)))
  }
}
