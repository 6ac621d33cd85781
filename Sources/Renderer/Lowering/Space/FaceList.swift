import LaminaGeometry
import LaminaRaster

/// The faces of one view of a space, taken to the screen.
struct FaceList {
  private var all: [Face] = []
  private let viewport: Box
  private let clipPlanes: [Vector4]
  /// Coplanar faces share one equation to the last bit, so that their order in the tree settles every sample.
  private var depths: [Vector3: Vector3] = [:]

  /// Pixels by which an outline may pass the viewport, so that its cut edge never shows.
  private static let margin = 2.0

  init(_ view: SpaceView) {
    viewport = view.viewport
    clipPlanes = view.clipPlane.map { [$0] } ?? []
  }

  /// Adds polygons in a layer's plane. The picture is asked for only if some of them shows.
  mutating func add(
    _ polygons: [[Point]], rule: FillRule, at placement: Placement, picture: (Placement) throws -> [Command]
  ) throws {
    guard let depth = depth(of: placement) else { return }
    let outline = polygons.map { polygon in
      let corners = polygon.map { placement.transform.apply(to: $0.homogeneous) }
      return Clipping.project(Clipping.clip(corners, to: clipPlanes), into: viewport.outset(by: Self.margin))
    }
    var shown = placement
    shown.viewport = Box(around: outline.joined()).outset(by: Self.margin).intersection(viewport)
    guard shown.viewport.hasArea else { return }
    let face = PlaneFace(
      polygons: outline.filter { $0.count > 2 }, rule: rule, depth: depth, picture: try picture(shown))
    all.append(.plane(face))
  }

  /// Adds a picture that has its own edges, and lies within some pixels.
  mutating func add(_ picture: [Command], in pixels: Box, inPlaneOf placement: Placement) {
    guard !picture.isEmpty, case let shown = pixels.intersection(viewport), !shown.isEmpty else { return }
    let depth = sortingDepth(of: placement)
    all.append(
      .plane(PlaneFace(polygons: [outline(of: shown, at: depth)], rule: .nonZero, depth: depth, picture: picture)))
  }

  mutating func add(_ mesh: MeshFace) {
    var mesh = mesh
    mesh.clipPlanes = clipPlanes.map(mesh.transform.pullBack)
    if !mesh.geometry.triangles.isEmpty { all.append(.mesh(mesh)) }
  }

  /// Gives up the faces so far.
  mutating func take() -> [Face] {
    defer { all = [] }
    return all
  }

  /// The same, with the blend modes and operators in their pictures reaching what lies behind them.
  mutating func takeMixing() -> [Face] {
    take().flatMap { face in face.separatingMixings { outline(of: viewport, at: $0) } }
  }

  /// Seen edge-on, a plane has no depth but that of its centre.
  mutating func sortingDepth(of placement: Placement) -> Vector3 {
    depth(of: placement) ?? Vector3(0, 0, placement.depthOfCentre.clamped(-Self.farthest, Self.farthest))
  }

  private func outline(of pixels: Box, at depth: Vector3) -> [Point] {
    let corners = pixels.outset(by: Self.margin).corners.map {
      Vector4($0.x, $0.y, depth.dot(Vector3($0.x, $0.y, 1)), 1)
    }
    return Clipping.clip(corners, to: clipPlanes).map { Point($0.x, $0.y) }
  }

  /// Depths and slopes beyond these do not fit the kernels' floats.
  private static let farthest = 1e30
  private static let steepest = 1e10

  private mutating func depth(of placement: Placement) -> Vector3? {
    guard let back = placement.flat.inverted() else { return nil }
    let z = Vector3(placement.transform.m13, placement.transform.m23, placement.transform.m43)
    let depth = Vector3(back.row1.dot(z), back.row2.dot(z), back.row3.dot(z))
    guard abs(depth.x) + abs(depth.y) < Self.steepest, abs(depth.z) < Self.farthest else { return nil }
    // The odd shift keeps round numbers away from the rounding's steps.
    let key = (depth * Vector3(0x1p24, 0x1p24, 0x1p14) + 0.3719).rounded(.down)
    let shared = depths[key] ?? depth
    depths[key] = shared
    return shared
  }
}

extension MeshFace {
  /// Fronts run anticlockwise, unless the transform is a reflection.
  mutating func hideBackFaces() { hiddenWinding = transform.determinant < 0 ? -1 : 1 }
}
