import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Draws a 3D space: its skies, and then its faces, among which the nearest shows at each sample.
struct SpaceBuilder {
  private let context: BuildContext

  private static let mostBounces = 2
  /// The work for each item that may lie behind a backdrop.
  private static let stepsToLookAt = 50

  init(_ context: BuildContext) { self.context = context }

  func draw(_ space: Space, at placement: Placement, within outer: (view: SpaceView, index: Int)? = nil) throws
    -> [Command]
  {
    func body(_ placement: Placement) throws -> [Command] {
      let items = space.items(at: placement)
      let rig = outer?.view.rig ?? LightRig(context, items: items)
      let view = SpaceView(
        items, viewport: placement.viewport, bounces: outer?.view.bounces ?? 0, rig: rig, outer: outer)
      return try draw(view, over: placement.behind)
    }
    guard let effects = space.effects else { return try body(placement) }
    return try EffectBuilder(context).apply(
      effects, toDeep: body, traits: space.node.traits, reach: { space.reachBeforeFilter(at: placement) }, at: placement
    )
  }

  private func draw(_ view: SpaceView, over behind: Behind? = nil) throws -> [Command] {
    try context.count(layers: view.items.count)
    var list = FaceList(view)
    var skies: [Command] = []
    var faces = [[Face]](repeating: [], count: view.items.count)
    for index in view.items.indices where !view.items[index].seesBehind {
      faces[index] = try self.faces(of: index, in: view, over: nil, list: &list, skies: &skies)
    }
    // Glass shows the other faces, so it comes last, and from the back.
    let panes = view.items.indices.filter { view.items[$0].seesBehind }
    for index in panes.sorted(by: { view.items[$0].placement.depthOfCentre < view.items[$1].placement.depthOfCentre }) {
      let seen = try skies + self.faces(faces, behind: index, in: view, list: &list)
      let behind = behind?.followed(by: seen) ?? Behind(seen, over: nil)
      faces[index] = try self.faces(of: index, in: view, over: behind, list: &list, skies: &skies)
    }
    let all = Array(faces.joined())
    return skies + (all.isEmpty ? [] : [.space(all)])
  }

  private func faces(
    of index: Int, in view: SpaceView, over behind: Behind?, list: inout FaceList, skies: inout [Command]
  )
    throws -> [Face]
  {
    let item = view.items[index]
    var placement = item.placement
    placement.viewport = view.viewport
    placement.behind = behind
    let reflects = item.reflects && view.bounces < Self.mostBounces
    let reflection = reflects ? { try self.reflect(view, in: index, at: $0) } : nil
    func site() throws -> LightSite? { try view.rig.site(of: item.node, standing: item.stance, at: placement) }
    switch item.kind {
    case .sky(let sky):
      skies.append(.fill(nil, .sky(sky, lookup: placement.transform.sightLines), opacity: 1))
      return []
    case .plane(let parts, let withEffects):
      guard item.node.layer.isDoubleSided || placement.facesViewer else { return [] }
      let effects = withEffects ? item.node.effects : nil
      try FaceBuilder(context, node: item.node, parts: parts, effects: effects, site: site())
        .add(reflection: reflection, at: placement, to: &list)
      return list.takeMixing()
    case .nested(let space):
      let picture = try draw(space, at: placement, within: (view, index))
      // A sky lies behind everything, whatever is done to its picture.
      guard space.loneSky == nil else {
        skies += picture
        return []
      }
      let reach = item.node.layer.mixing.isBounded ? space.reach(at: placement) : .everything
      list.add(picture, in: reach, inPlaneOf: item.node.sortingPlane(at: placement))
      return list.takeMixing()
    case .solid(let parts):
      try SolidBuilder(context, solid: Solid(item.node, parts: parts), site: site())
        .add(reflection: reflection, at: placement, to: &list)
      return list.take()
    case .mesh(let mesh, let fill, let light):
      let builder = MeshBuilder(context, mesh: mesh, in: item.node, at: placement)
      let sky = item.node.layer.mirror > 0 ? view.skyItem : nil
      if sky != nil, item.node.isLit {
        context.warnings.add("a lit mesh has no mirror; a smooth metal reflects the sky")
      }
      for face in try builder.faces(fill: fill, light: light, site: site(), sky: sky) { list.add(face) }
      return list.take()
    }
  }

  /// The parts of the items' faces that lie behind the plane of one item.
  private func faces(_ faces: [[Face]], behind pane: Int, in view: SpaceView, list: inout FaceList) throws -> [Command]
  {
    let item = view.items[pane]
    let depth = list.sortingDepth(of: item.node.sortingPlane(at: item.placement))
    let pixels = item.reach.outset(by: 1)
    try context.budget.spend(
      faces.count * Self.stepsToLookAt, of: .work, on: "drawing again what lies behind backdrops")
    let parts = faces.indices.flatMap { index in
      faces[index].compactMap { $0.part(behind: depth, countsLevel: index < pane, touching: pixels) }
    }
    return parts.isEmpty ? [] : [.space(parts)]
  }

  /// The rest of a space as a mirror shows it. Reflecting in the mirror's own coordinates comes before any projection.
  private func reflect(_ view: SpaceView, in mirror: Int, at placement: Placement) throws -> [Command] {
    let seen = view.items[mirror].placement
    guard let toMirror = seen.transform.inverted() else { return [] }
    // A blurred or rasterized mirror is drawn in its own plane, so the reflection goes there from the screen.
    var onward = Transform3D.identity
    if placement.transform != seen.transform {
      guard let back = seen.flat.inverted() else { return [] }
      onward = back.concatenating(placement.flat).inSpace
    }
    let reflection = toMirror.concatenating(seen.transform.scaledBy(x: 1, y: 1, z: -1)).concatenating(onward)
    // A hair's gap keeps the mirror, and what lies in its plane, out of its own picture.
    let gap = 1e-6
    let behind = toMirror.pullBack(plane: Vector4(0, 0, seen.facesViewer ? -1 : 1, -gap))
    var items = view.reflected
    for index in items.indices {
      items[index].placement.transform = items[index].placement.transform.concatenating(reflection)
    }
    let clipPlane = onward.inverted()?.pullBack(plane: behind)
    return try draw(
      SpaceView(items, viewport: placement.viewport, clipPlane: clipPlane, bounces: view.bounces + 1, rig: view.rig))
  }
}

extension Node {
  /// The plane that the node's picture sorts as. A mesh is not flat, so its picture faces the eye at its nearest point.
  fileprivate func sortingPlane(at placement: Placement) -> Placement {
    guard !layer.preserves3D, case .mesh(let mesh, _, _) = content else { return placement }
    let transform = mesh.placement(in: size).concatenating(placement.transform)
    let points = mesh.parts.lazy.flatMap(\.geometry.positions).map { transform.apply(to: $0.homogeneous) }
    var facing = placement
    facing.transform = Transform3D(translationX: 0, y: 0, z: points.filter { $0.w > 0 }.map { $0.z / $0.w }.max() ?? 0)
    return facing
  }
}

extension Transform3D {
  /// From a pixel to the direction, before the transform, in which the eye sees it. The ray is where the planes of the
  /// pixel's column and row meet.
  fileprivate var sightLines: ProjectionTransform {
    let x = transposed.row1.xyz
    let y = transposed.row2.xyz
    let w = transposed.row4.xyz
    let away = (determinant < 0 ? 1 : -1) / max(x.cross(y).length, 1e-300)
    return ProjectionTransform(rows: y.cross(w) * away, w.cross(x) * away, x.cross(y) * away)
  }
}
