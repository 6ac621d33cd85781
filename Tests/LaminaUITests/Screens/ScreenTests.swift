import LaminaUITesting
import SwiftUI
import Testing

/// A whole screen, and the moment at which its picture is taken.
@MainActor struct Screen {
  let name: String
  let view: AnyView
  let time: TimeInterval
  let colorScheme: ColorScheme

  init(
    _ name: String, time: TimeInterval = 0, colorScheme: ColorScheme = .light, @ViewBuilder view: () -> some View
  ) {
    self.name = name
    self.view = AnyView(view())
    self.time = time
    self.colorScheme = colorScheme
  }
}

/// These pictures only guard against change. What is right is proved by the other suites.
@MainActor @Suite(.needsInter, .needsIcons) struct ScreenTests {
  @Test func listsAndBars() { check(Screen.listsAndBars) }
  @Test func controls() { check(Screen.controls) }
  @Test func layouts() { check(Screen.layouts) }
  @Test func drawings() { check(Screen.drawings) }
  @Test func presentations() { check(Screen.presentations) }
  @Test func motions() { check(Screen.motions) }

  private func check(_ screens: [Screen]) {
    for screen in screens {
      #expect(throws: Never.self) {
        try assertSnapshot(
          screen.view, named: screen.name, size: CGSize(width: 320, height: 520), time: screen.time,
          colorScheme: screen.colorScheme)
      }
    }
  }
}
