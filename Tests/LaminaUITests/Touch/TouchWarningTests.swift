import SwiftUI
import Testing

/// What only a user's move would show warns at that move, and not before.
@MainActor @Suite(.needsInter) struct TouchWarningTests {
  private let journal = Journal()

  private func warns(_ phone: Phone, of words: String) -> Bool { phone.warnings.contains { $0.contains(words) } }

  @Test func aTabBarThatWouldShrinkWarnsOnceItsContentScrolls() throws {
    let tabs = TabView { ScrollView { Color.red.frame(height: 2000) }.tabItem { Text("Home") } }
    let phone = try Phone(tabs.tabBarMinimizeBehavior(.onScrollDown))
    try phone.take("drag 160,200 by 0,100", "wait 0")
    #expect(!warns(phone, of: "shrinks"))
    try phone.take("drag 160,200 by 0,-100", "wait 0")
    #expect(warns(phone, of: "shrinks"))
  }

  @Test func interactiveGlassWarnsUnderAFingerAndLeavesTheTap() throws {
    let phone = try Phone(Button("Go") { journal.note("go") }.glassEffect(.regular.interactive()))
    #expect(!warns(phone, of: "finger"))
    try phone.take("tap Go")
    #expect(warns(phone, of: "finger") && journal.entries == ["go"])
  }

  @Test(arguments: [MenuOrder.priority, .fixed], [true, false])
  func aMenuInOrderOfPriorityWarnsIfItOpensUpward(order: MenuOrder, isAtBottom: Bool) throws {
    let menu = Menu("Sort") { Button("Name") {} }.menuOrder(order)
    let phone = try Phone(menu.frame(maxHeight: .infinity, alignment: isAtBottom ? .bottom : .top))
    #expect(!warns(phone, of: "priority"))
    try phone.take("tap Sort", "wait 0")
    #expect(warns(phone, of: "priority") == (order == .priority && isAtBottom))
  }
}
