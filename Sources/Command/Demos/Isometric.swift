import Lamina

extension Demo {
  static let isometric = Demo(name: "isometric", summary: "Four solids with soft shadows; they tilt up from flat.") {
    _ in
    Scene(width: 1100, height: 680, background: Color(hex: 0xEEF1F8), duration: 4) { time in
      // The loop starts and ends on the finished picture.
      let rise = 1 - swing(time, period: 4)
      let view = Transform3D.identity.interpolated(to: .isometric, fraction: rise)
      let shade = Color(hex: 0x27306B, opacity: 0.32)
      Phone().extruded(depth: 22 * rise).shadow(color: shade, radius: 16, elevation: 26 * rise).transform3DEffect(view)
        .position(x: 550, y: 320)
      Card().extruded(depth: 7 * rise).shadow(color: shade, radius: 14, elevation: 70 * rise).transform3DEffect(view)
        .position(x: 215, y: 150)
      Flower(petalOffset: -22, petalWidth: 44).fill(diagonal(0xFF7A59, 0xF5317F), style: FillStyle(eoFill: true)).frame(
        width: 250, height: 250
      )
      .extruded(depth: 14 * rise).shadow(color: shade, radius: 7, elevation: 18 * rise).transform3DEffect(view)
      .position(x: 900, y: 490)
      diagonal(0xFFE9A8, 0xFFC857).overlay(Star(points: 5).fill(.white).padding(34)).frame(width: 160, height: 160)
        .extruded(depth: 70 * rise, frontLeft: Stripes(), frontRight: diagonal(0x35D0BA, 0x2A7DE1))
        .shadow(color: shade, radius: 9).transform3DEffect(view).position(x: 185, y: 510)
      Circle().stroke(
        AngularGradient(colors: [0x6C5CE7, 0x22C3D6, 0x6C5CE7].map { Color(hex: $0) }, center: .center), lineWidth: 34
      )
      .frame(width: 130, height: 130).extruded(depth: 30 * rise).shadow(color: shade, radius: 10, elevation: 30 * rise)
      .transform3DEffect(view).position(x: 940, y: 130)
    }
  }
}

private struct Stripes: View {
  var body: some View {
    HStack(spacing: 0) { for index in 0..<8 { Color(hex: index.isMultiple(of: 2) ? 0xFF6B6B : 0xFFF3E6) } }
  }
}

private struct Bar: View {
  var width: Double
  var color: Color

  var body: some View { Capsule().fill(color).frame(width: width, height: 8) }
}

private struct Card: View {
  var body: some View {
    VStack(alignment: .leading) {
      HStack {
        RoundedRectangle(cornerRadius: 6).fill(diagonal(0xFFE9A8, 0xE8B04B)).frame(width: 38, height: 28)
        Spacer()
        HStack(spacing: -12) {
          for alpha in [0.9, 0.5] { Circle().fill(.white.opacity(alpha)).frame(width: 30, height: 30) }
        }
      }
      Spacer()
      HStack { for _ in 0..<4 { Bar(width: 38, color: .white.opacity(0.9)) } }
      Bar(width: 90, color: .white.opacity(0.5)).padding(.top, 8)
    }
    .padding(20)
    .frame(width: 240, height: 150)
    .background(diagonal(0x7F5AF0, 0x2CB5E8), in: RoundedRectangle(cornerRadius: 18))
  }
}

private struct Phone: View {
  var body: some View {
    VStack(alignment: .leading, spacing: 12) {
      Capsule().fill(Color(hex: 0x1B1D29)).frame(width: 64, height: 16).frame(maxWidth: .infinity)
      Bar(width: 110, color: Color(hex: 0x27306B))
      HStack(alignment: .bottom, spacing: 9) {
        for height in [34.0, 58, 46, 80, 66, 100, 86] {
          RoundedRectangle(cornerRadius: 5).fill(.white.opacity(0.9)).frame(height: height)
        }
      }
      .padding(16)
      .background(diagonal(0x6C5CE7, 0xF5317F), in: RoundedRectangle(cornerRadius: 18))
      for color in [0xFF7A59, 0x35D0BA, 0x2A7DE1, 0xFFC857] as [UInt32] {
        HStack(spacing: 10) {
          Circle().fill(Color(hex: color)).frame(width: 32, height: 32)
          VStack(alignment: .leading, spacing: 6) {
            Bar(width: 110, color: Color(hex: 0xB6BCD4))
            Bar(width: 70, color: Color(hex: 0xDDE1EF))
          }
          Spacer()
        }
        .padding(9)
        .background(Color(hex: 0xF3F5FB), in: RoundedRectangle(cornerRadius: 14))
      }
    }
    .padding(14)
    .frame(width: 220, height: 470, alignment: .top)
    .background(.white, in: RoundedRectangle(cornerRadius: 30))
    .padding(8)
    .background(Color(hex: 0x3F4460), in: RoundedRectangle(cornerRadius: 38))
  }
}
