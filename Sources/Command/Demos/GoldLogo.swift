import Lamina

extension Demo {
  static let goldLogo = Demo(name: "gold-logo", summary: "A bevelled logo in gold, spinning over a glossy floor.") {
    _ in
    let sheets = try Path(
      svgData:
        "M150 0L300 82L150 164L0 82Z M0 142L33 124L150 188L267 124L300 142L150 224Z M0 202L33 184L150 248L267 184L300 202L150 284Z"
    )
    let glow = RadialGradient(
      colors: [Color(hex: 0x2A2622), Color(hex: 0x080706)], center: .center, startRadius: 0, endRadius: 520)
    let gloss = RadialGradient(colors: [.black, .clear], center: .center, startRadius: 40, endRadius: 420)
    let lighting = Layer.Lighting(lights: Layer.Lighting.standard.lights, exposure: 1.7)
    return Scene(width: 720, height: 480, background: .black, duration: 5) { time in
      ZStack {
        Rectangle().fill(glow)
        ZStack {
          Color.clear.frame(width: 900, height: 900).mirror(0.4).mask(Rectangle().fill(gloss))
            .rotation3DEffect(.degrees(90), axis: (1, 0, 0), perspective: 0).offset(y: 118)
          sheets.fill(.white).frame(width: 300, height: 284).extruded(depth: 44, bevel: 11).material(.gold).offset(
            z: 22
          )
          .rotation3DEffect(.degrees(-36 + 72 * time), axis: (0, 1, 0), perspective: 0).offset(y: -34)
        }
        .frame(width: 720, height: 480)
        .preserve3D(camera: Transform3D(perspective: 560).rotated(by: -0.05, x: 1, y: 0, z: 0), lighting: lighting)
      }
    }
  }
}
