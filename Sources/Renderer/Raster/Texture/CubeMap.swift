import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// What lies in every direction, infinitely far away: a sky.
public struct CubeMap: Sendable {
  /// The order is the one that the kernels index.
  package enum Face: String, CaseIterable {
    case right, left, down, up, back, front

    /// The direction of the face's centre, and those in which its columns and rows advance.
    var axes: (centre: Vector3, across: Vector3, down: Vector3) {
      switch self {
      case .right: ([1, 0, 0], [0, 0, 1], [0, 1, 0])
      case .left: ([-1, 0, 0], [0, 0, -1], [0, 1, 0])
      case .down: ([0, 1, 0], [1, 0, 0], [0, 0, 1])
      case .up: ([0, -1, 0], [1, 0, 0], [0, 0, -1])
      case .back: ([0, 0, 1], [-1, 0, 0], [0, 1, 0])
      case .front: ([0, 0, -1], [1, 0, 0], [0, 1, 0])
      }
    }

    /// The direction through the centre of a texel.
    func direction(x: Int, y: Int, size: Int) -> Vector3 {
      let (centre, across, down) = axes
      return centre + across * (Double(2 * x + 1) / Double(size) - 1) + down * (Double(2 * y + 1) / Double(size) - 1)
    }
  }

  package let sky: Sky

  /// A sky of six equal squares, as seen from inside. An unturned camera sees `front` upright; the bottom edge of `up`
  /// and the top edge of `down` meet it.
  public init(front: Image, back: Image, left: Image, right: Image, up: Image, down: Image) throws {
    try self.init(faces: [right, left, down, up, back, front])
  }

  package init(faces images: [Image]) throws {
    let named = Array(zip(Face.allCases, images))
    for (face, image) in named where image.width != image.height {
      throw LaminaError("the \(face) face is \(image.width)×\(image.height), not square")
    }
    let sizes = images.map(\.width)
    let usual = sizes.max { a, b in sizes.count { $0 == a } < sizes.count { $0 == b } } ?? 0
    for (face, image) in named where image.width != usual {
      throw LaminaError("the \(face) face is \(image.width)×\(image.height), but others are \(usual)×\(usual)")
    }
    try self.init(stitching: images.map { try Texture(straight: $0.buffer.rows, wrap: (.clamp, .clamp)) })
  }

  /// A sky from one image, told by its shape: a cross (4:3, or 3:4 with `back` upside down), a strip (6:1 or 1:6, in
  /// the order right, left, up, down, front, back) or an equirectangular panorama (2:1, with the front at its centre).
  public init(_ image: Image) throws {
    let width = image.width
    let height = image.height
    let cells: [(column: Int, row: Int)]
    if width * 3 == height * 4 {
      cells = [(2, 1), (0, 1), (1, 2), (1, 0), (3, 1), (1, 1)]
    } else if width * 4 == height * 3 {
      cells = [(2, 1), (0, 1), (1, 2), (1, 0), (1, 3), (1, 1)]
    } else if width == height * 6 || height == width * 6 {
      cells = [0, 1, 3, 2, 5, 4].map { width > height ? ($0, 0) : (0, $0) }
    } else if abs(width - height * 2) <= 1 {
      try self.init(stitching: Self.faces(ofPanorama: image))
      return
    } else {
      throw LaminaError(
        "a sky of \(width)×\(height) is no cross (4:3 or 3:4), strip (6:1 or 1:6) or panorama (2:1)")
    }
    let size = width / ((cells.map(\.column).max() ?? 0) + 1)
    try self.init(
      faces: cells.map { column, row in
        let isUpsideDown = row == 3 && width * 4 == height * 3
        return try Image(width: size, height: size) { x, y in
          image[column * size + (isUpsideDown ? size - 1 - x : x), row * size + (isUpsideDown ? size - 1 - y : y)]
        }
      })
  }

  /// A sky of linear light, which may be far brighter than white. It is shown in neutral tones.
  package init(size: Int, radiance: @escaping @Sendable (Vector3) -> SIMD3<Float>) throws {
    let faces = try Face.allCases.map { face in
      try Texture(width: size, height: size, wrap: (.clamp, .clamp)) { rows in
        try Threads.forEach(size) { y, _ in
          let light = (0..<size).map { radiance(face.direction(x: $0, y: y, size: size)) }
          KernelChoice.current.develop(light, to: rows.row(y), count: size)
        }
        return true
      }
    }
    try self.init(stitching: faces, light: SkyLight(detail: size, radiance: radiance))
  }

  /// Fills each face's border from its neighbours, so that filtering runs across the joins at every mipmap level.
  private init(stitching faces: [Texture], light: SkyLight? = nil) throws {
    sky = Sky(faces: faces, light: light ?? SkyLight(faces: faces))
    let levels = try faces.map { try $0.buffers(mipmapped: true) }
    let axes = Face.allCases.map(\.axes)
    for level in levels[0].indices {
      let size = levels[0][level].interior.width
      let border = (-1...size).flatMap { [($0, -1), ($0, size), (-1, $0), (size, $0)] }
      for (index, face) in Face.allCases.enumerated() {
        for (x, y) in border {
          let ray = face.direction(x: x, y: y, size: size)
          let other = axes.indices.max { ray.dot(axes[$0].centre) < ray.dot(axes[$1].centre) } ?? index
          func texel(along axis: Vector3) -> Int {
            ((ray.dot(axis) / ray.dot(axes[other].centre) + 1) / 2 * Double(size)).integer(0, size - 1)
          }
          levels[index][level].rows[x + 1, y + 1] =
            levels[other][level].interior[texel(along: axes[other].across), texel(along: axes[other].down)]
        }
      }
    }
  }
}

/// The textures of a `CubeMap`, in the order of its faces.
package struct Sky: Equatable, Sendable {
  let faces: [Texture]
  package let light: SkyLight

  package static func == (a: Sky, b: Sky) -> Bool { a.faces[0] === b.faces[0] }
}
