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

  @Test func aRowStaysSelectedWhenItIsTappedAgain() throws {
    let chosen = Setting<String?>(nil)
    let selection = Binding<String?>(get: { chosen.value }, set: { chosen.value = $0 })
    let items = [Item(id: "a"), Item(id: "b")]
    let table = Following(chosen) { _ in Table(items, selection: selection) { TableColumn("Name", value: \.id) } }
    let phone = try Phone(table)
    for name in ["a", "a", "b"] {
      try phone.take("tap \(name)", "wait 0")
      #expect(chosen.value == name)
    }
  }
}
