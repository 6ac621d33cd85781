import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Photographs one thing on a floor, in a picture that is sized so that nothing is cropped.
///
/// The thing stands on y = 0, around the y axis.
package struct Showcase: Sendable {
  /// How far the camera looks down, and its distance in sizes of the thing.
  package var pitch = Angle.degrees(16)
  package var distance = 3.4
  package var hasShadow = true
  package var hasReflection = false

  /// From high up, so that the shadow stays near the thing.
  private static let lighting = Layer.Lighting(
    environment: .studio,
    lights: [Layer.Light(direction: Point3D(x: -0.27, y: -0.85, z: 0.45), intensity: 0.95, softness: .degrees(13))])
  /// In sizes of the thing: the space around it, the floor around it, and how much of it the floor reflects.
  private static let margin = 0.07
  private static let floorMargin = 0.24
  private static let reflectedShare = 0.16
  /// In points. Rounding to whole ones may take this much.
  private static let leastMargin = 1.0

  package init() {}

  /// A camera, and the floor that it sees.
  package struct Shot: Sendable {
    package let size: Size
    fileprivate let camera: Transform3D
    fileprivate let floor: [Layer]

    package func layer(showing thing: Layer) -> Layer {
      Layer(frame: Rect(size: size), sublayers: floor + [thing]).with {
        $0.anchor = .topLeading
        $0.preserves3D = true
        $0.sublayerTransform = camera
        $0.lighting = Showcase.lighting
      }
    }
  }

  /// `hull` is points around the thing in every pose. `pin` is one that is put on a whole pixel.
  package func shot(of hull: [Vector3], pin: Vector3 = .zero) -> Shot {
    let height = -(hull.map(\.y).min() ?? 0)
    let radius = hull.map { Point($0.x, $0.z).length }.max() ?? 0
    let size = max(height, 1.5 * radius)
    let view = Transform3D(translationX: 0, y: height / 2, z: 0)
      .concatenating(Transform3D(rotationAngle: -pitch.radians, x: 1, y: 0, z: 0))
      .concatenating(Transform3D(perspective: distance * size))
    func seen(_ point: Vector3) -> Point {
      let projected = Point3D(point).applying(view)
      return Point(projected.x, projected.y)
    }

    var points = hull
    if hasReflection { points += hull.map { Vector3($0.x, min(-$0.y, Self.reflectedShare * size), $0.z) } }
    var box = Box(around: points.map(seen)).outset(by: max(Self.margin * size, Self.leastMargin))
    // Shadows fade out toward the floor's rim, so the picture's edge never cuts one.
    let floorRadius = radius + Self.floorMargin * size
    if hasShadow {
      let rim = (0..<32).map { Point(angle: Double($0) * .pi / 16) * (0.96 * floorRadius) }
      box = box.union(Box(around: rim.map { seen(Vector3($0.x, 0, $0.y)) }))
    }
    let pinned = seen(pin)
    let shift = Point((pinned.x - box.min.x).rounded() - pinned.x, (pinned.y - box.min.y).rounded() - pinned.y)
    let picture = Size(width: max(box.width.rounded(), 1), height: max(box.height.rounded(), 1))
    let camera = view.concatenating(Transform3D(translationX: shift.x, y: shift.y, z: 0))

    var floor: [Layer] = []
    if hasReflection {
      // The floor is seen at a glance, so the reflection fades down the picture, and not across the floor.
      let foot = hull.filter { $0.y > -0.1 * size }.map(seen).map(\.y).max() ?? 0
      floor.append(reflection(radius: 2.5 * size, camera: camera, fading: foot + shift.y...picture.height))
    }
    if hasShadow {
      floor.append(
        Self.floor(radius: floorRadius).with {
          $0.catchesShadows = true
          $0.mask = Layer().with {
            $0.background = .radialGradient(
              Self.fade(from: radius / floorRadius), center: Point(floorRadius, floorRadius), radius: floorRadius)
          }
        })
    }
    return Shot(size: picture, camera: camera, floor: floor)
  }

  private func reflection(radius: Double, camera: Transform3D, fading rows: ClosedRange<Double>) -> Layer {
    var floor = Self.floor(radius: radius)
    let toPicture = ProjectionTransform(floor.transformToParent(frame: floor.frame ?? .zero).concatenating(camera))
    let ends = [rows.lowerBound, rows.upperBound].map { row in
      let line = Vector3(toPicture.m12, toPicture.m22, toPicture.m32) - toPicture.columnW * row
      return Point(radius, -(line.z + line.x * radius) / line.y)
    }
    floor.mirror = 0.3
    floor.mask = Layer().with { $0.background = .linearGradient(Self.fade(from: 0), from: ends[0], to: ends[1]) }
    return floor
  }

  private static func floor(radius: Double) -> Layer {
    Layer(frame: Rect(x: -radius, y: -radius, width: 2 * radius, height: 2 * radius)).with {
      $0.transform = Transform3D(rotationAngle: .pi / 2, x: 1, y: 0, z: 0)
    }
  }

  /// From opaque to clear, with no crease at either end.
  private static func fade(from start: Double) -> Gradient {
    Gradient(
      stops: (0...12).map { step in
        let share = Double(step) / 12
        return Gradient.Stop(
          color: Color(white: 0, opacity: 1 - share * share * (3 - 2 * share)), location: mix(start, 1, share))
      })
  }
}
