import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct ListTouchTests {
  private let journal = Journal()

  private var editable: some View {
    Holding(["A", "B", "C"]) { items in
      VStack {
        EditButton()
        List {
          ForEach(items.wrappedValue, id: \.self) { Text($0) }
            .onDelete { items.wrappedValue.remove(atOffsets: $0) }
            .onMove { items.wrappedValue.move(fromOffsets: $0, toOffset: $1) }
        }
      }
    }
  }

  @Test func aSwipeShowsDeleteAndAFullOneDeletes() throws {
    let phone = try Phone(editable)
    try phone.take("drag B by -90,0", "tap Delete", "wait 0")
    #expect(phone.texts == ["Edit", "A", "C"])
    try phone.take("drag 290,\(phone.frame("C").midY) by -260,0", "wait 0")
    #expect(phone.texts == ["Edit", "A"])
  }

  @Test func editModeMovesAndRemoves() throws {
    let phone = try Phone(editable)
    try phone.take("tap Edit", "wait 0")
    let handle = try phone.frame("Reorder")
    try phone.take("drag \(handle.midX),\(handle.midY) by 0,110", "wait 0")
    #expect(phone.texts == ["Done", "B", "C", "A"])
    try phone.take("tap \(phone.frame("Remove").midX),\(handle.midY)", "tap Delete", "tap Done", "wait 0")
    #expect(phone.texts == ["Edit", "C", "A"])
  }

  @Test func ownActionsAndAContextMenuRun() throws {
    let row = Text("Mail")
      .swipeActions(edge: .leading) { Button("Pin", systemImage: "pin") { journal.note("pin") } }
      .contextMenu { Button("Copy") { journal.note("copy") } }
    let phone = try Phone(List { row })
    try phone.take("drag Mail by 80,0", "tap Pin", "press 250,\(phone.frame("Mail").midY) 1", "tap Copy")
    #expect(journal.entries == ["pin", "copy"])
  }

  @Test func allOfARowIsItsLinkButNotItsBorderlessButton() throws {
    let list = List {
      HStack {
        Text("Row")
        Button("Like") { journal.note("like") }.buttonStyle(.borderless)
      }
      .background(NavigationLink("", destination: Text("Detail")).opacity(0))
    }
    let phone = try Phone(NavigationStack { list })
    try phone.take("tap Like", "tap 250,\(phone.frame("Row").midY)", "wait 0")
    #expect(journal.entries == ["like"] && phone.texts.contains("Detail"))
    try phone.take("drag 5,200 by 250,0", "wait 0")
    #expect(phone.texts.contains("Row"))
  }

  @Test func aSheetMovesBetweenItsDetentsAndGoes() throws {
    let view = Holding(true) { isShown in
      Text("Base").sheet(isPresented: isShown) { Text("Sheet").presentationDetents([.medium, .large]) }
    }
    let phone = try Phone(view)
    let low = try phone.region(.sheet).frame.minY
    try phone.take("drag Sheet by 0,-200", "wait 0")
    #expect(try phone.region(.sheet).frame.minY < low - 100)
    try phone.take("swipe Sheet by 0,200", "wait 0")
    #expect(phone.texts == ["Base"])
  }
}
