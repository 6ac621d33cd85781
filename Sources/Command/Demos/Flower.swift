import Lamina

/// Sixteen elliptical petals around the centre.
struct Flower: Shape {
  var petalOffset: Double = 0
  var petalWidth: Double = 100

  func path(in rect: Rect) -> Path {
    let petal = Path(ellipseIn: Rect(x: petalOffset, y: 0, width: petalWidth, height: rect.width / 2))
    return Path { path in
      for index in 0..<16 {
        path.addPath(
          petal, transform: Transform2D(translationX: rect.midX, y: rect.midY).rotated(by: Double(index) * .pi / 8))
      }
    }
  }
}

extension Demo {
  static let flower = Demo(
    name: "flower", summary: "Sixteen petals, stroked and filled even-odd; their offset and width sweep."
  ) { _ in
    Scene(width: 840, height: 420, background: .white, duration: 4) { time in
      let flower = Flower(petalOffset: -40 * swing(time, period: 2), petalWidth: 100 - 65 * swing(time, period: 4))
      HStack(spacing: 100) {
        flower.stroke(.red).frame(width: 320, height: 320)
        flower.fill(.red, style: FillStyle(eoFill: true)).frame(width: 320, height: 320)
      }
    }
  }

  static let imageBorder = Demo(name: "image-border", summary: "A label in a border of ImagePaint tiles.") { warn in
    let label = Labels(warn: warn)
    let tile = try Scene(width: 150, height: 150, background: Color(hex: 0x14366B)) {
      Rectangle().fill(Color(hex: 0x1F7A99)).frame(width: 106, height: 106).rotationEffect(.degrees(45))
      Flower(petalOffset: -14, petalWidth: 28).fill(Color(hex: 0xFFE3A3), style: FillStyle(eoFill: true)).frame(
        width: 124, height: 124)
      Circle().fill(Color(hex: 0xF2542D)).frame(width: 30, height: 30)
    }.render()
    return Scene(width: 400, height: 400, background: .white) {
      ZStack { label("Hello World", size: 28) }
        .frame(width: 300, height: 300)
        .border(ImagePaint(image: tile, scale: 0.2), width: 30)
    }
  }
}
