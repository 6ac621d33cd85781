import Lamina

/// A device that stands on y = 0, with its screen at z = 0 or leaning back from there.
struct Hardware {
  enum Kind: String, CaseIterable {
    case phone, tablet, laptop

    init(showing screen: Size) {
      let ratio = screen.width / screen.height
      self = ratio < 0.6 || ratio > 2 ? .phone : ratio >= 1.5 ? .laptop : .tablet
    }
  }

  var layers: [Layer] = []
  /// Points around it.
  var hull: [Point3D] = []
  var screenCorner = Point3D(x: 0, y: 0, z: 0)
  /// What lays it on its back.
  var lyingDown = Transform3D.identity

  /// Seen square on, the glass has no glare, so that the screen shows its own colours.
  init(_ kind: Kind, showing screenshot: Image, finish: Color, isSquareOn: Bool) {
    switch kind {
    case .phone: addHandheld(Slab(screenshot, .phone, finish: finish, hasGlare: !isSquareOn), isPhone: true)
    case .tablet: addHandheld(Slab(screenshot, .tablet, finish: finish, hasGlare: !isSquareOn), isPhone: false)
    case .laptop:
      addLaptop(Slab(screenshot, .lid, finish: finish, hasGlare: !isSquareOn), lean: .degrees(isSquareOn ? 0 : 14))
    }
  }

  /// Adds layers, and the corners of a box from z = 0 back that holds them.
  mutating func add(_ parts: [Layer], in box: Rect, depth: Double, transform: Transform3D) {
    layers.append(.group(parts, transform: transform))
    hull += [0, -depth].flatMap { z in Box(box).corners.map { Point3D(x: $0.x, y: $0.y, z: z).applying(transform) } }
  }
}

extension Layer {
  /// Layers in one space, transformed about the origin.
  static func group(_ layers: [Layer], transform: Transform3D) -> Layer {
    Layer(frame: .zero, sublayers: layers).with {
      $0.preserves3D = true
      $0.transform = transform
    }
  }

  /// A rounded, bevelled block with its front at `z`.
  static func block(
    _ frame: Rect, radius: Double, z: Double, depth: Double, bevel: Double, color: Color, _ material: Material
  ) -> Layer {
    plate(frame, radius: radius, z: z, color: color, material).with {
      $0.extrusion = Extrusion(depth: depth, bevel: bevel)
    }
  }

  static func plate(_ frame: Rect, radius: Double, z: Double, color: Color, _ material: Material) -> Layer {
    Layer(frame: frame) {
      $0.background = .color(color)
      $0.cornerRadius = radius
      $0.cornerCurve = 2 * radius < min(frame.width, frame.height) ? .continuous : .circular
      $0.transform = Transform3D(translationX: 0, y: 0, z: z)
      $0.material = material
    }
  }
}

extension Layer.Material {
  static let rim = Self(metallic: 1, roughness: 0.24)
  static let shell = Self(metallic: 0.85, roughness: 0.48)
  static let glass = Self(roughness: 0.05)
}
