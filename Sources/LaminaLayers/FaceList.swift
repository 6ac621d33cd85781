import LaminaGeometry
import LaminaRaster

/// The faces of one view of a space, taken to the screen.
struct FaceList {
  private(set) var all: [Face] = []
  /// Coplanar faces share one equation to the last bit, so that their order in the tree settles every sample.
  private var depths: [Vector3: Vector3] = [:]

  /// Adds polygons in a layer's plane. The picture is asked for only if some of them shows.
  mutating func add(
    _ polygons: [[Point]], rule: FillRule, at placement: Placement, in view: SpaceView, picture: Drawing
  ) throws {
    guard let depth = depth(of: placement) else { return }
    let outline = polygons.map { polygon in
      let corners = polygon.map { placement.transform.apply(to: $0.homogeneous) }
      return Clipping.project(
        Clipping.clip(corners, to: view.clipPlane.map { [$0] } ?? []), into: view.viewport.outset(by: 2))
    }
    var shown = placement
    shown.viewport = Box(around: outline.joined()).outset(by: 2).intersection(view.viewport)
    guard shown.viewport.hasArea else { return }
    all.append(
      .plane(
        PlaneFace(polygons: outline.filter { $0.count > 2 }, rule: rule, depth: depth, picture: try picture(shown))))
  }

  /// Adds a picture that has its own edges.
  mutating func add(picture: [Command], inPlaneOf placement: Placement, in view: SpaceView) {
    let box = picture.bounds(in: view.viewport).outset(by: 2)
    let centre = placement.transform.apply(to: Vector4(placement.size.width / 2, placement.size.height / 2, 0, 1))
    guard box.hasArea else { return }
    // Seen edge-on, the plane has no depth but that of its centre.
    let depth = depth(of: placement) ?? Vector3(0, 0, (centre.z / centre.w).clamped(-1e30, 1e30))
    let corners = box.corners.map { Vector4($0.x, $0.y, depth.dot(Vector3($0.x, $0.y, 1)), 1) }
    let outline = Clipping.clip(corners, to: view.clipPlane.map { [$0] } ?? []).map { Point($0.x, $0.y) }
    all.append(.plane(PlaneFace(polygons: [outline], rule: .nonZero, depth: depth, picture: picture)))
  }

  mutating func add(_ mesh: MeshFace, in view: SpaceView) {
    var mesh = mesh
    mesh.clipPlanes = view.clipPlane.map { [mesh.transform.pullBack(plane: $0)] } ?? []
    if !mesh.triangles.isEmpty { all.append(.mesh(mesh)) }
  }

  private mutating func depth(of placement: Placement) -> Vector3? {
    guard let back = placement.flat.inverted() else { return nil }
    let z = Vector3(placement.transform.m13, placement.transform.m23, placement.transform.m43)
    let depth = Vector3(back.row1.dot(z), back.row2.dot(z), back.row3.dot(z))
    guard abs(depth.x) + abs(depth.y) < 1e10, abs(depth.z) < 1e30 else { return nil }
    // The odd shift keeps round numbers away from the rounding's steps.
    let key = (depth * Vector3(0x1p24, 0x1p24, 0x1p14) + 0.3719).rounded(.down)
    let shared = depths[key] ?? depth
    depths[key] = shared
    return shared
  }
}

extension Placement {
  func detail(over box: Box) -> Detail { Detail(tolerance: Detail.pixelTolerance / scale(over: box)) }
}

extension MeshFace {
  /// Fronts run anticlockwise, unless the transform is a reflection.
  mutating func hideBackFaces() { hiddenWinding = transform.determinant < 0 ? -1 : 1 }
}
