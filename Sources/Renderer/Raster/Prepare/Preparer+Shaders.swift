import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension Preparer {
  @inline(__always) func shader(for source: Source, opacity: Double, bounds: PixelBounds) throws -> (
    Shader, isOpaque: Bool
  ) {
    guard case .color(let color) = source else {
      return try shader(
        forPattern: view.map { source.looking(through: $0.inverse) } ?? source, opacity: opacity, bounds: bounds)
    }
    if isExact { return fineShader(for: color.opacity(opacity)) }
    let pixel = color.opacity(opacity).premultiplied
    return (.color(pixel), pixel >= 0xFF00_0000)
  }

  @inline(never) private func fineShader(for color: Color) -> (Shader, isOpaque: Bool) {
    (.fineColor(workspace.arena.store(SIMD4<Float>(color.premultipliedChannels))), color.opacity >= 1)
  }

  private func shader(forPattern source: Source, opacity: Double, bounds: PixelBounds) throws -> (
    Shader, isOpaque: Bool
  ) {
    switch source {
    case .color: preconditionFailure("a colour needs no lookup")
    case .gradient(let gradient, let form, let wrap, let lookup) where isExact || pass.settings.dithers:
      let ramp = try ramp(for: gradient, form: form, wrap: wrap, lookup: lookup, opacity: opacity)
      return (.ramp(workspace.arena.store(ramp)), ramp.isOpaque)
    case .gradient(let gradient, let form, let wrap, let lookup):
      let shader = try self.shader(
        for: gradient, form: form, wrap: wrap, lookup: lookup, opacity: opacity, bounds: bounds)
      return (.gradient(workspace.arena.store(shader)), shader.isOpaque)
    case .picture(let picture, let lookup):
      guard let sampler = try sampler(for: picture, lookup: lookup) else {
        return try self.shader(for: .color(.clear), opacity: 0, bounds: bounds)
      }
      let shader = TextureShader(sampler: sampler, mapping: Mapping(lookup), opacity: opacity.byte)
      return (.texture(workspace.arena.store(shader)), sampler.isOpaque && shader.opacity == 255)
    case .sky(let sky, let lookup):
      let faces = try zip(CubeMap.Face.allCases, samplers(for: sky)).map { face, sampler in
        let (centre, across, down) = face.axes
        let onFace = lookup.concatenating(
          ProjectionTransform(columns: (across + centre) / 2, (down + centre) / 2, centre))
        return TextureShader(
          sampler: sampler, mapping: Mapping(perX: onFace.row1, perY: onFace.row2, origin: onFace.row3),
          opacity: opacity.byte)
      }
      return (.sky(workspace.arena.copy(faces)), faces[0].sampler.isOpaque && opacity.byte == 255)
    case .blurred(let shape, let color, let lookup):
      let shader = BlurShader(
        risers: UnsafeBufferPointer(start: workspace.arena.copy(shape.risers), count: shape.risers.count),
        mapping: Mapping(ProjectionTransform(lookup)), color: color.opacity(opacity).premultiplied)
      return (.blur(workspace.arena.store(shader)), false)
    }
  }

  /// Without a lookup, the picture may be shrunk by any amount. Nil for a surface that this slice does not show.
  func sampler(for picture: Picture, lookup: ProjectionTransform?) throws -> Sampler? {
    switch picture {
    case .surface(let surface):
      guard let rows = pass.plan.map({ $0[surface] }) ?? 0..<surface.size.height else { return nil }
      let texture = try surface.texture(rows: rows, pass: pass, mayFork: mayFork)
      let shrinks = Texture.needsMipmaps(width: texture.width, height: texture.height, lookup: lookup)
      // A use that the plan passed over shows nowhere in this slice.
      guard !shrinks || rows.count == texture.height else { return nil }
      return try sampler(for: texture, filter: .best, mipmapped: shrinks)
    case .image(let image, let unit, let wrap, let asked):
      func pixels(_ lower: Double, _ upper: Double, of size: Int) -> Range<Int> {
        let start = (lower * Double(size) + 0.5).integer(0, size - 1)
        return start..<(upper * Double(size) + 0.5).integer(start + 1, size)
      }
      let x = pixels(unit.minX, unit.maxX, of: image.width)
      let y = pixels(unit.minY, unit.maxY, of: image.height)
      // A picture that is drawn small in order to be blurred must not alias, whatever filter it asks for.
      let isReduced = view.map { $0.transform.stretch.least < Self.leastScaleOfCoarseFilters } ?? false
      let filter = isReduced ? .best : asked
      let shrinks = filter == .best && Texture.needsMipmaps(width: x.count, height: y.count, lookup: lookup)
      let level = shrinks ? Texture.finestLevel(width: x.count, height: y.count, lookup: lookup) : 0
      let part = ImageStore.Part(x: x.lowerBound, y: y.lowerBound, width: x.count, height: y.count, wrap: wrap)
      return try sampler(
        for: image.texture(part, fromLevel: level, budget: pass.budget), filter: filter, mipmapped: shrinks)
    }
  }

  private static var leastScaleOfCoarseFilters: Double { 0.999 }

  func samplers(for sky: Sky) throws -> [Sampler] {
    let isOpaque = sky.faces.allSatisfy(\.isOpaque)
    return try sky.faces.map { face in
      var sampler = try sampler(for: face, filter: .best, mipmapped: true)
      sampler.isOpaque = isOpaque
      return sampler
    }
  }

  private func sampler(for texture: Texture, filter: ImageFilter, mipmapped: Bool) throws -> Sampler {
    workspace.retained.append(texture)
    let levels = try texture.levels(mipmapped: mipmapped)
    var sampler = Sampler(
      levels: UnsafeBufferPointer(start: workspace.arena.copy(levels), count: levels.count), wrapU: texture.wrap.u,
      wrapV: texture.wrap.v, filter: filter, isOpaque: texture.isOpaque)
    sampler.firstLevel = texture.firstLevel
    return sampler
  }
}

extension Mapping {
  init(_ lookup: ProjectionTransform) {
    let normal = lookup.affine.map(ProjectionTransform.init) ?? lookup
    self.init(perX: normal.row1, perY: normal.row2, origin: normal.row3)
  }
}
