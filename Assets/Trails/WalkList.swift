import SwiftData
import SwiftUI

struct WalkList: View {
  @Query(sort: \Walk.date, order: .reverse) private var walks: [Walk]
  @State private var isAdding = false

  var body: some View {
    List(walks) { walk in
      NavigationLink {
        WalkDetail(walk: walk)
      } label: {
        row(for: walk)
      }
    }
    .navigationTitle("Walks")
    .toolbar { Button("Add", systemImage: "plus") { isAdding = true } }
    .sheet(isPresented: $isAdding) { NewWalk() }
  }

  private func row(for walk: Walk) -> some View {
    HStack(spacing: 14) {
      Image(systemName: walk.ground.symbol)
        .foregroundStyle(.white)
        .frame(width: 40, height: 40)
        .background(walk.ground.color.gradient, in: .rect(cornerRadius: 10))
      VStack(alignment: .leading) {
        Text(walk.name)
        Text(walk.date, format: .dateTime.weekday(.wide))
          .font(.subheadline)
          .foregroundStyle(.secondary)
      }
      Spacer()
      Text("\(walk.kilometres) km")
        .foregroundStyle(.secondary)
    }
  }
}
