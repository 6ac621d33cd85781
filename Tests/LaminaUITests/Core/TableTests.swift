import SwiftUI
import Testing

@MainActor struct TableTests {
  private struct Item: Identifiable {
    let id: String
    var size = 0
    var children: [Item]?
  }

  @Test func aWideTableHasAllItsColumnsAndSortsByAHeading() throws {
    let items = [Item(id: "b", size: 1), Item(id: "a", size: 2)]
    let table = Holding([KeyPathComparator<Item>]()) { order in
      Table(items.sorted(using: order.wrappedValue), sortOrder: order) {
        TableColumn("Name", value: \.id)
        TableColumn("Size") { Text("\($0.size)") }
      }
    }
    #expect(try Phone(table).texts == ["b", "a"])
    let wide = try Phone(table.environment(\.horizontalSizeClass, .regular))
    try wide.tap("Name")
    #expect(wide.texts == ["Name", "Size", "a", "2", "b", "1"])
  }

  @Test func anOutlineOpensABranch() throws {
    let phone = try Phone(
      List([Item(id: "folder", children: [Item(id: "file")])], children: \.children) { Text($0.id) })
    #expect(phone.texts == ["folder"])
    try phone.tap("folder")
    try phone.waitForRest()
    #expect(phone.texts == ["folder", "file"])
  }
}
