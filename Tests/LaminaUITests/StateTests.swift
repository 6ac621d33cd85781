import Combine
import SwiftUI
import Testing

extension EnvironmentValues {
  @Entry fileprivate var side: CGFloat = 3
}

@Observable private final class Observed { var width: CGFloat = 5 }
private final class Announcing: ObservableObject { @Published var width: CGFloat = 5 }

private struct Widest: PreferenceKey {
  static let defaultValue: CGFloat = 0
  static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

#Preview("It compiles in Swift 6 mode") {
  @Previewable @State var isOn = true
  Toggle("On", isOn: $isOn)
}

@MainActor struct StateTests {
  private struct Square: View {
    @Environment(\.side) private var side

    var body: some View { Color.red.frame(width: side, height: side) }
  }

  @Test func theEnvironmentGivesTheNearestValue() throws {
    #expect(try Shot(Square()).size == [3, 3])
    #expect(try Shot(Square().environment(\.side, 7).environment(\.side, 9)).size == [7, 7])
  }

  private struct Models: View {
    @State private var observed = Observed()
    @StateObject private var announcing = Announcing()
    @State private var changes = 1.0

    var body: some View {
      Color.red.frame(width: observed.width + announcing.width, height: changes)
        .onAppear { observed.width = 20 }
        .onChange(of: observed.width) { old, new in announcing.width = new - old }
        .onReceive(announcing.$width.dropFirst()) { _ in changes += 1 }
    }
  }

  @Test func changesFlowThroughEveryKindOfModel() throws { #expect(try Shot(Models()).size == [35, 2]) }

  private struct Measuring: View {
    @State private var height: CGFloat = 1

    var body: some View {
      VStack { ForEach([4.0, 17, 9], id: \.self) { Color.red.preference(key: Widest.self, value: $0) } }
        .onPreferenceChange(Widest.self) { height = $0 }.frame(width: 2, height: height)
    }
  }

  @Test func preferencesAreReduced() throws { #expect(try Shot(Measuring()).size == [2, 17]) }

  private struct Ticking: View {
    let timer = Timer.publish(every: 0.25, on: .main, in: .common).autoconnect()
    @State private var ticks = 0.0

    var body: some View {
      Color.red.frame(width: 1 + ticks, height: 1).onReceive(timer) { _ in
        ticks += 1
        if ticks == 6 { timer.upstream.connect().cancel() }
      }
    }
  }

  @Test(arguments: [(0.2, 1), (1.0, 5), (9.0, 7)]) func aTimerTicksUntilItIsCancelled(time: Double, width: Int) throws {
    #expect(try Shot(Ticking(), time: time).size[0] == width)
  }

  private struct Counting: View {
    let count: () -> Void

    var body: some View {
      count()
      return Color.red
    }
  }

  @Test func aBodyDoesNotRunAgainForTimeAlone() throws {
    var runs = 0
    _ = try Shot(HStack { Counting { runs += 1 } }.overlay { TimelineView(.animation) { _ in Color.blue } }, time: 1)
    #expect(runs == 1)
  }

  private struct Restless: View {
    @State private var count = 0

    var body: some View { Color.red.onChange(of: count, initial: true) { count += 1 } }
  }

  private struct Endless: View {
    var body: some View { VStack { Endless() } }
  }

  @Test func viewsThatNeverSettleEndWithAMessage() throws {
    #expect(try Shot(Restless()).warnings.first?.contains("keep changing") == true)
    #expect(
      #expect(throws: (any Error).self) { try Shot(Endless()) }.map { "\($0)".contains("nested too deeply") } == true)
  }
}
