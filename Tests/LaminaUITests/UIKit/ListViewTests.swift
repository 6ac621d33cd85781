import SwiftUI
import Testing

@MainActor struct ListViewTests {
  private final class Cell: UITableViewCell {
    override init(style: CellStyle, reuseIdentifier: String?) {
      super.init(style: style, reuseIdentifier: reuseIdentifier)
      tag = 7
    }

    required init?(coder: NSCoder) { nil }
  }

  private final class Rows: UITableViewController {
    var asked = 0
    var made: Set<UITableViewCell> = []
    var chosen: IndexPath?

    override func viewDidLoad() {
      tableView.register(Cell.self, forCellReuseIdentifier: "row")
      tableView.rowHeight = 40
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 100_000 }
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { chosen = indexPath }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
      cell.textLabel?.text = "Row \(indexPath.row)"
      asked += 1
      made.insert(cell)
      return cell
    }
  }

  @Test func aLongTableMakesAScreenfulOfItsOwnClassAndUsesThemAgain() throws {
    let rows = Rows()
    let phone = try Phone(controller: rows)
    #expect(rows.asked <= 13 && rows.tableView.contentSize.height == 4_000_000)
    try phone.scroll(y: 2_000_000)
    #expect(try abs(phone.frame("Row 50001").midY - 60) <= 0.5)
    #expect(rows.made.count <= 14 && rows.made.allSatisfy { $0 is Cell && $0.tag == 7 })
    try phone.tap("Row 50003")
    #expect(rows.chosen == IndexPath(row: 50_003, section: 0))
  }

  /// The frames of the cells that are made of 1,000.
  private func frames(in layout: UICollectionViewLayout) throws -> [CGRect] {
    let grid = UICollectionView(frame: CGRect(x: 0, y: 0, width: 320, height: 480), collectionViewLayout: layout)
    let registration = UICollectionView.CellRegistration<UICollectionViewCell, Int> { _, _, _ in }
    let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: grid) {
      $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
    snapshot.appendSections([0])
    snapshot.appendItems(Array(0..<1000))
    source.apply(snapshot)
    _ = try Phone.withViews { $0.addSubview(grid) }
    defer { withExtendedLifetime(source) {} }
    return grid.indexPathsForVisibleItems.sorted().compactMap { grid.cellForItem(at: $0)?.frame }
  }

  @Test func aFlowLayoutSpreadsEachFullLine() throws {
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 80, height: 100)
    layout.sectionInset = UIEdgeInsets(top: 5, left: 20, bottom: 0, right: 20)
    let found = try frames(in: layout)
    #expect(found.count == 15)
    #expect(found.prefix(4).map(\.origin) == [(20, 5), (120, 5), (220, 5), (20, 115)].map(CGPoint.init))
  }

  @Test func aCompositionalLayoutDividesItsGroups() throws {
    let item = NSCollectionLayoutItem(
      layoutSize: .init(widthDimension: .fractionalWidth(0.25), heightDimension: .fractionalHeight(1)))
    item.contentInsets = NSDirectionalEdgeInsets(top: 2, leading: 2, bottom: 2, trailing: 2)
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalWidth(0.5)), subitems: [item])
    let found = try frames(in: UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group)))
    #expect(found.count == 12 && found[5] == CGRect(x: 82, y: 162, width: 76, height: 156))
  }

  private struct Ticked: UIContentConfiguration {
    var isOn = false

    @MainActor func makeContentView() -> UIView & UIContentView { TickedView(showing: self) }
    @MainActor func updated(for state: any UIConfigurationState) -> Ticked {
      Ticked(isOn: (state as? UICellConfigurationState)?.isSelected == true)
    }
  }

  private final class TickedView: UIView, UIContentView {
    var configuration: any UIContentConfiguration

    init(showing configuration: any UIContentConfiguration) {
      self.configuration = configuration
      super.init(frame: .zero)
    }

    required init?(coder: NSCoder) { nil }
  }

  @Test func aContentConfigurationFollowsTheStateOfItsCell() throws {
    let cell = UITableViewCell()
    cell.isSelected = true
    cell.contentConfiguration = Ticked()
    let view = try #require(cell.contentView.subviews.first as? TickedView)
    #expect((view.configuration as? Ticked)?.isOn == true)
    cell.isSelected = false
    #expect((view.configuration as? Ticked)?.isOn == false)
  }

  private func path(_ row: Int, in section: Int = 0) -> IndexPath { IndexPath(row: row, section: section) }

  @Test func aTablesSelectionFollowsItsRow() {
    let table = UITableView(frame: .zero, style: .plain)
    table.selectRow(at: path(2), animated: false, scrollPosition: .none)
    table.reloadRows(at: [path(0)], with: .none)
    table.insertRows(at: [path(2)], with: .none)
    #expect(table.indexPathForSelectedRow == path(3))
    // A batch deletes first, whatever the order of its calls.
    table.beginUpdates()
    table.insertRows(at: [path(0), path(1)], with: .none)
    table.deleteRows(at: [path(5)], with: .none)
    table.endUpdates()
    #expect(table.indexPathForSelectedRow == path(5))
    table.moveRow(at: path(5), to: path(1))
    table.insertSections(IndexSet(integer: 0), with: .none)
    #expect(table.indexPathForSelectedRow == path(1, in: 1))
    table.deleteRows(at: [path(1, in: 1)], with: .none)
    #expect(table.indexPathForSelectedRow == nil)
  }

  @Test func aCollectionsSelectionFollowsItsItem() {
    let grid = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    grid.selectItem(at: path(2), animated: false, scrollPosition: [])
    grid.reloadItems(at: [path(0)])
    grid.moveItem(at: path(0), to: path(4))
    #expect(grid.indexPathsForSelectedItems == [path(1)])
  }

  @Test func aSnapshotKeepsTheSelectionUnlessItReloads() {
    let table = UITableView(frame: .zero, style: .plain)
    let source = UITableViewDiffableDataSource<Int, String>(tableView: table) { _, _, _ in UITableViewCell() }
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0])
    snapshot.appendItems(["a", "b"])
    source.apply(snapshot)
    table.selectRow(at: path(1), animated: false, scrollPosition: .none)
    snapshot.deleteItems(["a"])
    source.apply(snapshot)
    #expect(table.indexPathForSelectedRow == path(0))
    source.applySnapshotUsingReloadData(snapshot)
    #expect(table.indexPathForSelectedRow == nil)
  }

  private final class Titled: UITableViewController {
    override func viewDidLoad() { tableView.sectionHeaderTopPadding = 0 }
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 50 }
    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { "A" }
  }

  @Test func aPlainHeaderIsPinnedFromTheStartOfAScroll() throws {
    let phone = try Phone(controller: Titled())
    let resting = try phone.frame("A")
    for distance in [10.0, 200] {
      try phone.scroll(y: distance)
      #expect(try abs(phone.frame("A").maxY - resting.maxY) < 0.01)
    }
  }
}
