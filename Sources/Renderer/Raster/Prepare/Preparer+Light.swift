import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension Preparer {
  /// In cells of a map of depths: how far a plane, and a triangle, is raised so as not to shade itself.
  private static var lift: (plane: Double, triangle: Double) { (0.1, 1) }

  @inline(never) func filter(for face: LitFace) throws -> ColorFilter {
    let origin = face.toSpace.row4.xyz
    var normal = face.toSpace.row1.xyz.cross(face.toSpace.row2.xyz).unit
    if normal.dot(face.surface.eye.xyz - origin * face.surface.eye.w) < 0 { normal = -normal }
    let ground = face.casts ? nil : Ground(normal: normal, through: origin)
    let plane = LitPlane(
      shading: try shading(of: face.surface, ground: ground, leastLift: Self.lift.plane),
      mapping: Mapping(view.map { face.lookup.after($0.inverse) } ?? face.lookup),
      toSpace: VertexMap.Columns(face.toSpace), normal: SIMD3<Float>(normal))
    return .light(workspace.arena.store(plane))
  }

  @inline(never) func shading(of surface: LitSurface, on geometry: MeshGeometry) throws -> UnsafePointer<Shading> {
    let shading = try shading(of: surface, ground: nil, leastLift: Self.lift.triangle)
    func map(_ kind: MapKind) throws -> Sampler? {
      try surface.maps[kind].flatMap { try sampler(onMesh: $0.picture, wrapDown: $0.wrapDown) }
    }
    shading.pointee.normals = try map(.normals)
    shading.pointee.metalAndRoughness = try map(.metalAndRoughness)
    shading.pointee.occlusion = try map(.occlusion)
    shading.pointee.emission = try map(.emission)
    shading.pointee.specular = try map(.specular)
    shading.pointee.specularColor = try map(.specularColor)
    shading.pointee.readsMapAttributes = geometry.mapAttributes != nil
    return UnsafePointer(shading)
  }

  func sampler(onMesh picture: Picture?, wrapDown: WrapMode?) throws -> Sampler? {
    var sampler = try picture.flatMap { try self.sampler(for: $0, lookup: nil) }
    if let wrapDown { sampler?.wrapV = wrapDown }
    return sampler
  }

  private func shading(of surface: LitSurface, ground: Ground?, leastLift: Double) throws -> UnsafeMutablePointer<
    Shading
  > {
    var shading = Shading(finish: surface.finish, eye: SIMD4<Float>(surface.eye), reflectances: GGX.reflectances)
    guard surface.finish.response != .unlit else { return workspace.arena.store(shading) }
    let illumination = surface.illumination
    let setup = illumination.setup
    workspace.retained.append(illumination)
    shading.spread = Float(surface.pixelAngle * surface.pixelAngle)
    shading.ambient = SIMD3<Float>(setup.ambient)
    shading.exposure = Float(setup.exposure)
    shading.mapsTones = setup.mapsTones
    let takesShadows = surface.takesShadows && !setup.casters.isEmpty
    if let levels = try setup.sky?.levels().map(\.level) {
      shading.sky = UnsafeBufferPointer(start: workspace.arena.copy(levels), count: levels.count)
      if let ground, takesShadows {
        shading.skyShade = try illumination.skyShade(on: ground, stencils: stencil, budget: pass.budget)?.grid
      }
    }
    let lamps = try setup.lights.enumerated().map { index, light in
      Lamp(
        direction: SIMD3<Float>(light.direction), color: SIMD3<Float>(light.color), radius: Float(light.radius),
        shadows: takesShadows ? try shadows(ofLight: index, on: surface, ground: ground, leastLift: leastLift) : .none)
    }
    shading.lamps = UnsafeBufferPointer(start: workspace.arena.copy(lamps), count: lamps.count)
    return workspace.arena.store(shading)
  }

  private func shadows(ofLight index: Int, on surface: LitSurface, ground: Ground?, leastLift: Double) throws
    -> Lamp.Shadows
  {
    let illumination = surface.illumination
    guard ground.map({ $0.normal.dot(illumination.setup.lights[index].direction) > 1e-3 }) ?? true,
      let depths = try illumination.depths(ofLight: index, stencils: stencil, budget: pass.budget)
    else { return .none }
    if let ground, illumination.isSoft(light: index) {
      return try illumination.shade(ofLight: index, in: depths, on: ground, budget: pass.budget).map { .shade($0.grid) }
        ?? .none
    }
    let lift = leastLift + surface.unevenness * depths.cellsPerUnit
    return .depths(depths.grid(lift: lift, pixelsPerUnit: illumination.setup.pixelsPerUnit))
  }

  private func stencil(of picture: Picture) throws -> TextureLevel? {
    guard let sampler = try sampler(for: picture, lookup: nil), !sampler.isOpaque else { return nil }
    return sampler.levels[sampler.firstLevel]
  }
}
