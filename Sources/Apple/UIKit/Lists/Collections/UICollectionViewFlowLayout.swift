import LaminaRuntime

open class UICollectionViewFlowLayout: UICollectionViewLayout {
  public enum SectionInsetReference: Sendable { case fromContentInset, fromSafeArea, fromLayoutMargins }

  nonisolated public static let automaticSize = CGSize(
    width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

  open var scrollDirection = UICollectionView.ScrollDirection.vertical { didSet { invalidateLayout() } }
  open var itemSize = CGSize(width: 50, height: 50) { didSet { invalidateLayout() } }
  open var estimatedItemSize = CGSize.zero { didSet { invalidateLayout() } }
  open var minimumLineSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
  open var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
  open var sectionInset = UIEdgeInsets.zero { didSet { invalidateLayout() } }
  open var sectionInsetReference = SectionInsetReference.fromContentInset { didSet { invalidateLayout() } }
  open var headerReferenceSize = CGSize.zero { didSet { invalidateLayout() } }
  open var footerReferenceSize = CGSize.zero { didSet { invalidateLayout() } }

  open var sectionHeadersPinToVisibleBounds = false {
    didSet {
      if sectionHeadersPinToVisibleBounds { unsupported("pinned headers in a collection", instead: "they scroll away") }
    }
  }

  var usualItemSize: CGSize {
    estimatedItemSize == .zero || estimatedItemSize == Self.automaticSize ? itemSize : estimatedItemSize
  }

  override func arrange(in view: UICollectionView) -> CollectionArrangement {
    let width =
      scrollDirection.turned(view.bounds.size).width - scrollDirection.turned(view.adjustedContentInset).across
    var flow = Flow(width: max(width, 0))
    for section in 0..<view.numberOfSections { add(section, of: view, to: &flow) }
    for index in flow.places.indices { flow.places[index].frame = scrollDirection.turned(flow.places[index].frame) }
    return CollectionArrangement(
      places: flow.places, size: scrollDirection.turned(CGSize(width: flow.width, height: flow.end)))
  }

  private func add(_ section: Int, of view: UICollectionView, to flow: inout Flow) {
    let delegate = view.anyDelegate as? any UICollectionViewDelegateFlowLayout
    let header =
      delegate?.collectionView(view, layout: self, referenceSizeForHeaderInSection: section) ?? headerReferenceSize
    let footer =
      delegate?.collectionView(view, layout: self, referenceSizeForFooterInSection: section) ?? footerReferenceSize
    let items = (0..<view.numberOfItems(inSection: section)).map { item in
      let key = UICollectionViewLayoutAttributes.Key(indexPath: IndexPath(item: item, section: section))
      let size =
        measured[key] ?? delegate?.collectionView(view, layout: self, sizeForItemAt: key.indexPath) ?? usualItemSize
      return CollectionArrangement.Place(
        key: key, frame: CGRect(origin: .zero, size: scrollDirection.turned(size)),
        estimatedAxes: estimatedItemSize == .zero ? [] : [.horizontal, .vertical])
    }
    var insets = scrollDirection.turned(
      delegate?.collectionView(view, layout: self, insetForSectionAt: section) ?? sectionInset)
    if sectionInsetReference != .fromContentInset, scrollDirection == .vertical {
      let outer = sectionInsetReference == .fromSafeArea ? view.safeAreaInsets : view.layoutMargins
      insets = insets.adding(UIEdgeInsets(left: outer.left, right: outer.right))
    }
    flow.addCaption(
      UICollectionView.elementKindSectionHeader, of: section, height: scrollDirection.turned(header).height)
    flow.add(
      items, within: insets,
      gap: delegate?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: section)
        ?? minimumInteritemSpacing,
      lineGap: delegate?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section)
        ?? minimumLineSpacing)
    flow.addCaption(
      UICollectionView.elementKindSectionFooter, of: section, height: scrollDirection.turned(footer).height)
  }
}

/// Lines of items, one below the other.
private struct Flow {
  typealias Place = CollectionArrangement.Place

  let width: CGFloat
  var places: [Place] = []
  var end: CGFloat = 0

  /// Programs work out widths that fill a line but for rounding.
  private static let tolerance = 1e-4

  mutating func addCaption(_ kind: String, of section: Int, height: CGFloat) {
    guard height > 0 else { return }
    let key = UICollectionViewLayoutAttributes.Key(indexPath: IndexPath(item: 0, section: section), kind: kind)
    places.append(Place(key: key, frame: CGRect(x: 0, y: end, width: width, height: height)))
    end += height
  }

  mutating func add(_ items: [Place], within insets: UIEdgeInsets, gap: CGFloat, lineGap: CGFloat) {
    let room = width - insets.across
    let isEven = items.allSatisfy { $0.frame.size == items[0].frame.size && $0.estimatedAxes.isEmpty }
    var rest = items[...]
    end += insets.top
    while let first = rest.first {
      var taken = -gap
      let count = rest.prefix { item in
        taken += gap + item.frame.width
        return taken <= room + Self.tolerance
      }.count
      let line = rest.prefix(max(count, 1))
      rest = rest.dropFirst(line.count)
      // A full line is spread out. So is the last, if the items are alike, as if it were full.
      let columns =
        isEven
        ? max(((room + gap + Self.tolerance) / (first.frame.width + gap)).rounded(.down), 1) : CGFloat(line.count)
      let spare = room - (isEven ? columns * first.frame.width : line.reduce(0) { $0 + $1.frame.width })
      let isSpread = (isEven || !rest.isEmpty) && columns.isFinite
      let isCentred = columns == 1 && (isSpread || items.count > 1 && places.last?.frame.midX == insets.left + room / 2)
      add(
        line, from: insets.left + (isCentred ? spare / 2 : 0),
        gap: isSpread && columns > 1 ? spare / (columns - 1) : gap)
      if !rest.isEmpty { end += lineGap }
    }
    end += insets.bottom
  }

  private mutating func add(_ line: ArraySlice<Place>, from start: CGFloat, gap: CGFloat) {
    let height = line.map(\.frame.height).max() ?? 0
    var x = start
    for var item in line {
      item.frame = CGRect(x: x, y: end, width: item.frame.width, height: height).placing(item.frame.size)
      places.append(item)
      x += item.frame.width + gap
    }
    end += height
  }
}
