import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Sets up the light of one space, once for each `lighting` in it. Mirrors and inner spaces share the result.
final class LightRig {
  private struct Key: Hashable {
    let owner: ObjectIdentifier?
    let toRoot: Transform3D?
  }

  private let context: BuildContext
  private let topItems: [SpaceItem]
  private var known: [Key: (illumination: Illumination, fromRoot: Transform3D)] = [:]

  /// A wider light is more like a sky.
  private static let softest = Angle.degrees(60)

  init(_ context: BuildContext, items: [SpaceItem]) {
    self.context = context
    topItems = items
  }

  private lazy var items: [SpaceItem] = Self.flattened(topItems)

  private static func flattened(_ items: [SpaceItem]) -> [SpaceItem] {
    items.flatMap { item in
      if case .nested(let space) = item.kind { flattened(space.items(at: item.placement)) } else { [item] }
    }
  }

  /// Nil if the layer itself takes neither light nor shadows.
  func site(of node: Node, standing stance: Stance?, at placement: Placement) throws -> LightSite? {
    guard let stance, node.isLit || node.layer.catchesShadows else { return nil }
    let key = Key(owner: stance.scope.map { ObjectIdentifier($0.owner) }, toRoot: stance.scope?.toRoot)
    let light = try known[key] ?? illumination(in: stance.scope)
    known[key] = light
    return LightSite(node, in: light.illumination, toSpace: stance.toRoot.concatenating(light.fromRoot), at: placement)
  }

  /// Light is worked out in the sky's coordinates, so that the kernels need not turn their rays.
  private func illumination(in scope: Stance.Scope?) throws -> (Illumination, fromRoot: Transform3D) {
    let lighting = scope?.owner.layer.lighting ?? .standard
    let lightsToRoot = scope?.toRoot ?? .identity
    var skyToRoot = lightsToRoot
    var setup = Illumination.Setup()
    switch lighting.environment.kind {
    case .color(let color): setup.ambient = color.linear * color.channels.w
    case .sky(let light): setup.sky = light
    case .studio: setup.sky = Studio.sky
    case .automatic:
      let skybox = items.last { $0.sky != nil }
      setup.sky = skybox?.sky?.light ?? Studio.sky
      skyToRoot = skybox?.stance?.toRoot ?? lightsToRoot
    }
    let fromRoot = skyToRoot.inverted() ?? .identity
    setup.lights = lighting.lights.compactMap { light in
      let direction = lightsToRoot.concatenating(fromRoot).apply(to: Vector4(light.direction.vector, 0)).xyz.unit
      guard direction.length > 0, light.intensity > 0 else { return nil }
      return Illumination.Light(
        direction: direction, color: light.color.linear * (light.color.channels.w * light.intensity),
        radius: tan(light.softness.radians.clamped(0, Self.softest.radians)))
    }
    setup.exposure = lighting.exposure
    setup.mapsTones = lighting.toneMapping.isNeutral
    setup.pixelsPerUnit = 0
    for item in items where item.node.isLit && item.node.layer.opacity >= 0.5 {
      guard let toSpace = item.stance?.toRoot.concatenating(fromRoot),
        case let casters = try casters(of: item, toSpace: toSpace),
        !casters.isEmpty
      else { continue }
      setup.casters += casters
      setup.pixelsPerUnit = max(setup.pixelsPerUnit, item.placement.pixelsPerUnit(of: toSpace))
    }
    return (Illumination(setup), fromRoot)
  }

  private func casters(of item: SpaceItem, toSpace: Transform3D) throws -> [Caster] {
    switch item.kind {
    case .solid(let parts):
      let solid = Solid(item.node, parts: parts)
      guard let body = try SolidBody(solid, at: item.placement, context: context) else { return [] }
      var caster = Caster(body.walls(along: body.edges) { _ in MeshGeometry.Vertex() }, toSpace: toSpace)
      caster.caps = body.cap
      return body.edges.isEmpty ? [] : [caster]
    case .mesh(let mesh, let fill, _):
      let fit = mesh.placement(in: item.node.size)
      // Light passes through glass.
      return mesh.parts.filter {
        !$0.geometry.triangles.isEmpty && (fill != nil || $0.look?.finish.factor.w ?? 1 >= 0.5)
      }.map { part in
        var caster = Caster(part.geometry, toSpace: fit.concatenating(toSpace))
        if fill == nil, part.hasUVs { caster.stencil = part.look?.picture }
        return caster
      }
    case .plane, .nested, .sky: return []
    }
  }
}

extension Placement {
  /// How large a unit of other coordinates is shown at the middle of the layer, whichever way the layer is turned.
  func pixelsPerUnit(of toOther: Transform3D) -> Double {
    let centre = transform.apply(to: Vector4(size.width / 2, size.height / 2, 0, 1))
    let whole = (toOther.inverted() ?? .identity).concatenating(transform)
    let across = whole.transposed.row1.xyz - whole.transposed.row4.xyz * (centre.x / centre.w)
    let down = whole.transposed.row2.xyz - whole.transposed.row4.xyz * (centre.y / centre.w)
    return (max(across.length, down.length) / abs(centre.w)).clamped(1e-12, 1e12)
  }
}
