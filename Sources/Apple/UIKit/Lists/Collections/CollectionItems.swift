/// Makes, measures and places the views of a collection that are in view.
@MainActor final class CollectionItems {
  typealias Attributes = UICollectionViewLayoutAttributes

  private unowned let collection: UICollectionView
  private(set) var shown: [Attributes.Key: UICollectionReusableView] = [:]
  var pool = ReusePool<UICollectionReusableView>()
  /// Those of the view that the data source is being asked for.
  private(set) var wanted: Attributes?
  private var knownCounts: [Int]?
  private var knownBounds = CGRect.zero
  private var knownInsets = UIEdgeInsets.zero
  private var isPlacing = false

  init(of collection: UICollectionView) { self.collection = collection }

  private var layout: UICollectionViewLayout { collection.collectionViewLayout }

  var counts: [Int] {
    let source = collection.dataSource
    let counts =
      knownCounts
      ?? (0..<max(source?.numberOfSections(in: collection) ?? 0, 0)).map {
        max(source?.collectionView(collection, numberOfItemsInSection: $0) ?? 0, 0)
      }
    knownCounts = counts
    return counts
  }

  /// Cells and other views may be registered under one identifier.
  static func poolName(_ identifier: String, kind: String?) -> String {
    kind.map { "\(identifier) (\($0))" } ?? identifier
  }

  func forget() {
    knownCounts = nil
    layout.measured = [:]
    layout.invalidateLayout()
    retire { _ in true }
  }

  func prepareLayout() {
    if knownBounds.size != collection.bounds.size { layout.measured = [:] }
    let hasMoved = knownBounds != collection.bounds && layout.shouldInvalidateLayout(forBoundsChange: collection.bounds)
    if hasMoved || knownBounds.size != collection.bounds.size || knownInsets != collection.adjustedContentInset {
      layout.invalidateLayout()
    }
    knownBounds = collection.bounds
    knownInsets = collection.adjustedContentInset
    guard !layout.isPrepared else { return }
    layout.prepare()
    layout.isPrepared = true
    if collection.contentSize != layout.collectionViewContentSize {
      collection.contentSize = layout.collectionViewContentSize
    }
  }

  func place() {
    guard !isPlacing else { return }
    isPlacing = true
    defer { isPlacing = false }
    for _ in 0..<2 * UIView.mostLayoutRounds {
      prepareLayout()
      guard !collection.bounds.isEmpty else { return }
      let all = (layout.layoutAttributesForElements(in: collection.bounds) ?? []).filter {
        !$0.isHidden && $0.frame.intersects(collection.bounds)
      }
      let keys = Set(all.map(\.key))
      retire { !keys.contains($0) }
      let changes = all.filter(show)
      if !changes.isEmpty {
        layout.invalidateLayout()
      } else if knownInsets == collection.adjustedContentInset {
        return
      }
    }
  }

  /// Tells whether the view has chosen another size.
  private func show(_ attributes: Attributes) -> Bool {
    let isNew = shown[attributes.key] == nil
    guard let view = shown[attributes.key] ?? makeView(for: attributes) else { return false }
    shown[attributes.key] = view
    if isNew { UIView.performWithoutAnimation { view.untransformedFrame = attributes.frame } }
    collection.hold(view, at: attributes.frame)
    view.layer.zPosition = CGFloat(attributes.zIndex) * .ulpOfOne
    if isNew || attributes.transform != .identity { view.transform = attributes.transform }
    if isNew || attributes.alpha != 1 { view.alpha = attributes.alpha }
    view.apply(attributes)
    if isNew, attributes.representedElementKind == nil, let cell = view as? UICollectionViewCell {
      if collection.selection.contains(attributes.indexPath) != cell.isSelected { cell.isSelected.toggle() }
      collection.delegate?.collectionView(collection, willDisplay: cell, forItemAt: attributes.indexPath)
    }
    guard !attributes.estimatedAxes.isEmpty, layout.measured[attributes.key] == nil else { return false }
    let size = view.preferredLayoutAttributesFitting(attributes).size
    layout.measured[attributes.key] = size
    return size != attributes.size
  }

  private func makeView(for attributes: Attributes) -> UICollectionReusableView? {
    wanted = attributes
    defer { wanted = nil }
    let path = attributes.indexPath
    guard let kind = attributes.representedElementKind else {
      return collection.dataSource?.collectionView(collection, cellForItemAt: path)
    }
    guard attributes.representedElementCategory == .decorationView else {
      return collection.dataSource?.collectionView(collection, viewForSupplementaryElementOfKind: kind, at: path)
    }
    return layout.decorations.registered(as: kind)?.madeDynamically(frame: attributes.frame)
      as? UICollectionReusableView
  }

  private func retire(where isGone: (Attributes.Key) -> Bool) {
    for (key, view) in shown.filter({ isGone($0.key) }).sorted(by: { $0.key.indexPath > $1.key.indexPath }) {
      shown[key] = nil
      view.removeFromSuperview()
      pool.keep(view, as: view.reuseIdentifier.map { Self.poolName($0, kind: key.kind) })
      if key.kind == nil, let cell = view as? UICollectionViewCell {
        collection.delegate?.collectionView(collection, didEndDisplaying: cell, forItemAt: key.indexPath)
      }
    }
  }
}
