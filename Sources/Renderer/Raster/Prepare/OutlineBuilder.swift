import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Flattens or strokes a region in its own plane, to a tolerance in pixels, and takes the result to the picture.
struct OutlineBuilder: ~Copyable {
  private var flattener = Flattener()
  private var glyphs = GlyphFlattener()
  private var stroker = Stroker()
  private var placer = OutlinePlacer()

  /// Within so many pixels of the canvas, no part of a curve is left out.
  private static var nearness: Double { 1000 }

  var bytes: Int {
    16 * (flattener.polygons.points.capacity + stroker.polygons.points.capacity) + glyphs.bytes + placer.bytes
  }

  mutating func forgetGlyphs() { glyphs.removeAll() }

  /// `transform` stands in for the region's own. Nil if nothing of the region lies in `interest`.
  mutating func build(
    _ region: FillRegion, under transform: ProjectionTransform, canvas: PixelBounds, interest: Box, pass: Pass,
    arena: inout Arena
  ) throws -> PlacedOutline? {
    let (antialias, budget) = (pass.settings.antialias, pass.budget)
    guard
      let detail = Self.detail(
        for: region.box, under: transform, antialias: antialias, in: canvas.box, interest: interest)
    else { return nil }
    let mostPoints = budget.limits.edges / 4
    switch region.style {
    case .fill(let rule):
      flattener.polygons.mostPoints = mostPoints
      switch region.shape {
      case .path(let path): flattener.flatten(path, detail: detail)
      case .box(let box): flattener.flatten(box, detail: detail)
      case .glyphs(let run) where detail.box == .everything:
        glyphs.flatten(run, detail: detail, into: &flattener.polygons)
      case .glyphs(let run): flattener.flatten(run.path, detail: detail)
      }
      try budget.spend(edgesOf: flattener.polygons)
      // Exact mode follows the rule itself.
      let isConvex = if case .box = region.shape { true } else { false }
      let filling = OutlinePlacer.Filling(rule: rule, mayOverlap: !isConvex && antialias == .area)
      return try placer.place(flattener.polygons, transform, filling, canvas: canvas, pass: pass, arena: &arena)
    case .stroke(let style):
      stroker.polygons.mostPoints = mostPoints
      stroker.stroke(try budget.dash(region.shape.path, style), style: style, detail: detail)
      try budget.spend(edgesOf: stroker.polygons)
      let filling = OutlinePlacer.Filling(rule: .nonZero, mayOverlap: antialias == .area)
      return try placer.place(stroker.polygons, transform, filling, canvas: canvas, pass: pass, arena: &arena)
    }
  }

  /// The same for a plain shape that `plane` shows.
  mutating func fill(_ form: PlainShape.Form, rule: FillRule, in plane: inout Plane, pass: Pass, arena: inout Arena)
    throws -> PlacedOutline?
  {
    flattener.polygons.mostPoints = pass.budget.limits.edges / 4
    var filling = OutlinePlacer.Filling(rule: rule, mayOverlap: true)
    switch form {
    case .path(let path, _): flattener.flatten(path, detail: plane.detail)
    case .box(let box):
      flattener.flatten(box, detail: plane.detail)
      filling.mayOverlap = false
    }
    try plane.count(edgesOf: flattener.polygons, in: pass.budget)
    return try placer.place(
      flattener.polygons, plane.projection, filling, canvas: plane.canvas, pass: pass, arena: &arena)
  }

  mutating func stroke(_ path: PathView, with nib: Nib, in plane: inout Plane, pass: Pass, arena: inout Arena) throws
    -> PlacedOutline?
  {
    stroker.polygons.mostPoints = pass.budget.limits.edges / 4
    stroker.stroke(path, with: nib, detail: plane.detail)
    try plane.count(edgesOf: stroker.polygons, in: pass.budget)
    let filling = OutlinePlacer.Filling(rule: .nonZero, mayOverlap: true)
    return try placer.place(
      stroker.polygons, plane.projection, filling, canvas: plane.canvas, pass: pass, arena: &arena)
  }

  /// Nil if nothing in the box shows. The detail does not depend on the interest, and so no pixel does.
  private static func detail(
    for box: Box, under transform: ProjectionTransform, antialias: Antialiasing, in viewport: Box, interest: Box
  ) -> Detail? {
    func detail(scale: Double, in box: Box) -> Detail {
      antialias == .area
        ? Detail(pixel: 1 / scale, box: box) : Detail(tolerance: antialias.pixelTolerance / scale, box: box)
    }
    if let affine = transform.affine, case let bounds = box.applying(affine) {
      // A flattened curve may lie a little outside the true one.
      guard bounds.outset(by: 1).intersects(interest) else { return nil }
      if viewport.outset(by: nearness).contains(bounds) {
        return bounds.intersects(viewport) ? detail(scale: affine.stretch.most, in: .everything) : nil
      }
    }
    return transform.visiblePart(of: box, in: viewport.outset(by: 1)).map {
      detail(scale: $0.scale, in: $0.box)
    }
  }
}

extension OutlineBuilder {
  /// What all the shapes under one affine transform have in common.
  struct Plane {
    let transform: Transform2D
    /// Spending is an atomic operation, so it waits for a few shapes.
    var unspentEdges = 0
    fileprivate let projection: ProjectionTransform
    fileprivate let detail: Detail
    fileprivate let canvas: PixelBounds
    private let interest, viewport, near: Box

    init(_ transform: Transform2D, canvas: PixelBounds, interest: Box) {
      self.transform = transform
      self.canvas = canvas
      self.interest = interest
      projection = ProjectionTransform(transform)
      detail = Detail(pixel: 1 / transform.stretch.most)
      viewport = canvas.box
      near = viewport.outset(by: OutlineBuilder.nearness)
    }

    @inline(__always) func isNear(_ pixels: Box) -> Bool { !pixels.isEmpty && near.contains(pixels) }

    @inline(__always) func shows(_ pixels: Box) -> Bool {
      pixels.outset(by: 1).intersects(interest) && pixels.intersects(viewport)
    }

    mutating func spendEdges(of budget: Budget) throws {
      try budget.spend(edges: exchange(&unspentEdges, with: 0))
    }

    @inline(__always) fileprivate mutating func count(edgesOf polygons: borrowing Polygons, in budget: Budget) throws {
      let mostUnspent = 256
      guard polygons.points.count <= mostUnspent, !polygons.isOverfull else {
        return try budget.spend(edgesOf: polygons)
      }
      unspentEdges &+= polygons.points.count
    }
  }
}

extension Budget {
  @inline(__always) func spend(edges: Int) throws { try spend(edges, of: .edges, on: "the paths have too many edges") }

  fileprivate func spend(edgesOf polygons: borrowing Polygons) throws {
    guard !polygons.isOverfull else {
      throw limits.refusal(.edges, "one path has more than a quarter of a frame's edges")
    }
    try spend(edges: polygons.points.count)
  }

  fileprivate func dash(_ path: Path, _ style: StrokeStyle) throws -> Path {
    guard !style.dash.isEmpty else { return path }
    let cause = "the dash pattern is too fine for its path"
    let before = remaining(.dashes)
    var after = before
    guard let dashed = path.dashed(style, allowance: &after) else { throw limits.refusal(.dashes, cause) }
    try spend(before - after, of: .dashes, on: cause)
    return dashed
  }
}
