import LaminaCodecs
import LaminaGeometry
import LaminaRaster
import LaminaSupport
import LaminaText

extension Lowering {
  /// Draws content that lies in the layer's plane.
  func draw(_ content: Layer.Content, of layer: Layer, at placement: Placement, into commands: inout [Command]) throws {
    switch content.kind {
    case .figure(let figure, let paint, let rule, let stroke):
      let (path, pictures) = try resolve(figure, size: placement.size)
      if let stroke, let cutter = placement.cutter, cutter.includesInside, cutter.path.isNearly(path) {
        var outside = Path(cutter.beyond.rect)
        outside.addPath(path)
        try fill(
          Region(outside, .fill(.evenOdd), transform: placement.flat), with: stroke.paint, at: placement,
          into: &commands)
      }
      if let paint { try fill(placement.region(path, .fill(rule)), with: paint, at: placement, into: &commands) }
      if let stroke {
        let own = placement.cutter?.includesInside == true ? placement.cut(to: nil) : placement
        try fill(own.region(path, .stroke(stroke.style)), with: stroke.paint, at: placement, into: &commands)
      }
      for (png, frame) in pictures {
        let image = try glyphImages[png] ?? Image(data: png, limits: limits)
        glyphImages[png] = image
        try fill(
          placement.region(Path(frame)), with: Paint(image, in: frame, filter: .best), at: placement, into: &commands)
      }
    case .image(let image, let fit, let filter):
      let frame = fit.place(image.size, in: placement.size)
      let rounded = layer.roundedBounds(size: placement.size)
      var drawn: [Command] = []
      try fill(
        placement.region(fit == .contain ? Path(frame) : rounded), with: Paint(image, in: frame, filter: filter),
        at: placement, into: &drawn)
      commands += fit == .contain && layer.cornerRadius > 0 ? placement.clip(drawn, to: rounded) : drawn
    case .artwork(let artwork, let size, let fit):
      let step = Transform3D(Transform2D(from: Rect(size: size), to: fit.place(size, in: placement.size)))
      var drawn: [Command] = []
      try draw(artwork, in: placement.inner(step, size: size), into: &drawn)
      commands += placement.clip(drawn, to: layer.roundedBounds(size: placement.size))
    case .mesh, .skybox: break
    }
  }

  func resolve(_ figure: Figure, size: Size) throws -> (path: Path, pictures: [(png: [UInt8], frame: Rect)]) {
    switch figure {
    case .path(let path): (path, [])
    case .shape(let shape): (shape.path(in: Rect(size: size)), [])
    case .text(let text, let style):
      try ShapedText(text, style: style, limits: limits, warnings: warnings).drawing(in: size)
    case .trimmed(let whole, let start, let end):
      (try resolve(whole, size: size).path.trimmedPath(from: start, to: end), [])
    case .morph(let source, let target, let fraction):
      (try resolve(source, size: size).path.interpolated(to: resolve(target, size: size).path, fraction: fraction), [])
    }
  }

  @inline(__always) func fill(
    _ region: Region?, with paint: Paint, at placement: Placement, into commands: inout [Command]
  ) throws {
    if case .color(let color) = paint.kind { return commands.append(.fill(region, .color(color), opacity: 1)) }
    if let source = try source(for: paint, region: region, at: placement) {
      commands.append(.fill(region, source, opacity: 1))
    }
  }

  private func source(for paint: Paint, region: Region?, at placement: Placement) throws -> Source? {
    switch paint.kind {
    case .color(let color): return .color(color)
    case .gradient(let gradient, let form, let wrap, let transform):
      return placement.flat.after(transform).inverted().map { .gradient(gradient, form, wrap, lookup: $0) }
    case .image(var picture, let transform):
      if placement.isReduced { picture.filter = .best }
      return placement.flat.after(transform).inverted().map { .picture(picture, lookup: $0) }
    case .pattern(let layer, let tile, let wrap, let transform):
      let toPixels = placement.flat.after(transform)
      let shown = transform.inverted().map { (region?.path.controlBox ?? placement.bounds).applying($0) } ?? .empty
      let step = toPixels.derivative(at: shown.rect.center)
      let scale = toPixels.affine == nil ? toPixels.visiblePart(of: shown, in: placement.viewport)?.scale ?? 1 : 0
      // A whole number of pixels a tile leaves no seams; the lookup keeps the period true.
      let width = (tile.width * max(Point(step.a, step.b).length, scale) + 0.99).integer(1, 4096)
      let height = (tile.height * max(Point(step.c, step.d).length, scale) + 0.99).integer(1, 4096)
      let pixels = Rect(x: 0, y: 0, width: Double(width), height: Double(height))
      var inner = placement.offscreen(Transform2D(from: Rect(size: tile), to: pixels), viewport: Box(pixels))
      (inner.size, inner.depth) = (tile, placement.depth + 1)
      var commands: [Command] = []
      try draw(layer, in: inner, into: &commands)
      let picture = Picture(.bitmap(Bitmap(commands, width: width, height: height)), wrap: wrap)
      return toPixels.after(Transform2D(unitSquareTo: Rect(size: tile))).inverted().map {
        .picture(picture, lookup: $0)
      }
    }
  }
}

extension Paint {
  fileprivate init(_ image: Image, in frame: Rect, filter: ImageFilter) {
    self.init(
      .image(
        Picture(.image(image, part: Rect.unit), filter: filter),
        Transform2D(unitSquareTo: frame)))
  }
}
