import LaminaGeometry

extension [Command] {
  /// A box in which all that the commands draw within `viewport` lies.
  package func bounds(in viewport: Box) -> Box { reduce(.empty) { $0.union($1.bounds(in: viewport)) } }

  /// The commands moved or scaled on the picture.
  package func applying(_ transform: Transform2D) -> [Command] {
    guard let inverse = transform.inverted() else { return [] }
    return map { $0.applying(transform, inverse: inverse) }
  }

  /// The commands as one group, with no group where the result is the same without.
  package func grouped(_ effect: Effect = .none, opacity: Double = 1) -> [Command] {
    guard !isEmpty, opacity > 0 else { return [] }
    let blends = contains { if case .group(_, .blend, _) = $0 { true } else { false } }
    switch (effect, self[0]) {
    case (.none, _) where opacity >= 1 && !blends:
      return self
    case (.none, .fill(let region, let source, let own)) where count == 1:
      return [.fill(region, source, opacity: own * opacity)]
    case (.none, .group(let commands, let effect, let own)) where count == 1 && !blends:
      return [.group(commands, effect, opacity: own * opacity)]
    case (.clip(let region), .fill(nil, let source, let own)) where count == 1:
      return [.fill(region, source, opacity: own * opacity)]
    case (.filter(.tint(let tint)), .fill(let region, .color(let color), let own))
    where count == 1 && tint & 0xFF_FFFF == 0:
      return [
        .fill(
          region, .color(Color(white: 0, opacity: color.opacity * Double(tint >> 24) / 255)), opacity: own * opacity)
      ]
    default:
      return [.group(self, effect, opacity: opacity)]
    }
  }
}

extension Command {
  fileprivate func bounds(in viewport: Box) -> Box {
    switch self {
    case .fill(let region, _, _): region?.bounds(in: viewport) ?? viewport
    case .group(let commands, .clip(let region), _):
      commands.bounds(in: viewport).intersection(region.bounds(in: viewport))
    case .group(let commands, .mask(let mask), _): commands.bounds(in: viewport).intersection(mask.bounds(in: viewport))
    case .group(let commands, _, _): commands.bounds(in: viewport)
    case .space(let faces): faces.reduce(.empty) { $0.union($1.bounds(in: viewport)) }
    }
  }

  fileprivate func applying(_ transform: Transform2D, inverse: Transform2D) -> Command {
    switch self {
    case .fill(let region, let source, let opacity):
      .fill(region?.applying(transform), source.looking(through: inverse), opacity: opacity)
    case .group(let commands, let effect, let opacity):
      .group(commands.applying(transform), effect.applying(transform), opacity: opacity)
    case .space(let faces): .space(faces.map { $0.applying(transform, inverse: inverse) })
    }
  }
}

extension Region {
  fileprivate func bounds(in viewport: Box) -> Box {
    guard case .stroke(let stroke) = style else { return transform.bounds(of: path.controlBox, in: viewport) }
    return transform.bounds(of: path.controlBox.outset(by: stroke.reach), in: viewport)
  }

  fileprivate func applying(_ next: Transform2D) -> Region {
    Region(path, style, transform: transform.concatenating(next))
  }
}

extension Effect {
  fileprivate func applying(_ transform: Transform2D) -> Effect {
    switch self {
    case .clip(let region): .clip(region.applying(transform))
    case .mask(let commands): .mask(commands.applying(transform))
    case .none, .filter, .blend: self
    }
  }
}

extension Source {
  fileprivate func looking(through inverse: Transform2D) -> Source {
    switch self {
    case .color: self
    case .gradient(let gradient, let form, let wrap, let lookup):
      .gradient(gradient, form, wrap, lookup: lookup.after(inverse))
    case .picture(let picture, let lookup): .picture(picture, lookup: lookup.after(inverse))
    case .sky(let sky, let lookup): .sky(sky, lookup: lookup.after(inverse))
    }
  }
}

extension Face {
  fileprivate func bounds(in viewport: Box) -> Box {
    switch self {
    case .plane(let plane):
      return Box(around: plane.polygons.joined()).intersection(plane.picture.bounds(in: viewport))
    case .mesh(let mesh):
      let points = mesh.positions.map { mesh.transform.apply(to: $0.homogeneous) }
      guard points.allSatisfy({ $0.w > 0 }) else { return viewport }
      return Box(around: points.lazy.map { Point($0.x / $0.w, $0.y / $0.w) }).intersection(viewport)
    }
  }

  fileprivate func applying(_ transform: Transform2D, inverse: Transform2D) -> Face {
    switch self {
    case .plane(var plane):
      let undo = ProjectionTransform(inverse)
      plane.polygons = plane.polygons.map { $0.map { $0.applying(transform) } }
      plane.depth = Vector3(undo.row1.dot(plane.depth), undo.row2.dot(plane.depth), undo.row3.dot(plane.depth))
      plane.picture = plane.picture.applying(transform)
      return .plane(plane)
    case .mesh(var mesh):
      mesh.transform = mesh.transform.concatenating(Transform3D(transform))
      return .mesh(mesh)
    }
  }
}
