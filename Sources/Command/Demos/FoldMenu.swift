import Lamina

extension Demo {
  static let foldMenu = Demo(name: "fold-menu", summary: "A side menu that unfolds about its right edge.") { warn in
    let label = Labels(warn: warn)
    return Scene(width: 375, height: 667, background: .black, duration: 3) { time in
      // A still shows it half open.
      FoldingMenu(progress: swing(time + 0.68, period: 3), label: label)
    }
  }
}

private struct FoldingMenu: View {
  var progress: Double
  var label: Labels

  private static let width = 80.0
  private static let camera = Transform3D(perspective: 1000)
  private static let items: [(name: String, color: UInt32, points: Int)] = [
    ("Spark", 0xF4722B, 4), ("Star", 0xF6B40E, 5), ("Leaf", 0x3DB56C, 3), ("Flake", 0x2A9DF4, 6), ("Sun", 0x7E5BEF, 12),
    ("Bloom", 0xE84393, 8),
  ]

  var body: some View {
    ZStack(alignment: .leading) {
      menu
        .opacity(max(0.2, progress))
        .transform3DEffect(Self.camera.rotated(by: (progress - 1) * .pi / 2, x: 0, y: 1, z: 0), anchor: .trailing)
        .offset(x: -Self.width)
      page
    }
    .offset(x: Self.width * progress)
  }

  private var menu: some View {
    VStack(spacing: 0) {
      for item in Self.items {
        VStack(spacing: 6) {
          Star(points: item.points).frame(width: 40, height: 40)
          label(item.name, size: 13, weight: .bold)
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background(Color(hex: item.color))
      }
    }
    .foregroundStyle(.white)
    .frame(width: Self.width)
  }

  private var page: some View {
    VStack(spacing: 24) {
      Star(points: 4).frame(width: 170, height: 170)
      label("Spark", size: 34, weight: .bold)
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(diagonal(0xFF9A44, 0xF0435F))
    .overlay(button.padding(22), alignment: .topLeading)
    .foregroundStyle(.white)
  }

  private var button: some View {
    VStack(spacing: 6) { for _ in 0..<3 { Capsule().frame(width: 28, height: 4) } }
      .transform3DEffect(Self.camera.rotated(by: progress * .pi, x: 1, y: 1, z: 0))
  }
}

struct Star: Shape {
  var points: Int

  func path(in rect: Rect) -> Path {
    Path { path in
      for corner in 0..<2 * points {
        let angle = Double(corner) * .pi / Double(points)
        let radius = min(rect.width, rect.height) * (corner.isMultiple(of: 2) ? 0.5 : 0.22)
        path.addLine(to: Point(x: rect.midX + radius * sin(angle), y: rect.midY - radius * cos(angle)))
      }
      path.closeSubpath()
    }
  }
}
