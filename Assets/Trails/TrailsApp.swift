import SwiftData
import SwiftUI

@main
struct TrailsApp: App {
  var body: some Scene {
    WindowGroup { Tabs() }
      .modelContainer(.sample)
  }
}

struct Tabs: View {
  var body: some View {
    TabView {
      Tab("Walks", systemImage: "figure.walk") { NavigationStack { WalkList() } }
      Tab("Totals", systemImage: "chart.bar") { NavigationStack { Totals() } }
    }
    .tint(.teal)
  }
}

#Preview("Walks") {
  Tabs().modelContainer(.sample)
}
