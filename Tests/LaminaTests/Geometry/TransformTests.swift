import Lamina
import Testing

@Suite struct TransformTests {
  @Test func theLastCallInAChainActsFirst() {
    let moved = Point(x: 1, y: 0).applying(
      Transform2D(translationX: 10, y: 0).rotated(by: .pi / 2).scaledBy(x: 2, y: 2))
    expectNear([moved.x, moved.y], [10, 2])
    let joined = Point(x: 1, y: 0).applying(
      Transform2D(translationX: 10, y: 0).concatenating(Transform2D(rotationAngle: .pi / 2)))
    expectNear([joined.x, joined.y], [0, 11])
  }

  @Test func turnsHaveCoreAnimationsSigns() {
    #expect(Point3D(x: 0, y: 1, z: 0).applying(Transform3D(rotationAngle: 0.3, x: 1, y: 0, z: 0)).z > 0)
    #expect(Point3D(x: 1, y: 0, z: 0).applying(Transform3D(rotationAngle: 0.3, x: 0, y: 1, z: 0)).z < 0)
    #expect(Point3D(x: 1, y: 0, z: 0).applying(Transform3D(rotationAngle: 0.3, x: 0, y: 0, z: 5)).y > 0)
    #expect(Transform3D(rotationAngle: 1, x: 0, y: 0, z: 0) == .identity)
    #expect(Transform3D(perspective: 500).m34 == -0.002)
  }

  @Test(arguments: 0..<20) func inversesUndo(seed: Int) throws {
    var dice = Dice(seed: seed)
    let transform = Transform3D(perspective: dice.roll(300, 900)).translatedBy(
      x: dice.roll(-9, 9), y: 3, z: dice.roll(-9, 9)
    )
    .rotated(by: dice.roll(0, 6), x: dice.roll(), y: dice.roll(), z: 1).scaledBy(x: dice.roll(0.5, 2), y: -1, z: 3)
    let back = try Point3D(x: 5, y: -7, z: 2).applying(transform).applying(#require(transform.inverted()))
    expectNear([back.x, back.y, back.z], [5, -7, 2])
  }

  @Test func whatFlattensHasNoInverse() {
    #expect(Transform2D(scaleX: 0, y: 1).inverted() == nil)
    #expect(Transform3D(scaleX: 1, y: 1, z: 0).inverted() == nil)
  }

  @Test func reflectsInAPlane() {
    let mirror = Transform3D(reflectionInPlaneThrough: Point3D(x: 1, y: 1, z: 0), normal: Point3D(x: 3, y: 3, z: 0))
    let image = Point3D(x: 0, y: 0, z: 5).applying(mirror)
    expectNear([image.x, image.y, image.z], [2, 2, 5])
  }

  /// SwiftUI's own matrices, for a view of 100×50.
  @Test func rotation3DEffectMatchesSwiftUI() throws {
    let view = Color.black.frame(width: 100, height: 50)
    func picture(_ turned: some View) throws -> Image { try draw(200, 150) { turned } }
    func recorded(_ rows: [SIMD3<Double>]) throws -> Image {
      try picture(view.projectionEffect(ProjectionTransform(rows: rows[0], rows[1], rows[2])))
    }
    let aboutX = try recorded([
      [1, 0, 0], [-0.707106781, 0.353553391, -0.014142136], [19.091883092, 18.282485579, 1.381837662],
    ])
    let aboutY = try recorded([
      [0.933012702, 0.216506351, 0.008660254], [0, 1, 0], [2.733339502, -10.700317547, 0.571987298],
    ])
    #expect(aboutX.area > 2000 && aboutY.area > 2000)
    #expect(
      try picture(view.rotation3DEffect(.degrees(45), axis: (1, 0, 0), anchorZ: 2, perspective: 2)).largestDifference(
        from: aboutX) <= 1)
    #expect(
      try picture(view.rotation3DEffect(.degrees(60), axis: (0, 1, 0), anchorZ: 1)).largestDifference(from: aboutY) <= 1
    )
  }

  @Test(arguments: [(0.25, -8.508, 22.953), (0.5, -13.540, 17.856), (0.75, -11.715, 9.907)])
  func theFoldingMenusFreeCorner(progress: Double, x: Double, y: Double) {
    let fold = Transform3D(perspective: 1000).rotated(by: (progress - 1) * .pi / 2, x: 0, y: 1, z: 0)
      .concatenating(Transform3D(translationX: 80 * progress, y: 333.5, z: 0))
    let corner = Point3D(x: -80, y: -333.5, z: 0).applying(fold)
    expectNear([corner.x, corner.y], [x, y], within: 0.001)
  }

  @Test(
    arguments: [
      ("translate(1px, 2) translateZ(3)", [11, 22, 33]), ("scale(2) scaleZ(3)", [20, 40, 90]),
      ("rotate(0.25turn)", [-20, 10, 30]),
      ("rotateX(90deg)", [10, -30, 20]), ("rotate3d(0, 2, 0, 100grad)", [30, 20, -10]), ("skewX(45)", [30, 20, 30]),
      ("matrix(1, 2, 3, 4, 5, 6)", [75, 106, 30]), ("perspective(60)", [20, 40, 60]), ("none", [10, 20, 30]),
      ("matrix3d(1,0,0,0, 0,1,0,0, 0,0,1,0, 1,2,3,2)", [5.5, 11, 16.5]),
      ("scale3d(2, 1, 1) translateX(5)", [30, 20, 30]),
    ] as [(String, [Double])])
  func readsCSS(text: String, wanted: [Double]) throws {
    let point = Point3D(x: 10, y: 20, z: 30).applying(try Transform3D(css: text))
    expectNear([point.x, point.y, point.z], wanted)
  }

  @Test func isometricHalvesTheHeightAndDropsDepth() {
    let point = Point3D(x: 10, y: 20, z: 30).applying(.isometric)
    expectNear([point.x, point.y], [-10 / sqrt(2), 30 / sqrt(8) - 30 / sqrt(2)])
  }

  @Test func aTurningTransformKeepsItsSize() {
    let half = Transform3D.identity.interpolated(to: Transform3D(rotationAngle: 2, x: 0, y: 0, z: 1), fraction: 0.5)
    expectNear([half.m11, half.m12], [cos(1), sin(1)])
  }
}
