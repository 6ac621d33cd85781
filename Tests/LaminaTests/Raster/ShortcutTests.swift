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
