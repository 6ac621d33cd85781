import SwiftData
import SwiftUI

enum Ground: String, CaseIterable, Codable {
  case hills = "Hills"
  case coast = "Coast"
  case woods = "Woods"

  var color: Color {
    switch self {
    case .hills: .orange
    case .coast: .blue
    case .woods: .green
    }
  }

  var symbol: String {
    switch self {
    case .hills: "mountain.2.fill"
    case .coast: "water.waves"
    case .woods: "tree.fill"
    }
  }
}

@Model
final class Walk {
  var name: String
  var ground: Ground
  var date: Date
  var kilometres: Int
  /// In metres, at even steps along the way.
  var heights: [Int]

  init(_ name: String, on ground: Ground, daysAgo: Double = 0, kilometres: Int, heights: [Int] = []) {
    self.name = name
    self.ground = ground
    self.date = .now - daysAgo * 86_400
    self.kilometres = kilometres
    self.heights = heights
  }

  static var samples: [Walk] {
    [
      Walk("Heron Ridge", on: .hills, daysAgo: 1, kilometres: 14, heights: [120, 210, 430, 390, 640, 560, 300, 140]),
      Walk("Lantern Cove", on: .coast, daysAgo: 1, kilometres: 4, heights: [5, 40, 65, 30, 10]),
      Walk("Birch Loop", on: .woods, daysAgo: 2, kilometres: 8, heights: [80, 110, 150, 120, 80]),
      Walk("Salt Marsh", on: .coast, daysAgo: 3, kilometres: 11, heights: [2, 6, 4, 9, 3]),
      Walk("Old Quarry", on: .hills, daysAgo: 4, kilometres: 6, heights: [150, 260, 340, 220, 150]),
      Walk("Fern Hollow", on: .woods, daysAgo: 4, kilometres: 7, heights: [90, 60, 45, 70, 90]),
      Walk("Gull Point", on: .coast, daysAgo: 5, kilometres: 9, heights: [10, 55, 90, 50, 10]),
    ]
  }
}

extension ModelContainer {
  @MainActor static var sample: ModelContainer {
    do {
      let container = try ModelContainer(for: Walk.self, configurations: ModelConfiguration(isStoredInMemoryOnly: true))
      for walk in Walk.samples { container.mainContext.insert(walk) }
      return container
    } catch {
      fatalError("The store cannot be made: \(error)")
    }
  }
}
