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

  @Test func aRowThatIsLiftedOutsideEditModeWarnsAndStillTakesTaps() throws {
    let rows = ForEach(["One", "Two"], id: \.self) { name in Button(name) { journal.note(name) } }.onMove { _, _ in }
    let phone = try Phone(List { rows })
    try phone.take("tap Two")
    #expect(!warns(phone, of: "drag and drop") && journal.entries == ["Two"])
    try phone.take("drag One by 0,0 hold", "wait 1", "drag by 0,60")
    #expect(warns(phone, of: "drag and drop"))
  }

  @Test func aColourPickerWarnsOnceItOpens() throws {
    let phone = try Phone(ColorPicker("Ink", selection: .constant(.red)))
    #expect(phone.warnings.isEmpty)
    try phone.take("tap Ink", "wait 0")
    #expect(warns(phone, of: "colour picker"))
  }

  @Test func interactiveGlassOfUIKitWarnsUnderAFinger() throws {
    let effect = UIGlassEffect()
    effect.isInteractive = true
    let phone = try Phone.withViews {
      $0.add(UIVisualEffectView(effect: effect), named: "glass", at: CGRect(x: 0, y: 0, width: 100, height: 100))
    }
    #expect(!warns(phone, of: "finger"))
    try phone.take("tap 50,50")
    #expect(warns(phone, of: "finger"))
  }
}
