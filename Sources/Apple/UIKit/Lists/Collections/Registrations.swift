extension UICollectionView {
  @MainActor @preconcurrency public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    public typealias Handler = (Cell, IndexPath, Item) -> Void

    fileprivate let handler: Handler
    fileprivate let identifier = UUID().uuidString

    public init(handler: @escaping Handler) { self.handler = handler }
  }

  @MainActor @preconcurrency public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    public typealias Handler = (Supplementary, String, IndexPath) -> Void

    fileprivate let kind: String
    fileprivate let handler: Handler
    fileprivate let identifier = UUID().uuidString

    public init(elementKind: String, handler: @escaping Handler) {
      kind = elementKind
      self.handler = handler
    }
  }

  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    let name = registration.identifier
    if items.pool.registered(as: name) == nil { register(Cell.self, forCellWithReuseIdentifier: name) }
    let cell = unsafeDowncast(dequeueReusableCell(withReuseIdentifier: name, for: indexPath), to: Cell.self)
    if let item { registration.handler(cell, indexPath, item) }
    return cell
  }

  public func dequeueConfiguredReusableSupplementary<View>(
    using registration: SupplementaryRegistration<View>, for indexPath: IndexPath
  ) -> View {
    let name = registration.identifier
    if items.pool.registered(as: CollectionItems.poolName(name, kind: registration.kind)) == nil {
      register(View.self, forSupplementaryViewOfKind: registration.kind, withReuseIdentifier: name)
    }
    let view = unsafeDowncast(
      dequeueReusableSupplementaryView(ofKind: registration.kind, withReuseIdentifier: name, for: indexPath),
      to: View.self)
    registration.handler(view, registration.kind, indexPath)
    return view
  }
}
