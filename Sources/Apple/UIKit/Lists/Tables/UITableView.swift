import LaminaRuntime

open class UITableView: UIScrollView {
  public enum Style: Sendable { case plain, grouped, insetGrouped }
  public enum ScrollPosition: Sendable { case none, top, middle, bottom }
  public enum RowAnimation: Sendable { case fade, right, left, top, bottom, none, middle, automatic }

  nonisolated public static let automaticDimension: CGFloat = -1

  public let style: Style
  open weak var dataSource: (any UITableViewDataSource)? { didSet { forgetRows() } }
  open var rowHeight = UITableView.automaticDimension { didSet { forgetRows() } }
  open var sectionHeaderHeight = UITableView.automaticDimension { didSet { forgetRows() } }
  open var sectionFooterHeight = UITableView.automaticDimension { didSet { forgetRows() } }
  open var sectionHeaderTopPadding = UITableView.automaticDimension { didSet { forgetRows() } }
  open var estimatedRowHeight = UITableView.automaticDimension
  open var estimatedSectionHeaderHeight = UITableView.automaticDimension
  open var estimatedSectionFooterHeight = UITableView.automaticDimension
  open var separatorColor: UIColor? { didSet { setNeedsLayoutThroughout() } }
  open var separatorStyle = UITableViewCell.SeparatorStyle.singleLine { didSet { setNeedsLayoutThroughout() } }
  open var tableHeaderView: UIView? { didSet { retire(oldValue, for: tableHeaderView) } }
  open var tableFooterView: UIView? { didSet { retire(oldValue, for: tableFooterView) } }
  open var backgroundView: UIView? { didSet { retire(oldValue, for: backgroundView) } }
  open var allowsSelection = true
  open var allowsMultipleSelection = false
  open var isEditing = false {
    didSet { if isEditing { unsupported("a table's edit mode", instead: "its rows look as usual") } }
  }

  var ownSeparatorInset: UIEdgeInsets? { didSet { setNeedsLayoutThroughout() } }
  private(set) var selection: Set<IndexPath> = []
  private var changes = ListChanges()
  private let press = CellPress()
  private lazy var rows = TableRows(of: self)
  private lazy var swipe = CellSwipe { [weak self] in self?.trays(ofRowAround: $0) }

  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
    alwaysBounceVertical = true
    addGestureRecognizer(swipe)
    backgroundColor = style == .plain ? .systemBackground : .systemGroupedBackground
  }

  public convenience override init(frame: CGRect) { self.init(frame: frame, style: .plain) }
  public required init?(coder: NSCoder) { nil }

  open var separatorInset: UIEdgeInsets {
    get { ownSeparatorInset ?? UIEdgeInsets(left: Theme.current.list.margin.length) }
    set { ownSeparatorInset = newValue }
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    if let tableHeaderView { place(tableHeaderView, at: 0) }
    rows.place()
    if let tableFooterView { place(tableFooterView, at: rows.end) }
    if let backgroundView { hold(backgroundView, at: bounds) }
    if let backgroundView, subviews.first !== backgroundView { sendSubviewToBack(backgroundView) }
    let size = CGSize(width: bounds.width, height: rows.end + (tableFooterView?.frame.height ?? 0))
    if size != contentSize { contentSize = size }
  }

  // MARK: Cells

  open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    rows.cells.register(cellClass, as: identifier)
  }

  open func register(_ viewClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    rows.captions.register(viewClass, as: identifier)
  }

  open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    let spare = rows.cells.spare(identifier)
    spare?.prepareForReuse()
    return spare ?? rows.cells.registered(as: identifier)?.madeDynamically(reuseIdentifier: identifier)
  }

  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
    guard let cell = dequeueReusableCell(withIdentifier: identifier) else { ReusePool.failForWant(of: identifier) }
    cell.bounds.size = CGSize(width: bounds.width, height: rowHeight > 0 ? rowHeight : cell.bounds.height)
    return cell
  }

  open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
    let spare = rows.captions.spare(identifier)
    spare?.prepareForReuse()
    return spare ?? rows.captions.registered(as: identifier)?.madeDynamically(reuseIdentifier: identifier)
  }

  open var numberOfSections: Int { rows.outline.rowCounts.count }
  open var indexPathsForVisibleRows: [IndexPath]? { rows.visibleRows }
  open var visibleCells: [UITableViewCell] { rows.visibleRows.compactMap(cellForRow) }

  open func numberOfRows(inSection section: Int) -> Int { rows.outline.rowCounts.dropFirst(section).first ?? 0 }
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { rows.shown[.row(indexPath)] as? UITableViewCell }
  open func indexPath(for cell: UITableViewCell) -> IndexPath? { rows.shown.first { $0.value === cell }?.key.indexPath }
  open func rectForRow(at indexPath: IndexPath) -> CGRect {
    rows.outline.contains(indexPath) ? rows.frame(of: .row(indexPath)) : .zero
  }
  open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    rows.shown[.header(section)] as? UITableViewHeaderFooterView
  }

  // MARK: Changes, all of which show at once

  open func reloadData() {
    selection = []
    forgetRows()
  }

  open func beginUpdates() { changes.openBatches += 1 }
  open func endUpdates() { change { $0.openBatches -= 1 } }
  open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) { change { $0.insert(indexPaths) } }
  open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) { change { $0.delete(indexPaths) } }
  open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) { change { $0.reload(indexPaths) } }
  open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    change { $0.move(indexPath, to: newIndexPath) }
  }
  open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
    change { $0.insert(sections: sections) }
  }
  open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
    change { $0.delete(sections: sections) }
  }
  open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
    change { $0.reload(sections: sections) }
  }
  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    changes.openBatches += 1
    updates?()
    change { $0.openBatches -= 1 }
    Device.current.clock.after(0) { completion?(true) }
  }

  /// Makes all cells again. Each selected one stays so at its new place, if it has one.
  func reloadKeepingSelection(at place: (IndexPath) -> IndexPath?) {
    selection = Set(selection.compactMap(place))
    forgetRows()
  }

  private func change(_ note: (inout ListChanges) -> Void) {
    note(&changes)
    let finished = changes.takeFinished()
    reloadKeepingSelection { finished.place(of: $0) }
  }

  // MARK: Selection

  open var indexPathForSelectedRow: IndexPath? { selection.min() }
  open var indexPathsForSelectedRows: [IndexPath]? { selection.isEmpty ? nil : selection.sorted() }

  open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    if !allowsMultipleSelection || indexPath == nil {
      for old in selection { deselectRow(at: old, animated: animated) }
    }
    guard let indexPath else { return }
    selection.insert(indexPath)
    cellForRow(at: indexPath)?.setSelected(true, animated: animated)
    if scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
  }

  open func deselectRow(at indexPath: IndexPath, animated: Bool) {
    selection.remove(indexPath)
    cellForRow(at: indexPath)?.setSelected(false, animated: animated)
  }

  open func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    guard rows.outline.contains(indexPath) else {
      Device.current.fail("a table is scrolled to \(indexPath), which is not among its rows")
    }
    // The rows around it are only measured once they are in view.
    for _ in 0..<Self.mostLayoutRounds {
      layoutIfNeeded()
      let row = rectForRow(at: indexPath)
      let room = bounds.inset(by: adjustedContentInset)
      guard let share = [.top: 0, .middle: 0.5, .bottom: 1][position] else {
        return scrollRectToVisible(row, animated: animated)
      }
      scroll(by: CGPoint(x: 0, y: row.minY - room.placing(row.size, down: share).minY))
    }
  }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if allowsSelection, let cell = cell(around: touches.first?.view) {
      press.begin { cell.setHighlighted($0, animated: false) }
    }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { press.end() }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    press.end()
    if let cell = cell(around: swipe.viewTapped(by: touches)) { tap(cell) }
  }

  private func cell(around view: UIView?) -> UITableViewCell? {
    view?.ancestry.first { $0.superview === self } as? UITableViewCell
  }

  private func trays(ofRowAround view: UIView) -> (cell: UIView, trays: CellSwipe.Trays)? {
    guard let cell = cell(around: view), let path = indexPath(for: cell),
      dataSource?.tableView(self, canEditRowAt: path) == true
    else { return nil }
    let delete = UIContextualAction(style: .destructive, title: SystemWord.delete.string(for: .current)) {
      [self] _, _, _ in
      dataSource?.tableView(self, commit: .delete, forRowAt: path)
    }
    let deletes = delegate?.tableView(self, editingStyleForRowAt: path) ?? .delete == .delete
    let trays = CellSwipe.Trays(
      leading: delegate?.tableView(self, leadingSwipeActionsConfigurationForRowAt: path),
      trailing: delegate?.tableView(self, trailingSwipeActionsConfigurationForRowAt: path)
        ?? UISwipeActionsConfiguration(actions: deletes ? [delete] : []))
    return (cell, trays)
  }

  private func tap(_ cell: UITableViewCell) {
    guard allowsSelection, let tapped = indexPath(for: cell),
      let path = delegate.map({ $0.tableView(self, willSelectRowAt: tapped) }) ?? tapped
    else { return }
    let dropped = allowsMultipleSelection ? selection.intersection([path]) : selection.subtracting([path])
    for old in dropped {
      deselectRow(at: old, animated: false)
      delegate?.tableView(self, didDeselectRowAt: old)
    }
    guard !dropped.contains(path) else { return }
    selectRow(at: path, animated: false, scrollPosition: .none)
    delegate?.tableView(self, didSelectRowAt: path)
  }

  private func forgetRows() {
    swipe.shut()
    rows.forget()
    setNeedsLayout()
  }

  private func place(_ view: UIView, at y: CGFloat) {
    let height =
      view.translatesAutoresizingMaskIntoConstraints ? view.frame.height : view.fittingHeight(at: bounds.width)
    view.translatesAutoresizingMaskIntoConstraints = true
    hold(view, at: CGRect(x: 0, y: y, width: bounds.width, height: height))
  }
}

extension _Scrolling where Self: UITableView {
  public var delegate: (any UITableViewDelegate)? {
    get { anyDelegate as? any UITableViewDelegate }
    set { anyDelegate = newValue }
  }
}
