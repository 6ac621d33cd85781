import Testing

@testable import Lamina

/// A long run of plain shapes takes a way of its own, and must give the pixels that the same shapes give one by one.
@Suite struct ShapeRunTests {
  func shapes(seed: Int, count: Int = 150) -> [Layer] {
    var dice = Dice(seed: seed)
    return (0..<count).map { index in
      let reach = dice.pick([6.0, 6, 25, 25, 90, 5000])
      let corner = dice.point(-20, 100)
      let rect = Rect(origin: corner, size: Size(width: dice.roll(0, min(reach, 60)), height: dice.roll(0, reach)))
      let paint = Paint.color(dice.color(opacity: reach > 1000 ? 0.2 : dice.pick([1, 0.5])))
      guard index % 3 > 0 else {
        return Layer(frame: rect) {
          $0.background = paint
          $0.cornerRadius = dice.pick([0, 4])
        }
      }
      let tangle = Path(polygon: (0..<5).map { _ in corner + dice.point(-reach, reach) })
      let style = StrokeStyle(
        lineWidth: dice.roll(0, 4), lineJoin: dice.pick([.miter, .round]), dash: index == 70 ? [3] : [])
      let stroke = Layer.Stroke(.color(dice.color(opacity: 0.7)), style: style)
      return Layer(
        content: .path(
          dice.pick([tangle, Path(rect), Path(ellipseIn: rect), Path()]), fill: dice.pick([paint, paint, nil]),
          fillRule: dice.pick([.nonZero, .evenOdd]), stroke: dice.pick([stroke, nil])))
    }
  }

  /// An empty layer is no plain shape, so it ends a run.
  func apart(_ layers: [Layer]) -> [Layer] { layers.flatMap { [$0, Layer()] } }

  @Test(
    arguments: ["plain", "scaled", "turned", "perspective", "blur", "shadow", "backdrop", "space", "exact"], [1, 3])
  func aRunDrawsWhatItsShapesDo(setting: String, threads: Int) throws {
    func picture(of layers: [Layer]) throws -> Image {
      var group = Layer(sublayers: layers)
      switch setting {
      case "scaled": group.transform = Transform3D(Transform2D(scaleX: -1.3, y: 0.7))
      case "turned": group.transform = Transform3D(Transform2D.identity.rotated(by: 0.4))
      case "perspective": group.transform.m14 = 0.003
      case "blur": group.blur = 9
      case "shadow": group.shadow = Layer.Shadow(color: .black, blur: 0, offset: Point(3, 4))
      case "backdrop":
        group.sublayers.append(Layer(frame: Rect(x: 20, y: 20, width: 40, height: 40)) { $0.backdrop = [.blur(3)] })
      case "space": group = Layer(sublayers: [group]).with { $0.preserves3D = true }
      default: break
      }
      var scene = Scene(width: 100, height: 100) { group }
      if setting == "exact" { scene.antialias = .exact }
      return try scene.render(scale: 3, options: RenderOptions(threads: threads))
    }
    let layers = shapes(seed: setting.count + threads)
    #expect(try picture(of: layers) == picture(of: apart(layers)))
  }

  @Test func itsEdgesCountTowardTheLimit() throws {
    let dot = Layer(content: .path(Path(ellipseIn: Rect(x: 2, y: 2, width: 9, height: 9))))
    var options = RenderOptions(threads: 1)
    options.limits.edges = 5000
    func render(dots: Int) throws {
      _ = try Scene(width: 20, height: 20) { Layer(sublayers: Array(repeating: dot, count: dots)) }.render(
        options: options)
    }
    try render(dots: 40)
    #expect(throws: LaminaError.self) { try render(dots: 1000) }
  }
}
