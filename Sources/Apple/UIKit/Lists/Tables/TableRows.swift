import LaminaRuntime

/// Makes, measures and places the rows and captions of a table that are in view.
@MainActor final class TableRows {
  typealias Slot = TableOutline.Slot

  private unowned let table: UITableView
  private var knownOutline: TableOutline?
  private(set) var shown: [Slot: UIView] = [:]
  private var isPlacing = false
  var cells = ReusePool<UITableViewCell>()
  var captions = ReusePool<UITableViewHeaderFooterView>()

  /// Rows of no height would otherwise all be made.
  private static let mostAtOnce = 5000

  init(of table: UITableView) { self.table = table }

  var outline: TableOutline {
    if let knownOutline { return knownOutline }
    let source = table.dataSource
    let counts = (0..<max(source?.numberOfSections(in: table) ?? 0, 0)).map {
      max(source?.tableView(table, numberOfRowsInSection: $0) ?? 0, 0)
    }
    let estimate = [table.rowHeight, table.estimatedRowHeight].first { $0 > 0 } ?? UIListContentView.leastRowHeight
    var outline = TableOutline(rowCounts: counts, estimate: estimate)
    for section in counts.indices {
      outline.extents[outline.number(of: .header(section))] = max(table.sectionHeaderHeight, 0)
      outline.extents[outline.number(of: .footer(section))] = max(table.sectionFooterHeight, 0)
    }
    knownOutline = outline
    return outline
  }

  var end: CGFloat { top + outline.extents.total }
  var visibleRows: [IndexPath] { shown.keys.compactMap(\.indexPath).sorted() }

  func forget() {
    knownOutline = nil
    for slot in shown.keys.sorted(by: { ($0.indexPath ?? []) > ($1.indexPath ?? []) }) { retire(slot) }
  }

  func frame(of slot: Slot) -> CGRect {
    let number = outline.number(of: slot)
    return frame(from: top + outline.extents.start(of: number), height: outline.extents[number])
  }

  func place() {
    guard !isPlacing, table.bounds.width > 0 else { return }
    isPlacing = true
    defer { isPlacing = false }
    var number = outline.extents.index(at: table.bounds.minY - top)
    // What has no height may only be waiting to be measured.
    while number > 0, outline.extents[number - 1] == 0 { number -= 1 }
    var y = top + outline.extents.start(of: number)
    var placed: Set<Slot> = []
    for slot in shown.keys where outline.number(of: slot) < number { retire(slot) }
    while number < outline.extents.count, y <= table.bounds.maxY, placed.count < Self.mostAtOnce {
      let slot = outline.slot(number)
      y += show(slot, at: y)
      placed.insert(slot)
      number += 1
    }
    if let section = pinHeader(among: placed) { placed.insert(.header(section)) }
    for slot in shown.keys where !placed.contains(slot) { retire(slot) }
  }

  private var top: CGFloat { table.tableHeaderView?.frame.height ?? 0 }

  private func frame(from y: CGFloat, height: CGFloat) -> CGRect {
    let safe = table.safeAreaInsets
    let margin = table.style == .insetGrouped ? Theme.current.list.margin.length + max(safe.left, safe.right) : 0
    return CGRect(x: margin, y: y, width: max(table.bounds.width - 2 * margin, 0), height: height)
  }

  /// Returns the room that it takes.
  private func show(_ slot: Slot, at y: CGFloat) -> CGFloat {
    let isNew = shown[slot] == nil
    let view = shown[slot] ?? table.makeView(for: slot)
    let number = outline.number(of: slot)
    let gap = view == nil ? 0 : table.gap(above: slot)
    if let view {
      shown[slot] = view
      let estimate = frame(from: y + gap, height: max(outline.extents[number] - gap, 0))
      if isNew { UIView.performWithoutAnimation { table.hold(view, at: estimate, isBehind: slot.indexPath != nil) } }
    }
    let isKnown = !isNew && view?.bounds.width == frame(from: 0, height: 0).width
    let height =
      isKnown
      ? outline.extents[number] - gap : table.height(of: view, for: slot, width: frame(from: 0, height: 0).width)
    knownOutline?.extents[number] = gap + height
    view?.untransformedFrame = frame(from: y + gap, height: height)
    if isNew, let view { table.announce(view, for: slot) }
    return gap + height
  }

  /// In a plain table, a header stays in view as long as its section does.
  private func pinHeader(among placed: Set<Slot>) -> Int? {
    let edge = table.bounds.minY + table.adjustedContentInset.top
    let number = outline.extents.index(at: edge - top)
    guard table.style == .plain, number < outline.extents.count else { return nil }
    let section = outline.slot(number).section
    let header = Slot.header(section)
    if !placed.contains(header) { _ = show(header, at: frame(of: header).minY) }
    guard let view = shown[header] else { return nil }
    // The edge may be in the gap above it, or above the whole table.
    let resting = view.frame.minY
    let y = max(resting, min(edge, frame(of: .footer(section)).minY - view.frame.height))
    view.frame.origin.y = y
    if let caption = view as? UITableViewHeaderFooterView, !Theme.current.hasGlass { caption.isPinned = y > resting }
    return section
  }

  private func retire(_ slot: Slot) {
    let view = shown.removeValue(forKey: slot)
    view?.removeFromSuperview()
    if let cell = view as? UITableViewCell { cells.keep(cell, as: cell.reuseIdentifier) }
    if let caption = view as? UITableViewHeaderFooterView { captions.keep(caption, as: caption.reuseIdentifier) }
  }
}

extension UITableView {
  fileprivate func makeView(for slot: TableOutline.Slot) -> UIView? {
    switch slot {
    case .row(let path):
      let cell = dataSource?.tableView(self, cellForRowAt: path)
      cell?.take(placeAt: path, in: self)
      return cell
    case .header(let section):
      return delegate?.tableView(self, viewForHeaderInSection: section)
        ?? caption(
          dataSource?.tableView(self, titleForHeaderInSection: section),
          style == .plain ? .plainHeader() : .groupedHeader())
    case .footer(let section):
      return delegate?.tableView(self, viewForFooterInSection: section)
        ?? caption(dataSource?.tableView(self, titleForFooterInSection: section), .groupedFooter())
    }
  }

  private func caption(_ title: String?, _ content: UIListContentConfiguration) -> UIView? {
    guard let title, !title.isEmpty else { return nil }
    var content = content
    content.text = title
    return UITableViewHeaderFooterView(showing: content)
  }

  fileprivate func gap(above slot: TableOutline.Slot) -> CGFloat {
    guard case .header = slot, style == .plain else { return 0 }
    return sectionHeaderTopPadding < 0 ? Theme.current.list.gapAbovePlainHeader : sectionHeaderTopPadding
  }

  fileprivate func height(of view: UIView?, for slot: TableOutline.Slot, width: CGFloat) -> CGFloat {
    let blank = style == .plain ? 0 : Device.current.snapped(Theme.current.list.gapForCaption)
    let (asked, usual): (CGFloat, CGFloat) =
      switch slot {
      case .row(let path): (delegate?.tableView(self, heightForRowAt: path) ?? rowHeight, 0)
      case .header(let section):
        (
          delegate?.tableView(self, heightForHeaderInSection: section) ?? sectionHeaderHeight,
          section == 0 && tableHeaderView == nil ? 2 * blank : blank
        )
      case .footer(let section):
        (delegate?.tableView(self, heightForFooterInSection: section) ?? sectionFooterHeight, blank)
      }
    // In a grouped table, as on a phone, a caption of no height has the usual one.
    if asked.isFinite, asked > 0 || (asked == 0 && usual == 0) {
      return view == nil && style == .plain ? 0 : Device.current.snapped(asked)
    }
    guard let view else { return usual }
    view.bounds.size.width = width
    let fitting = view.fittingHeight(at: width)
    return fitting > 0 ? fitting : max(view.bounds.height, usual)
  }

  fileprivate func announce(_ view: UIView, for slot: TableOutline.Slot) {
    switch slot {
    case .row(let path):
      if let cell = view as? UITableViewCell { delegate?.tableView(self, willDisplay: cell, forRowAt: path) }
    case .header(let section): delegate?.tableView(self, willDisplayHeaderView: view, forSection: section)
    case .footer(let section): delegate?.tableView(self, willDisplayFooterView: view, forSection: section)
    }
  }
}
