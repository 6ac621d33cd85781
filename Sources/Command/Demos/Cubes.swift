import Lamina

extension Demo {
  static let cube = Demo(name: "cube", summary: "A cube of six colours, turning.") { _ in
    let colors: [UInt32] = [0x2A7DE1, 0xF6B40E, 0xE5484D, 0x3DB56C, 0x22C3D6, 0x8B8D98]
    return Scene(width: 480, height: 480, background: .white, duration: 6) { time in
      Cube(side: 200) { Color(hex: colors[$0]) }
        .preserve3D(
          camera: Transform3D(perspective: 600).rotated(by: -0.5, x: 1, y: 0, z: 0).rotated(
            by: 0.5 + time * .pi / 3, x: 0, y: 1, z: 0))
    }
  }
}

/// Six faces: front, right, back, left, top and bottom.
private struct Cube<Face: View>: View {
  var side: Double
  var face: @Sendable (Int) -> Face

  var body: some View {
    ZStack {
      for index in 0..<6 {
        face(index)
          .frame(width: side, height: side)
          .doubleSided(false)
          .offset(z: side / 2)
          .rotation3DEffect(
            .degrees(index < 4 ? 90 * Double(index) : index == 4 ? 90 : -90), axis: index < 4 ? (0, 1, 0) : (1, 0, 0),
            perspective: 0)
      }
    }
  }
}
