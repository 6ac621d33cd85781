import LaminaKernelInterface

/// The primitives of one tile. Depth is linear on a plane, so its four corners settle the order of two planes.
struct PlaneStack {
  var primitives: UnsafeMutableBufferPointer<SpacePrimitive>
  let x, y: Double

  private func depths(_ patch: UnsafeMutablePointer<PlanePatch>) -> SIMD4<Double> {
    let depth = patch.pointee.depth
    let width = Double(Grid.tileWidth)
    let height = Double(Grid.tileHeight)
    let xs = SIMD4(x, x + width, x, x + width)
    let ys = SIMD4(y, y, y + height, y + height)
    return xs * depth.perX + ys * depth.perY + depth.origin
  }

  private static func isNowhereNearer(_ a: SIMD4<Double>, than b: SIMD4<Double>) -> Bool {
    a.x <= b.x && a.y <= b.y && a.z <= b.z && a.w <= b.w
  }

  /// Removes the planes behind the nearest opaque one that covers the tile.
  mutating func dropHiddenPlanes() {
    var cover: (index: Int, depths: SIMD4<Double>)?
    for index in primitives.indices {
      guard case .plane(let patch) = primitives[index], patch.pointee.isOpaque, patch.pointee.edges == nil else {
        continue
      }
      if cover.map({ depths(patch).sum() >= $0.depths.sum() }) ?? true { cover = (index, depths(patch)) }
    }
    guard let cover else { return }
    var kept = 0
    for index in primitives.indices {
      if case .plane(let patch) = primitives[index], Self.isNowhereNearer(depths(patch), than: cover.depths),
        index < cover.index || depths(patch) != cover.depths
      {
        continue
      }
      primitives[kept] = primitives[index]
      kept += 1
    }
    primitives = UnsafeMutableBufferPointer(rebasing: primitives[..<kept])
  }

  /// If all are planes that cover the tile and do not cross in it, sorts them from back to front.
  func sortIfSimple() -> Bool {
    for primitive in primitives {
      guard case .plane(let patch) = primitive, patch.pointee.edges == nil else { return false }
    }
    guard primitives.count > 1 else { return true }
    var planes: [(patch: UnsafeMutablePointer<PlanePatch>, depths: SIMD4<Double>)] = []
    for case .plane(let patch) in primitives { planes.append((patch, depths(patch))) }
    planes.sort { $0.depths.sum() < $1.depths.sum() }
    guard zip(planes, planes.dropFirst()).allSatisfy({ Self.isNowhereNearer($0.depths, than: $1.depths) }) else {
      return false
    }
    for (index, plane) in planes.enumerated() { primitives[index] = .plane(plane.patch) }
    return true
  }
}
