import Charts
import SwiftData
import SwiftUI

struct Totals: View {
  @Query private var walks: [Walk]

  var body: some View {
    List {
      Section("Kilometres a day") {
        Chart(walks) { walk in
          BarMark(x: .value("Day", walk.date, unit: .day), y: .value("Distance", walk.kilometres))
            .foregroundStyle(walk.ground.color)
        }
        .frame(height: 200)
      }
      Section("By ground") {
        Chart(Ground.allCases, id: \.self) { ground in
          SectorMark(angle: .value("Distance", total(on: ground)), innerRadius: .ratio(0.6), angularInset: 2)
            .foregroundStyle(ground.color)
        }
        .frame(height: 200)
      }
    }
    .navigationTitle("Totals")
  }

  private func total(on ground: Ground) -> Int {
    walks.filter { $0.ground == ground }.reduce(0) { $0 + $1.kilometres }
  }
}

#Preview("Totals") {
  NavigationStack { Totals() }.modelContainer(.sample)
}
