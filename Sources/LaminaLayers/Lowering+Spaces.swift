import LaminaGeometry
import LaminaRaster

/// One thing in a 3D space.
struct SpaceItem {
  enum Kind {
    /// Parts of a layer that lie in its plane.
    case plane(Lowering.Parts, withEffects: Bool)
    /// A space of its own, with group effects, whose picture sorts as the layer's plane.
    case nested
    case solid(Lowering.Parts)
    case mesh(Mesh, fill: Paint?, light: Point3D?, toParent: Transform3D)
    case sky(CubeMap)
  }

  var kind: Kind
  var layer: Layer
  var placement: Placement
  /// Whether this part of the layer carries its mirror.
  var reflects = false
}

/// One look into a space: directly, or through mirrors.
struct SpaceView {
  var items: [SpaceItem]
  var viewport: Box
  /// Through a mirror, only what is on the positive side of this plane shows. It is in homogeneous pixels.
  var clipPlane: Vector4?
  var bounces = 0
  /// For a space within another, what the outer one holds. It is not drawn, but mirrors show it.
  var surroundings: [SpaceItem] = []
}

extension Lowering {
  private static let mostBounces = 2

  /// Draws a layer that has depth as a space of its own.
  func drawSpace(of layer: Layer, at placement: Placement, within outer: SpaceView? = nil) throws -> [Command] {
    func body(_ placement: Placement) throws -> [Command] {
      var items: [SpaceItem] = []
      try collect(layer, at: placement.cut(to: nil), into: &items)
      return try draw(
        SpaceView(
          items: items, viewport: placement.viewport, bounces: outer?.bounces ?? 0,
          surroundings: outer.map { $0.surroundings + $0.items } ?? []))
    }
    guard layer.needsOwnSpace else { return try body(placement) }
    return try applyEffects(
      of: layer.extrusion == nil ? layer : layer.effectsAroundSolid, at: placement, hasDepth: true, to: body)
  }

  private func collect(_ layer: Layer, at placement: Placement, into items: inout [SpaceItem]) throws {
    func add(_ kind: SpaceItem.Kind, reflects: Bool = false) {
      items.append(SpaceItem(kind: kind, layer: layer, placement: placement, reflects: reflects && layer.mirror > 0))
    }
    let hasDeepContent = layer.content?.isSpatial == true
    if layer.extrusion != nil {
      add(.solid(layer.preserves3D ? [.background, .content, .border] : .all), reflects: true)
    } else if layer.background != nil || (!hasDeepContent && (layer.content != nil || layer.mirror > 0)) {
      add(.plane([.background, .content], withEffects: false), reflects: !hasDeepContent)
    }
    switch layer.content?.kind {
    case .mesh(let mesh, let fill, let light):
      add(.mesh(mesh, fill: fill, light: light, toParent: layer.transformToParent(frame: Rect(size: placement.size))))
    case .skybox(let sky): add(.sky(sky))
    default: break
    }
    if layer.preserves3D, layer.extrusion != nil, layer.clips || layer.mask != nil || layer.brightness != 0 {
      // The solid has taken these effects on its faces, and the sublayers need them too.
      var above = Layer(sublayers: layer.sublayers)
      above.style = layer.style
      (above.extrusion, above.shadow, above.background, above.border, above.mirror, above.blur, above.blendMode) = (
        nil, nil, nil, nil, 0, 0, .normal
      )
      items.append(SpaceItem(kind: .nested, layer: above, placement: placement))
    } else if layer.preserves3D {
      let inner = placement.forSublayers(of: layer, flattens: false)
      for sublayer in layer.sublayers where sublayer.opacity > 0 && !sublayer.isHidden {
        try count(at: inner)
        let own = inner.placing(sublayer)
        if sublayer.blendMode != .normal { warnings.add("a blend mode does not reach the other layers of a 3D space") }
        if !sublayer.isSpatial {
          items.append(
            SpaceItem(
              kind: .plane(.all, withEffects: true), layer: sublayer, placement: own, reflects: sublayer.mirror > 0))
        } else if sublayer.needsOwnSpace {
          items.append(SpaceItem(kind: .nested, layer: sublayer, placement: own))
        } else {
          try collect(sublayer, at: own, into: &items)
        }
      }
    }
    if layer.extrusion == nil, layer.border != nil || (!layer.preserves3D && !layer.sublayers.isEmpty) {
      add(.plane(layer.preserves3D ? .border : [.sublayers, .border], withEffects: false))
    }
  }

  private func draw(_ view: SpaceView) throws -> [Command] {
    var (skies, faces) = ([Command](), FaceList())
    for (index, item) in view.items.enumerated() {
      var placement = item.placement
      placement.viewport = view.viewport
      try count(at: placement)
      let reflection: Drawing? =
        item.reflects && view.bounces < Self.mostBounces ? { try self.reflect(view, in: index, at: $0) } : nil
      switch item.kind {
      case .sky(let sky):
        skies.append(.fill(nil, .sky(sky, lookup: placement.transform.sightLines), opacity: 1))
      case .plane(let parts, let withEffects):
        guard item.layer.isDoubleSided || placement.facesViewer else { continue }
        try addPlane(
          parts, of: item.layer, withEffects: withEffects, reflection: reflection, at: placement, in: view, to: &faces)
      case .nested:
        var outer = view
        outer.items.remove(at: index)
        let picture = try drawSpace(of: item.layer, at: placement, within: outer)
        faces.add(picture: picture, inPlaneOf: item.layer.sortingPlane(at: placement), in: view)
      case .solid(let parts):
        try addSolid(parts, of: item.layer, reflection: reflection, at: placement, in: view, to: &faces)
      case .mesh(let mesh, let fill, let light, let toParent):
        let lighting = MeshLighting(
          light: light, toParent: toParent, mirror: item.layer.mirror, transform: placement.transform, in: view)
        var face = try face(for: mesh.placed(in: placement.size), fill: fill, lighting: lighting, at: placement)
        if !item.layer.isDoubleSided { face.hideBackFaces() }
        faces.add(face, in: view)
      }
    }
    return skies + (faces.all.isEmpty ? [] : [.space(faces.all)])
  }

  private func addPlane(
    _ parts: Parts, of layer: Layer, withEffects: Bool, reflection: Drawing?, at placement: Placement,
    in view: SpaceView, to faces: inout FaceList
  ) throws {
    var own = layer
    if !parts.contains(.sublayers) { own.sublayers = [] }
    var (outline, holdsAll) = try outline(of: own, size: placement.size)
    let mirrored = outline
    func drawing(_ placement: Placement, reflection: Drawing? = nil) throws -> [Command] {
      guard withEffects else {
        return try self.drawing(parts, of: layer, reflection: reflection, within: mirrored, at: placement)
      }
      return try applyEffects(of: layer, at: placement) {
        try self.drawing(parts, of: layer, reflection: reflection, within: mirrored, at: $0)
      }
    }
    if !holdsAll || !parts.contains(.content) {
      // Sides that the drawing overflows move well clear of it, so that the samples cut nothing there.
      let (bounds, drawn) = (placement.bounds, try extent(of: { try drawing($0) }, at: placement))
      let clear = drawn.outset(by: (drawn.width + drawn.height) / 2)
      var box = bounds
      if drawn.min.x < bounds.min.x - 1e-7 { box.min.x = clear.min.x }
      if drawn.min.y < bounds.min.y - 1e-7 { box.min.y = clear.min.y }
      if drawn.max.x > bounds.max.x + 1e-7 { box.max.x = clear.max.x }
      if drawn.max.y > bounds.max.y + 1e-7 { box.max.y = clear.max.y }
      outline = Silhouette(Path(polygon: box.corners))
    }
    let polygons = outline.polygons(detail: placement.detail(over: outline.box))
    try faces.add(polygons, rule: outline.rule, at: placement, in: view) {
      try drawing($0.cut(to: outline), reflection: reflection)
    }
  }

  /// Parts of a layer, with its mirror over its background and content.
  func drawing(
    _ parts: Parts, of layer: Layer, reflection: Drawing?, within outline: Silhouette, at placement: Placement
  ) throws -> [Command] {
    guard let reflection else { return try commands(for: parts, of: layer, at: placement) }
    // A view's wrapper has its content in its sublayers.
    let inFront: Parts = parts.intersection(layer.style.isWrapper ? .border : [.sublayers, .border])
    var image = try reflection(placement)
    if let region = placement.region(outline.path, outline.style) { image = image.grouped(.clip(region)) }
    return try commands(for: parts.subtracting(inFront), of: layer, at: placement)
      + image.grouped(opacity: min(layer.mirror, 1))
      + commands(for: inFront, of: layer, at: placement)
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
    let behind = toMirror.pullBack(plane: Vector4(0, 0, seen.facesViewer ? -1 : 1, -1e-6))
    var mirrored = SpaceView(
      items: view.surroundings + view.items, viewport: placement.viewport,
      clipPlane: onward.inverted()?.pullBack(plane: behind),
      bounces: view.bounces + 1)
    for index in mirrored.items.indices {
      mirrored.items[index].placement.transform = mirrored.items[index].placement.transform.concatenating(reflection)
    }
    return try draw(mirrored)
  }
}

extension Layer {
  /// Whether effects must act on the picture of the layer's space. A solid takes most of them on its faces.
  fileprivate var needsOwnSpace: Bool {
    extrusion == nil ? hasGroupEffect : isBlurred || blendMode != .normal || (preserves3D && opacity < 1)
  }

  /// The plane that the layer's picture sorts as. A mesh is not flat, so its picture faces the eye at its nearest
  /// point.
  fileprivate func sortingPlane(at placement: Placement) -> Placement {
    guard !preserves3D, case .mesh(let mesh, _, _) = content?.kind else { return placement }
    let points = mesh.placed(in: placement.size).positions.lazy.map { placement.transform.apply(to: $0.homogeneous) }
    var facing = placement
    facing.transform = Transform3D(translationX: 0, y: 0, z: points.filter { $0.w > 0 }.map { $0.z / $0.w }.max() ?? 0)
    return facing
  }

  fileprivate var effectsAroundSolid: Layer {
    Layer { ($0.style.blur, $0.blendMode, $0.opacity) = (style.blur, blendMode, preserves3D ? opacity : 1) }
  }
}

extension Transform3D {
  /// From a pixel to the direction, before the transform, in which the eye sees it. The ray is where the planes of the
  /// pixel's column and row meet.
  fileprivate var sightLines: ProjectionTransform {
    let columns = transposed
    let (x, y, w) = (columns.row1.xyz, columns.row2.xyz, columns.row4.xyz)
    let away = (determinant < 0 ? 1 : -1) / max(x.cross(y).length, 1e-300)
    return ProjectionTransform(rows: y.cross(w) * away, w.cross(x) * away, x.cross(y) * away)
  }
}
