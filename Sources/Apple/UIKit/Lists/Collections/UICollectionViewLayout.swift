import LaminaRuntime

@MainActor @preconcurrency open class UICollectionViewLayoutAttributes: NSObject {
  /// Names a cell, or a view of a kind.
  struct Key: Hashable {
    let indexPath: IndexPath
    var kind: String?
  }

  open var indexPath = IndexPath(item: 0, section: 0)
  open var frame = CGRect.zero
  open var transform = CGAffineTransform.identity
  open var alpha: CGFloat = 1
  open var zIndex = 0
  open var isHidden = false
  public private(set) var representedElementKind: String?
  public private(set) var representedElementCategory = UICollectionView.ElementCategory.cell
  /// Those along which its view may choose its own length.
  var estimatedAxes: Set<NSLayoutConstraint.Axis> = []
  var row: ListRowPlace?

  public convenience init(forCellWith indexPath: IndexPath) { self.init(Key(indexPath: indexPath)) }

  public convenience init(forSupplementaryViewOfKind kind: String, with indexPath: IndexPath) {
    self.init(Key(indexPath: indexPath, kind: kind))
  }

  public convenience init(forDecorationViewOfKind kind: String, with indexPath: IndexPath) {
    self.init(forSupplementaryViewOfKind: kind, with: indexPath)
    representedElementCategory = .decorationView
  }

  convenience init(_ key: Key, frame: CGRect = .zero) {
    self.init()
    indexPath = key.indexPath
    representedElementKind = key.kind
    representedElementCategory = key.kind == nil ? .cell : .supplementaryView
    self.frame = frame
  }

  var key: Key { Key(indexPath: indexPath, kind: representedElementKind) }

  open var size: CGSize {
    get { frame.size }
    set { frame = frame.insetBy(dx: (frame.width - newValue.width) / 2, dy: (frame.height - newValue.height) / 2) }
  }

  open var center: CGPoint {
    get { CGPoint(x: frame.midX, y: frame.midY) }
    set { frame = frame.offsetBy(dx: newValue.x - frame.midX, dy: newValue.y - frame.midY) }
  }

  nonisolated open override func copy() -> Any { onMainActor(self) { $0.duplicate() } }

  func duplicate() -> UICollectionViewLayoutAttributes {
    let copy = UICollectionViewLayoutAttributes(key, frame: frame)
    copy.representedElementCategory = representedElementCategory
    copy.transform = transform
    copy.alpha = alpha
    copy.zIndex = zIndex
    copy.isHidden = isHidden
    copy.estimatedAxes = estimatedAxes
    copy.row = row
    return copy
  }
}

/// Where one of the system's layouts has put everything.
struct CollectionArrangement {
  struct Place {
    let key: UICollectionViewLayoutAttributes.Key
    var frame: CGRect
    var estimatedAxes: Set<NSLayoutConstraint.Axis> = []
    var row: ListRowPlace?
    var isDecoration = false

    @MainActor var attributes: UICollectionViewLayoutAttributes {
      let decoration = key.kind.flatMap {
        isDecoration ? UICollectionViewLayoutAttributes(forDecorationViewOfKind: $0, with: key.indexPath) : nil
      }
      let attributes = decoration ?? UICollectionViewLayoutAttributes(key)
      attributes.frame = frame
      attributes.zIndex = isDecoration ? -1 : 0
      attributes.estimatedAxes = estimatedAxes
      attributes.row = row
      return attributes
    }
  }

  var places: [Place] = []
  var size = CGSize.zero
}

@MainActor @preconcurrency open class UICollectionViewLayout: NSObject {
  public internal(set) weak var collectionView: UICollectionView?
  /// The sizes that views have chosen for themselves.
  var measured: [UICollectionViewLayoutAttributes.Key: CGSize] = [:]
  var isPrepared = false
  private(set) var decorations = ReusePool<UICollectionReusableView>()
  private var knownArrangement: CollectionArrangement?

  public override init() {}
  public required init?(coder: NSCoder) { nil }

  open var collectionViewContentSize: CGSize { arrangement.size }

  open func prepare() {}
  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }
  open func register(_ viewClass: AnyClass?, forDecorationViewOfKind kind: String) {
    decorations.register(viewClass, as: kind)
  }
  open func targetContentOffset(forProposedContentOffset offset: CGPoint, withScrollingVelocity velocity: CGPoint)
    -> CGPoint
  { offset }

  open func invalidateLayout() {
    knownArrangement = nil
    isPrepared = false
    collectionView?.setNeedsLayout()
  }

  open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    arrangement.places.filter { $0.frame.intersects(rect) }.map(\.attributes)
  }

  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    arrangement.places.first { $0.key == .init(indexPath: indexPath) }?.attributes
  }

  open func layoutAttributesForSupplementaryView(ofKind kind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    arrangement.places.first { $0.key == .init(indexPath: indexPath, kind: kind) }?.attributes
  }

  /// For the system's own layouts.
  func arrange(in view: UICollectionView) -> CollectionArrangement { CollectionArrangement() }

  private var arrangement: CollectionArrangement {
    if let knownArrangement { return knownArrangement }
    guard let collectionView else { return CollectionArrangement() }
    var made = arrange(in: collectionView)
    if collectionView.isRightToLeft {
      for index in made.places.indices {
        made.places[index].frame.origin.x = made.size.width - made.places[index].frame.maxX
      }
    }
    knownArrangement = made
    return made
  }
}

extension UICollectionView.ScrollDirection {
  // A layout is worked out as if it ran down. These turn it if it runs across, and back.
  func turned(_ size: CGSize) -> CGSize { self == .vertical ? size : CGSize(width: size.height, height: size.width) }

  func turned(_ rect: CGRect) -> CGRect {
    self == .vertical ? rect : CGRect(x: rect.minY, y: rect.minX, width: rect.height, height: rect.width)
  }

  func turned(_ insets: UIEdgeInsets) -> UIEdgeInsets {
    self == .vertical
      ? insets : UIEdgeInsets(top: insets.left, left: insets.top, bottom: insets.right, right: insets.bottom)
  }
}
