import Lamina

extension Demo {
  static let mirrorCube = Demo(name: "mirror-cube", summary: "A chrome cube that reflects its room, turning.") { _ in
    let room = try Room()
    let lamp = Layer.Light(direction: Point3D(x: -0.5, y: -0.9, z: 0.5), intensity: 1.2, softness: .degrees(4))
    let lighting = Layer.Lighting(environment: .sky(try room.cubeMap()), lights: [lamp], toneMapping: .none)
    return Scene(width: 960, height: 600, background: .black, duration: 6) { time in
      ZStack {
        room
        RoundedRectangle(cornerRadius: 26, style: .circular).fill(.white).frame(width: 250, height: 250)
          .extruded(depth: 250, bevel: 26)
          .material(.chrome)
          .offset(z: 125)
          .transform3DEffect(
            Transform3D(rotationAngle: 0.15, x: 0.6, y: 0, z: 1).rotated(by: 0.95 + time * .pi / 3, x: 0, y: 1, z: 0)
          )
          .offset(y: -35)
      }
      .frame(width: 960, height: 600)
      .preserve3D(camera: Transform3D(perspective: 800).rotated(by: -0.44, x: 1, y: 0, z: 0), lighting: lighting)
    }
  }
}

/// A chequered floor, under walls that are bright above and dark below. Chrome shows only by such contrasts.
private struct Room: View {
  private let walls: CubeMap
  private let tiles: Image

  init() throws {
    let bands: [(Double, UInt32)] = [
      (0, 0x39445A), (0.3, 0x8394B3), (0.42, 0xEEF3FB), (0.47, 0xFFFFFF), (0.505, 0x3A4358), (0.56, 0x222836),
    ]
    let panorama = Scene(width: 1024, height: 512) {
      LinearGradient(
        stops: bands.map { Gradient.Stop(color: Color(hex: $1), location: $0) }, startPoint: .top, endPoint: .bottom)
      Path { for window in 0..<6 { $0.addRect(Rect(x: 30 + 171 * Double(window), y: 90, width: 90, height: 70)) } }
        .fill(.white).blur(radius: 2)
    }
    walls = try CubeMap(panorama.render())
    tiles = try Scene(width: 140, height: 140, background: Color(hex: 0xE9EBEF)) {
      try Path(svgData: "M0 0h70v140h70v-70h-140z").fill(Color(hex: 0x1D2027))
    }.render()
  }

  var body: some View {
    let fade = RadialGradient(colors: [.black, .clear], center: .center, startRadius: 340, endRadius: 1700)
    ZStack {
      walls
      Rectangle().fill(ImagePaint(image: tiles)).frame(width: 3400, height: 3400).catchesShadows()
        .mask(Rectangle().fill(fade))
        .rotation3DEffect(.degrees(90), axis: (1, 0, 0), perspective: 0).offset(y: 190)
        .frame(width: 0, height: 0)
    }
  }

  /// What is seen from the middle of the room: a square view with a right angle of vision is one face.
  func cubeMap() throws -> CubeMap {
    func face(_ turn: String) throws -> Image {
      let camera = try Transform3D(css: "perspective(512) translateZ(512) \(turn)")
      return try Scene(width: 1024, height: 1024) { frame(width: 1024, height: 1024).preserve3D(camera: camera) }
        .render()
    }
    return try CubeMap(
      front: face("rotateY(0)"), back: face("rotateY(180)"), left: face("rotateY(-90)"), right: face("rotateY(90)"),
      up: face("rotateX(90)"), down: face("rotateX(-90)"))
  }
}
