import Lamina
import Testing

@testable import LaminaLowering

@Suite struct BevelTests {
  /// From the eye, so that a matte solid shows the z of its normal.
  let headlamp = Layer.Lighting(
    environment: .none, lights: [Layer.Light(direction: Point3D(x: 0, y: 0, z: 1))], toneMapping: .none)

  func solid(_ path: Path, depth: Double, bevel: Double) -> Layer {
    Layer {
      $0.content = .path(path, fill: .color(.white))
      $0.material = .matte
      $0.extrusion = Layer.Extrusion(depth: depth)
      $0.extrusion?.bevel = bevel
    }
  }

  func distance(from point: Point, to polygon: [Point]) -> Double {
    polygon.sides.map { start, end in
      let along = ((point - start).dot(end - start) / (end - start).dot(end - start)).clamped(0, 1)
      return (point - start.mixed(with: end, along)).length
    }.min() ?? 0
  }

  @Test func aBevelIsAQuarterCircle() throws {
    let disc = solid(Path(ellipseIn: Rect(x: 4, y: 4, width: 120, height: 120)), depth: 50, bevel: 20)
    let image = try draw(128, lighting: headlamp, [disc])
    let errors = image.places.compactMap { x, y -> Double? in
      let out = max(Point(Double(x) - 63.5, Double(y) - 63.5).length - 40, 0) / 20
      return out < 0.9 ? abs(Double(image[x, y].red) - encoded([sqrt(1 - out * out), 0, 0]).x) : nil
    }
    #expect(errors.largest < 2.5)
  }

  @Test func fromTheSideItIsARoundedRectangle() throws {
    var slab = solid(Path(Rect(x: 10, y: 10, width: 80, height: 80)), depth: 40, bevel: 15)
    slab.transform = Transform3D(rotationAngle: .pi / 2, x: 0, y: 1, z: 0)
    expectNear([try draw(100, lighting: nil, [slab]).area], [80 * 40 - (4 - .pi) * 15 * 15], within: 4)
  }

  /// Spikes and thin necks too: the bevel stays inside the outline, and leaves no hole in it.
  @Test(arguments: 0..<16) func anyOutlineKeepsItsSilhouette(seed: Int) throws {
    var dice = Dice(seed: seed)
    let polygon = dice.simplePolygon(around: Point(40, 40), radius: 38)
    let image = try draw(80, lighting: nil, [solid(Path(polygon: polygon), depth: 30, bevel: dice.roll(1, 14))])
    let wrong = image.places.filter { x, y in
      let (area, alpha) = (exactArea(of: polygon, x: x, y: y), Double(image[x, y].alpha) / 255)
      return abs(alpha - area) > (area < 1e-9 || area > 1 - 1e-9 ? 0.001 : 0.2)
    }
    #expect(wrong.isEmpty)
  }

  @Test(arguments: 0..<16) func ribsEndAsFarFromTheOutlineAsTheirRadius(seed: Int) throws {
    var dice = Dice(seed: seed)
    let polygons = try [dice.simplePolygon(around: .zero, radius: 100)].normalized(rule: .nonZero) { _ in }
    let bevel = try Bevel(polygons: polygons, radius: dice.roll(2, 20), tolerance: 0.05, budget: Budget(Limits()))
    let ribs = bevel.edges.compactMap(\.startRib)
    #expect(
      !ribs.isEmpty && ribs.allSatisfy { distance(from: $0.point(at: 1), to: polygons[0]) > $0.radius * 0.98 - 0.01 })
  }

  @Test func aThinStemBecomesARoundBar() throws {
    let tee = try Path(svgData: "M4 4H60V30H36V124H28V30H4Z")
    let image = try draw(128, lighting: headlamp, [solid(tee, depth: 30, bevel: 10)])
    let wanted = (29..<35).map { encoded([sqrt(1 - pow((Double($0) - 31.5) / 4, 2)), 0, 0]).x }
    expectNear((29..<35).map { Double(image[$0, 80].red) }, wanted, within: 4)
  }

  @Test(.needsSVG) func anSVGIsExtrudedByWhatItPaints() throws {
    let folder = try Folder()
    let ring = "M2 2H38V38H2Z M12 12V28H28V12Z"
    try folder.write("ring.svg", "<svg viewBox='0 0 40 40'><path d='\(ring)' fill='teal'/></svg>".utf8)
    let keys =
      #""frame": [12, 12, 40, 40], "transform": "rotateY(30) rotateX(20)", "extrude": {"depth": 9, "bevel": 2}"#
    let drawing = try draw(64, layers: #"{\#(keys), "material": "matte", "svg": "ring.svg"}"#, folder: folder.path)
    let path = try draw(64, layers: #"{\#(keys), "material": "matte", "path": "\#(ring)", "fill": "teal"}"#)
    let errors = drawing.errors { path[$0, $1].premultiplied }
    #expect(errors.largest <= 6 && errors.mean < 0.05 && path.area > 1000)
  }
}
