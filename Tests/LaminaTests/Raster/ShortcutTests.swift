import Lamina
import Testing

/// Boxes, tiny edges and mitred corners each take a way of their own, and must be as exact as any other shape.
@Suite struct ShortcutTests {
  @Test(arguments: 0..<24) func anUprightBoxHasItsExactArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let longest = dice.pick([0.7, 3, 20, 90])
    let size = Size(width: dice.roll(0, longest), height: dice.roll(0, longest))
    let rect = Rect(origin: dice.point(-10, 35), size: size)
    let image = try draw(37, 41) {
      Layer(sublayers: [
        Layer {
          $0.frame = rect
          $0.background = .color(.black)
        }
      ])
    }
    #expect(image.errors { ink(exactArea(of: Box(rect).corners, x: $0, y: $1)) }.largest <= 0.6)
  }

  /// Some are too round for the closed form, and some lie partly outside the picture.
  @Test(arguments: 0..<16) func aRoundedBoxHasItsExactArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let longest = dice.pick([1.5, 9, 30, 80, 400])
    let size = Size(width: dice.roll(longest / 2, longest), height: dice.roll(longest / 2, longest))
    let radius = min(dice.roll(0, min(longest / 2, 45)), size.width / 2, size.height / 2)
    let scale = dice.pick([Point(1, 1), Point(1, 1), Point(0.6, 1)])
    let rect = Rect(origin: dice.point(5, 45) - Point(size.width, size.height) * Double(seed % 2), size: size)
    let scene = Scene(width: 60 / scale.x, height: 60) {
      Layer(sublayers: [
        Layer {
          $0.frame = rect
          $0.cornerRadius = radius
          $0.background = .color(.black)
        }
      ]).scaleEffect(x: scale.x, y: scale.y, anchor: .topLeading)
    }
    let polygon = roundedCorners(of: rect, radius: radius).map { Point($0.x * scale.x, $0.y * scale.y) }
    let rows = (0..<60).map { cut(polygon, to: $0, along: \.y) }
    let errors = try scene.render().errors { ink(exactArea(of: rows[$1], x: $0, y: $1)) }
    #expect(errors.largest <= (radius <= 40 ? 0.9 : 3))
  }

  /// The usual cubics, in chords that stray by a ten thousandth of a pixel or so.
  func roundedCorners(of rect: Rect, radius: Double) -> [Point] {
    let handle = 4 * (2.0.squareRoot() - 1) / 3
    let quarter = (0...200).map { index in
      let t = Double(index) / 200
      func along(_ t: Double) -> Double { t * (3 * (1 - t) * ((1 - t) * handle + t) + t * t) }
      return Point(along(1 - t), along(t)) * radius
    }
    let inner = Box(rect).outset(by: -radius)
    return quarter.map { inner.max + $0 } + quarter.map { Point(inner.min.x - $0.y, inner.max.y + $0.x) }
      + quarter.map { inner.min - $0 } + quarter.map { Point(inner.max.x + $0.y, inner.min.y - $0.x) }
  }

  /// Opaque boxes hide what is under them, which must spare no pixel that they only touch.
  @Test(arguments: 0..<6) func boxesCoverEachOtherAsTheirAreasSay(seed: Int) throws {
    var dice = Dice(seed: seed)
    let boxes = (0..<5).map { _ in
      (
        rect: Rect(origin: dice.point(-9, 40), size: Size(width: dice.roll(8, 60), height: dice.roll(8, 60))),
        color: dice.color(opacity: dice.pick([1, 1, 0.6]))
      )
    }
    let image = try draw(70, 70) {
      Layer(sublayers: boxes.map { Layer(content: .path(Path($0.rect), fill: .color($0.color))) })
    }
    let errors = image.errors { x, y in
      boxes.reduce(.zero) { under, box in
        let share = exactArea(of: Box(box.rect).corners, x: x, y: y) * box.color.opacity
        return SIMD4(box.color.red, box.color.green, box.color.blue, 1) * (255 * share) + under * (1 - share)
      }
    }
    #expect(errors.largest <= 2.5)
  }

  /// A wavy ring that crosses a band's border and the picture's, with long edges among the tiny ones.
  @Test(arguments: 0..<12) func edgesShorterThanAPixelHaveTheirExactArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let centre = dice.point(8, 30)
    let count = dice.pick([70, 150, 333])
    let polygon = (0..<count).filter { $0 % 50 < 44 }.map { index in
      let angle = Double(index) * 2 * .pi / Double(count)
      return centre + Point(angle: angle) * (11 + 2 * sin(5 * angle) + dice.roll(0, 0.4))
    }
    let image = try draw(37, 41) { Path(polygon: polygon) }
    #expect(image.errors { ink(exactArea(of: polygon, x: $0, y: $1)) }.largest <= 0.6)
  }

  /// Each side of the stroke runs through the points where the offsets of two neighbouring lines meet.
  @Test(arguments: 0..<12) func aMitredPolylineHasItsExactArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let radius = dice.pick([0.15, 0.5, 1.5])
    let points = (0..<9).map { Point(Double($0) * 7, dice.roll(26, 38)) }
    let normals = zip(points, points.dropFirst()).map { Point(angle: atan2($1.y - $0.y, $1.x - $0.x) + .pi / 2) }
    let offsets = zip(normals.prefix(1) + normals, normals + normals.suffix(1)).map {
      ($0 + $1) * (radius / (1 + $0.x * $1.x + $0.y * $1.y))
    }
    let outline = zip(points, offsets).map(+) + zip(points, offsets).map(-).reversed()
    let image = try draw(50, 44) { Path { $0.addLines(points) }.stroke(.black, lineWidth: 2 * radius) }
    #expect(image.errors { ink(exactArea(of: outline, x: $0, y: $1)) }.largest <= 0.6)
  }
}
