import Lamina

extension Demo {
  static let morph = Demo(name: "morph", summary: "Icons that morph, and a morphing clip mask.") { _ in
    let frame = Rect(x: 0, y: 0, width: 100, height: 100)
    let heart = try Path(svgData: "M50 90C20 66 4 52 4 33A24 24 0 0 1 50 24A24 24 0 0 1 96 33C96 52 80 66 50 90Z")
    let icons: [(color: UInt32, from: Path, to: Path)] = try [
      (0xF4722B, Path(svgData: "M20 8L92 50L20 92Z"), Path(svgData: "M18 10h23v80h-23zM59 10h23v80h-23z")),
      (
        0x2A7DE1, ring(Path(ellipseIn: frame), Path(ellipseIn: frame.insetBy(dx: 22, dy: 22))),
        ring(Path(frame.insetBy(dx: 6, dy: 6)), Path(frame.insetBy(dx: 22, dy: 22)))
      ),
      (0x3DB56C, dots(3, radius: 20), dots(7, radius: 11)),
    ]
    let morphs = icons.map { (color: Color(hex: $0.color), morph: PathMorph(from: $0.from, to: $0.to)) }
    let window = PathMorph(from: heart, to: Star(points: 5).path(in: frame))
    return Scene(width: 640, height: 180, background: .white, duration: 2.4, framesPerSecond: 25) { time in
      let progress = swing(time, period: 2.4)
      HStack(spacing: 50) {
        for icon in morphs {
          icon.morph.path(at: progress).fill(icon.color, style: FillStyle(eoFill: true)).frame(width: 100, height: 100)
        }
        diagonal(0xFFC857, 0xF5317F, 0x6C5CE7).frame(width: 100, height: 100).clipShape(window.path(at: progress))
      }
    }
  }
}

private func ring(_ outer: Path, _ inner: Path) -> Path {
  var path = outer
  path.addPath(inner)
  return path
}

private func dots(_ count: Int, radius: Double) -> Path {
  Path { path in
    for index in 0..<count {
      let angle = 2 * .pi * Double(index) / Double(count)
      let orbit = 50 - radius
      path.addEllipse(
        in: Rect(x: orbit + orbit * sin(angle), y: orbit - orbit * cos(angle), width: 2 * radius, height: 2 * radius))
    }
  }
}
