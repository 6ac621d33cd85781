import Charts
import SwiftUI

struct WalkDetail: View {
  let walk: Walk

  var body: some View {
    List {
      Section("Height") {
        Chart(Array(walk.heights.enumerated()), id: \.offset) { step, height in
          let distance = Double(step * walk.kilometres) / Double(max(walk.heights.count - 1, 1))
          AreaMark(x: .value("Distance", distance), y: .value("Height", height))
            .foregroundStyle(walk.ground.color.opacity(0.25))
            .interpolationMethod(.catmullRom)
          LineMark(x: .value("Distance", distance), y: .value("Height", height))
            .foregroundStyle(walk.ground.color)
            .interpolationMethod(.catmullRom)
        }
        .frame(height: 220)
      }
      Section {
        LabeledContent("Distance", value: "\(walk.kilometres) km")
        LabeledContent("Highest", value: "\(walk.heights.max() ?? 0) m")
        LabeledContent("Date", value: walk.date, format: .dateTime.day().month())
      }
    }
    .navigationTitle(walk.name)
  }
}

#Preview("Walk") {
  NavigationStack { WalkDetail(walk: Walk.samples[0]) }
}
