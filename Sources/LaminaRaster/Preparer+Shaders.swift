import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension Preparer {
  @inline(__always) func shader(for source: Source, opacity: Double, bounds: PixelBounds) throws -> (
    Shader, isOpaque: Bool
  ) {
    switch source {
    case .color(let color):
      let pixel = color.opacity(opacity).premultiplied
      return (.color(pixel), pixel >= 0xFF00_0000)
    case .gradient(let gradient, let form, let wrap, let lookup):
      let shader = try self.shader(
        for: gradient, form: form, wrap: wrap, lookup: lookup, opacity: opacity, bounds: bounds)
      return (.gradient(workspace.arena.store(shader)), shader.isOpaque)
    case .picture(let picture, let lookup):
      let shader = TextureShader(
        sampler: try sampler(for: picture, lookup: lookup), mapping: Mapping(lookup), opacity: opacity.byte)
      return (.texture(workspace.arena.store(shader)), shader.sampler.isOpaque && shader.opacity == 255)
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
    }
  }

  private func shader(
    for gradient: Gradient, form: GradientShader.Form, wrap: WrapMode, lookup: ProjectionTransform, opacity: Double,
    bounds: PixelBounds
  ) throws -> GradientShader {
    // Enough entries that none is wider than half a pixel where the colour changes fast, so hard stops stay in place.
    let extent = Double(max(bounds.right - bounds.left, bounds.bottom - bounds.top))
    var length = lookup.affine.map { 1 / max(Point($0.a, $0.c).length, Point($0.b, $0.d).length) } ?? extent
    if case .linear = form, let affine = lookup.affine { length = 1 / Point(affine.a, affine.c).length }
    if case .conic = form { length = 6 * extent }
    let closest = zip(gradient.stops, gradient.stops.dropFirst()).map { $1.location - $0.location }.min() ?? 1
    let count = min(2 * length, 512 / max(closest, 0), 16 * extent + 512).integer(256, 16384)
    try frame.allowance.take(pixels: count)
    let table = workspace.arena.allocate(count + 1, of: UInt32.self)
    table[count] = 0
    gradient.tabulate(into: table, count: count, opacity: opacity)
    var isOpaque = gradient.stops.allSatisfy { $0.color.opacity(opacity).opacity >= 1 } && !gradient.stops.isEmpty
    if case .focal = form { isOpaque = false }
    return GradientShader(
      form: form, mapping: Mapping(lookup), wrap: wrap, colors: UnsafeBufferPointer(start: table, count: count + 1),
      isOpaque: isOpaque)
  }

  /// Without a lookup, the picture may be shrunk by any amount.
  func sampler(for picture: Picture, lookup: ProjectionTransform?) throws -> Sampler {
    let texture = try texture(for: picture)
    let size = try texture.buffers(mipmapped: false)[0].interior
    let shrinking = lookup?.affine?.concatenating(Transform2D(scaleX: Double(size.width), y: Double(size.height)))
      .stretch.most
    return try sampler(
      for: texture, filter: picture.filter, mipmapped: picture.filter == .best && shrinking ?? .infinity >= 2.5)
  }

  func samplers(for sky: CubeMap) throws -> [Sampler] {
    let isOpaque = sky.faces.allSatisfy(\.isOpaque)
    return try sky.faces.map { face in
      var sampler = try sampler(for: face, filter: .best, mipmapped: true)
      sampler.isOpaque = isOpaque
      return sampler
    }
  }

  private func sampler(for texture: Texture, filter: ImageFilter, mipmapped: Bool) throws -> Sampler {
    workspace.retained.append(texture)
    let levels = try texture.buffers(mipmapped: mipmapped).map {
      TextureLevel(texels: $0.rows.start, width: $0.interior.width, height: $0.interior.height)
    }
    return Sampler(
      levels: UnsafeBufferPointer(start: workspace.arena.copy(levels), count: levels.count), wrapU: texture.wrap.u,
      wrapV: texture.wrap.v, filter: filter, isOpaque: texture.isOpaque)
  }

  private func texture(for picture: Picture) throws -> Texture {
    switch picture.pixels {
    case .image(let image, let part):
      func pixels(_ lower: Double, _ upper: Double, of size: Int) -> (start: Int, count: Int) {
        let start = (lower * Double(size) + 0.5).integer(0, size - 1)
        return (start, (upper * Double(size) + 0.5).integer(start + 1, size) - start)
      }
      let (x, y) = (pixels(part.minX, part.maxX, of: image.width), pixels(part.minY, part.maxY, of: image.height))
      let wrap = picture.wrap
      return try image.textures.texture(
        .init(x: x.start, y: y.start, width: x.count, height: y.count, wrap: wrap), of: image.buffer)
    case .bitmap(let bitmap):
      let reduction = bitmap.blur?.reduction ?? 1
      try frame.allowance.take(pixels: bitmap.width * bitmap.height / (reduction * reduction))
      var settings = frame.settings
      settings.threads = mayFork ? settings.threads : 1
      let offscreen = try Frame(
        bitmap.commands, width: bitmap.width, height: bitmap.height, settings: settings, allowance: frame.allowance)
      if let blur = bitmap.blur { return try blur.texture(of: offscreen) }
      return try Texture(width: bitmap.width, height: bitmap.height, wrap: (picture.wrap, picture.wrap)) { rows in
        try offscreen.draw(to: rows, straightens: false)
        rows.spread(by: bitmap.spread)
        return rows.isOpaque
      }
    }
  }
}

extension Mapping {
  fileprivate init(_ lookup: ProjectionTransform) {
    let normal = lookup.affine.map(ProjectionTransform.init) ?? lookup
    self.init(perX: normal.row1, perY: normal.row2, origin: normal.row3)
  }
}
