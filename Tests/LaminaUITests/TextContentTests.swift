import Foundation
import Testing

@testable import SwiftUI

/// What the rest of SwiftUI asks of a text.
@MainActor struct TextContentTests {
  @Test func itsPlainWordsHaveNoMarkup() {
    let text = Text("**a** \(1000)\(Image(systemName: "star"))") + Text(verbatim: " *b*").bold()
    #expect(text.string(in: EnvironmentValues()) == "a 1,000 *b*")
  }

  @Test func onlyWhatFollowsTheClockDependsOnTime() {
    let date = Date(timeIntervalSince1970: 0)
    #expect((Text("a") + Text("**in** \(date, style: .timer)").italic()).dependsOnTime)
    #expect(Text(timerInterval: date...date + 1).dependsOnTime)
    #expect(!Text(timerInterval: date...date + 1, pauseTime: date).dependsOnTime)
    #expect(!Text("on \(date, style: .date) \(1)").dependsOnTime)
  }

  @Test(.needsInter) func linesThatScrollAwayLeaveNoEllipsis() throws {
    let text = Text("a\nb\nc").lineLimit(2).environment(\.scrollsPastLineLimit, true)
    try expectAlike(text, Text("a\nb"))
  }
}
