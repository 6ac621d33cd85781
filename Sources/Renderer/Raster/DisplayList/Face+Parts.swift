import LaminaGeometry

extension Face {
  /// The face as several in one plane, so that each command with a blend mode or an operator is a face of its own and
  /// reaches what lies behind the plane. `everywhere` gives the outline of all that shows of a plane of some depth.
  package func separatingMixings(everywhere: (_ depth: Vector3) -> [Point]) -> [Face] {
    guard case .plane(let plane) = self, !plane.picture.mixings.isEmpty else { return [self] }
    var parts: [PlaneFace] = []
    for command in plane.picture.unbatched(in: .everything) {
      if case .group(let commands, .mix(let mixing), let opacity) = command {
        parts.append(plane.showing(commands.grouped(opacity: opacity), by: mixing, everywhere: everywhere))
      } else if ![command].mixings.isEmpty {
        // A space that is flattened into the plane mixes with the rest of the plane's picture, which must stay whole.
        return [self]
      } else if parts.last?.mixing == .normal {
        parts[parts.count - 1].picture.append(command)
      } else {
        parts.append(plane.showing([command], by: .normal, everywhere: everywhere))
      }
    }
    return parts.map(Face.plane)
  }

  /// What lies behind a plane of some depth, if that may touch some pixels. `countsLevel` is for a face in that very plane.
  package func part(behind depth: Vector3, countsLevel: Bool, touching pixels: Box) -> Face? {
    guard bounds(isTight: false).intersects(pixels) else { return nil }
    switch self {
    case .plane(var plane):
      guard plane.depth != depth else { return countsLevel ? self : nil }
      let lead = Vector4(depth - plane.depth, 0)
      plane.polygons = plane.polygons.map { polygon in
        Clipping.clip(polygon.map { Vector4($0.x, $0.y, 1, 0) }, to: [lead]).map { Point($0.x, $0.y) }
      }
      plane.polygons.removeAll { $0.count < 3 }
      return plane.polygons.isEmpty ? nil : .plane(plane)
    case .mesh(var mesh):
      mesh.clipPlanes.append(mesh.transform.pullBack(plane: Vector4(depth.x, depth.y, -1, depth.z)))
      return .mesh(mesh)
    }
  }
}

extension PlaneFace {
  fileprivate func showing(_ commands: [Command], by mixing: Mixing, everywhere: (Vector3) -> [Point]) -> PlaneFace {
    var face = self
    face.picture = commands
    face.mixing = mixing
    guard !mixing.isBounded else { return face }
    // Such an operator also clears what lies beside the outline, so a clip takes over the outline's job.
    let outline = Path { path in
      for polygon in polygons { path.addPath(Path(polygon: polygon)) }
    }
    face.picture = commands.grouped(.clip(FillRegion(outline, .fill(rule), transform: ProjectionTransform())))
    face.polygons = [everywhere(depth)]
    return face
  }
}
