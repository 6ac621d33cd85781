import LaminaRuntime

open class UICollectionView: UIScrollView {
  public enum ScrollDirection: Sendable { case vertical, horizontal }
  public enum ElementCategory: Sendable { case cell, supplementaryView, decorationView }

  public struct ScrollPosition: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top = Self(rawValue: 1 << 0)
    public static let centeredVertically = Self(rawValue: 1 << 1)
    public static let bottom = Self(rawValue: 1 << 2)
    public static let left = Self(rawValue: 1 << 3)
    public static let centeredHorizontally = Self(rawValue: 1 << 4)
    public static let right = Self(rawValue: 1 << 5)
  }

  nonisolated public static let elementKindSectionHeader = "UICollectionElementKindSectionHeader"
  nonisolated public static let elementKindSectionFooter = "UICollectionElementKindSectionFooter"

  open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
  open var backgroundView: UIView? { didSet { retire(oldValue, for: backgroundView) } }
  open var allowsSelection = true
  open var allowsMultipleSelection = false
  open var isPrefetchingEnabled = true
  private(set) var selection: Set<IndexPath> = []
  private var changes = ListChanges()
  private let press = CellPress()
  private(set) lazy var items = CollectionItems(of: self)

  open var collectionViewLayout: UICollectionViewLayout {
    didSet {
      collectionViewLayout.collectionView = self
      items.forget()
    }
  }

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    addGestureRecognizer(swipe)
    layout.collectionView = self
    backgroundColor = .systemBackground
  }

  public convenience override init(frame: CGRect) {
    self.init(frame: frame, collectionViewLayout: UICollectionViewFlowLayout())
  }
  public required init?(coder: NSCoder) { nil }

  open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) { collectionViewLayout = layout }

  open override func layoutSubviews() {
    super.layoutSubviews()
    items.place()
    if let backgroundView { hold(backgroundView, at: bounds, isBehind: true) }
    backgroundView?.layer.zPosition = -2 * .ulpOfOne
  }

  override var scrollsDown: Bool {
    let direction =
      (collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection
      ?? (collectionViewLayout as? UICollectionViewCompositionalLayout)?.configuration.scrollDirection
    return direction == .vertical || super.scrollsDown
  }

  // MARK: Cells

  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    items.pool.register(cellClass, as: identifier)
  }

  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) {
    items.pool.register(viewClass, as: CollectionItems.poolName(identifier, kind: kind))
  }

  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    guard let cell = dequeue(identifier, kind: nil) as? UICollectionViewCell else {
      ReusePool.failForWant(of: identifier)
    }
    return cell
  }

  open func dequeueReusableSupplementaryView(
    ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    guard let view = dequeue(identifier, kind: kind) else { ReusePool.failForWant(of: identifier) }
    return view
  }

  open var numberOfSections: Int { items.counts.count }
  open var indexPathsForVisibleItems: [IndexPath] {
    items.shown.keys.filter { $0.kind == nil }.map(\.indexPath).sorted()
  }
  open var visibleCells: [UICollectionViewCell] { indexPathsForVisibleItems.compactMap(cellForItem) }

  open func numberOfItems(inSection section: Int) -> Int { items.counts.dropFirst(section).first ?? 0 }
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    items.shown[.init(indexPath: indexPath)] as? UICollectionViewCell
  }
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
    items.shown.first { $0.value === cell }?.key.indexPath
  }
  open func indexPathForItem(at point: CGPoint) -> IndexPath? {
    visibleCells.first { $0.frame.contains(point) }.flatMap(indexPath)
  }

  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    items.prepareLayout()
    return collectionViewLayout.layoutAttributesForItem(at: indexPath)
  }

  // MARK: Changes, all of which show at once

  open func reloadData() {
    selection = []
    items.forget()
  }

  open func insertItems(at indexPaths: [IndexPath]) { change { $0.insert(indexPaths) } }
  open func deleteItems(at indexPaths: [IndexPath]) { change { $0.delete(indexPaths) } }
  open func reloadItems(at indexPaths: [IndexPath]) { change { $0.reload(indexPaths) } }
  open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    change { $0.move(indexPath, to: newIndexPath) }
  }
  open func insertSections(_ sections: IndexSet) { change { $0.insert(sections: sections) } }
  open func deleteSections(_ sections: IndexSet) { change { $0.delete(sections: sections) } }
  open func reloadSections(_ sections: IndexSet) { change { $0.reload(sections: sections) } }

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    changes.openBatches += 1
    updates?()
    change { $0.openBatches -= 1 }
    Device.current.clock.after(0) { completion?(true) }
  }

  /// Makes all cells again. Each selected one stays so at its new place, if it has one.
  func reloadKeepingSelection(at place: (IndexPath) -> IndexPath?) {
    selection = Set(selection.compactMap(place))
    items.forget()
  }

  private func change(_ note: (inout ListChanges) -> Void) {
    note(&changes)
    let finished = changes.takeFinished()
    reloadKeepingSelection { finished.place(of: $0) }
  }

  // MARK: Selection

  open var indexPathsForSelectedItems: [IndexPath]? { selection.sorted() }

  open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    if !allowsMultipleSelection || indexPath == nil {
      for old in selection { deselectItem(at: old, animated: animated) }
    }
    guard let indexPath else { return }
    selection.insert(indexPath)
    cellForItem(at: indexPath)?.isSelected = true
    scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
  }

  open func deselectItem(at indexPath: IndexPath, animated: Bool) {
    selection.remove(indexPath)
    cellForItem(at: indexPath)?.isSelected = false
  }

  open func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    guard !position.isEmpty, let frame = layoutAttributesForItem(at: indexPath)?.frame else { return }
    func share(_ places: [ScrollPosition]) -> CGFloat? {
      places.firstIndex(where: position.contains).map { CGFloat($0) / 2 }
    }
    let across = share([.left, .centeredHorizontally, .right])
    let down = share([.top, .centeredVertically, .bottom])
    let goal = bounds.inset(by: adjustedContentInset).placing(frame.size, across: across ?? 0, down: down ?? 0)
    scroll(by: CGPoint(x: across == nil ? 0 : frame.minX - goal.minX, y: down == nil ? 0 : frame.minY - goal.minY))
  }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if allowsSelection, let cell = cell(around: touches.first?.view) { press.begin { cell.isHighlighted = $0 } }
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first?.touch, touch.hasMoved else { return }
    press.end()
    let layout = collectionViewLayout as? UICollectionViewCompositionalLayout
    if layout?.hasSectionsThatScrollAcross == true, (abs(touch.translation.x) > abs(touch.translation.y)) == scrollsDown
    {
      unsupported("sections that scroll across a collection", instead: "they stay at their start")
    }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { press.end() }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    press.end()
    if let cell = cell(around: swipe.viewTapped(by: touches)) { tap(cell) }
  }

  private lazy var swipe = CellSwipe { [weak self] in self?.trays(ofRowAround: $0) }

  private func cell(around view: UIView?) -> UICollectionViewCell? {
    view?.ancestry.first { $0.superview === self } as? UICollectionViewCell
  }

  private func trays(ofRowAround view: UIView) -> (cell: UIView, trays: CellSwipe.Trays)? {
    guard let cell = cell(around: view), let path = indexPath(for: cell),
      let list = collectionViewLayout.layoutAttributesForItem(at: path)?.row?.list
    else { return nil }
    let trays = CellSwipe.Trays(
      leading: list.leadingSwipeActionsConfigurationProvider?(path),
      trailing: list.trailingSwipeActionsConfigurationProvider?(path))
    return (cell, trays)
  }

  private func tap(_ cell: UICollectionViewCell) {
    guard allowsSelection, let path = indexPath(for: cell),
      delegate?.collectionView(self, shouldSelectItemAt: path) != false
    else { return }
    let dropped = allowsMultipleSelection ? selection.intersection([path]) : selection.subtracting([path])
    for old in dropped {
      deselectItem(at: old, animated: false)
      delegate?.collectionView(self, didDeselectItemAt: old)
    }
    guard !dropped.contains(path) else { return }
    selectItem(at: path, animated: false, scrollPosition: [])
    delegate?.collectionView(self, didSelectItemAt: path)
  }

  private func dequeue(_ identifier: String, kind: String?) -> UICollectionReusableView? {
    let name = CollectionItems.poolName(identifier, kind: kind)
    let frame = items.wanted?.frame ?? .zero
    let spare = items.pool.spare(name)
    spare?.prepareForReuse()
    let view = spare ?? items.pool.registered(as: name)?.madeDynamically(frame: frame) as? UICollectionReusableView
    view?.reuseIdentifier = identifier
    (view as? UICollectionViewListCell)?.row = items.wanted?.row
    return view
  }
}

extension _Scrolling where Self: UICollectionView {
  public var delegate: (any UICollectionViewDelegate)? {
    get { anyDelegate as? any UICollectionViewDelegate }
    set { anyDelegate = newValue }
  }
}
