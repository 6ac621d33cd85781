import SwiftUI

struct Goal: Identifiable {
  let id: String
  let symbol: String
  let color: Color
  let done: Double
}

struct ActivityView: View {
  @State private var hasAppeared = false
  @State private var reminds = true

  private let goals = [
    Goal(id: "Move", symbol: "flame.fill", color: .pink, done: 0.82),
    Goal(id: "Focus", symbol: "bolt.fill", color: .orange, done: 0.64),
    Goal(id: "Water", symbol: "drop.fill", color: .cyan, done: 0.45),
  ]

  var body: some View {
    NavigationStack {
      List {
        rings.frame(maxWidth: .infinity).padding(.vertical)
        Section("Today") {
          ForEach(goals) { goal in
            LabeledContent {
              Text(goal.done, format: .percent)
            } label: {
              Label(goal.id, systemImage: goal.symbol)
            }
          }
          Toggle("Remind me", isOn: $reminds)
        }
      }
      .navigationTitle("Activity")
    }
    .onAppear { withAnimation(.spring(duration: 1.2)) { hasAppeared = true } }
  }

  private var rings: some View {
    ZStack {
      ForEach(Array(goals.enumerated()), id: \.element.id) { index, goal in
        ZStack {
          Circle().stroke(goal.color.opacity(0.2), lineWidth: 20)
          Circle().trim(from: 0, to: hasAppeared ? goal.done : 0)
            .stroke(goal.color.gradient, style: StrokeStyle(lineWidth: 20, lineCap: .round))
            .rotationEffect(.degrees(-90))
        }
        .padding(CGFloat(10 + 24 * index))
      }
    }
    .frame(width: 180, height: 180)
  }
}

#Preview { ActivityView() }
