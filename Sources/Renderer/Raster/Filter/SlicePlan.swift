import LaminaGeometry
import LaminaSupport

/// One place where a command shows a surface.
struct SurfaceUse: Sendable {
  let surface: Surface
  /// From pixels to the surface's unit square. Nil if a mesh shows it.
  var lookup: ProjectionTransform?
  /// The pixels that show it.
  var bounds: Box

  /// The use as seen in pixels that `transform` takes the present ones to.
  func applying(_ transform: Transform2D) -> SurfaceUse {
    let moved: ProjectionTransform? = transform.inverted().flatMap { lookup?.after($0) }
    return SurfaceUse(surface: surface, lookup: moved, bounds: bounds.applying(transform))
  }
}

extension [Command] {
  /// Without those within the surfaces themselves.
  var surfaceUses: [SurfaceUse] {
    var uses: [SurfaceUse] = []
    for index in indices {
      switch self[index] {
      case .fill(_, .picture(.surface(let surface), let lookup), _):
        uses.append(SurfaceUse(surface: surface, lookup: lookup, bounds: self[index].bounds))
      case .fill, .shapes: break
      case .batch(let batch): uses += batch.surfaceUses
      case .group(let commands, .shift(let shift), _):
        uses += commands.surfaceUses.map { $0.applying(Transform2D(translation: shift)) }
      case .group(let commands, .mask(let mask), _): uses += commands.surfaceUses + mask.surfaceUses
      case .group(let commands, _, _): uses += commands.surfaceUses
      case .space(let faces):
        for face in faces {
          switch face {
          case .plane(let plane): uses += plane.picture.surfaceUses
          case .mesh(let mesh):
            guard case .surface(let surface) = mesh.picture else { continue }
            uses.append(SurfaceUse(surface: surface, lookup: nil, bounds: Command.space([face]).bounds))
          }
        }
      }
    }
    return uses
  }
}

/// Which rows of which surfaces a part of a picture needs. A picture whose surfaces would be large is drawn in slices,
/// each with a plan of its own, so that their memory follows its width and not its area.
struct SlicePlan {
  private var needs: [ObjectIdentifier: (surface: Surface, rows: Range<Int>)] = [:]

  /// How far from a pixel's own place in a texture its taps may lie, when no mipmap is used.
  private static let reachOfTaps = 6.0

  init(for uses: [SurfaceUse], in area: Box) {
    // A surface is planned once all those that show it have been, and they are all newer.
    var waiting: [Surface] = []
    add(uses, in: area, to: &waiting)
    waiting.sort { $0.serial < $1.serial }
    while let surface = waiting.popLast() {
      guard let rows = self[surface], !surface.has(rows) else { continue }
      let source = surface.rowsToDraw(for: rows)
      let drawn = Box(
        min: Point(0, Double(source.lowerBound)), max: Point(Double(surface.recipe.width), Double(source.upperBound)))
      assert(surface.recipe.surfaceUses.allSatisfy { $0.surface.serial < surface.serial })
      let count = waiting.count
      add(surface.recipe.surfaceUses.map { $0.applying(surface.recipe.transform) }, in: drawn, to: &waiting)
      if waiting.count > count { waiting.sort { $0.serial < $1.serial } }
    }
  }

  subscript(surface: Surface) -> Range<Int>? { needs[ObjectIdentifier(surface)]?.rows }

  var surfaces: [Surface] { needs.values.map(\.surface) }
  var pixels: Int { needs.values.reduce(0) { $0 + $1.surface.size.width * $1.rows.count } }

  private mutating func add(_ uses: [SurfaceUse], in area: Box, to waiting: inout [Surface]) {
    // Painting covers whole tiles.
    let painted = area.outset(by: Double(Grid.tileWidth))
    for use in uses where use.bounds.intersects(painted) {
      var rows = Self.rows(of: use, in: painted)
      if let known = self[use.surface] {
        rows = min(known.lowerBound, rows.lowerBound)..<max(known.upperBound, rows.upperBound)
      } else {
        waiting.append(use.surface)
      }
      needs[ObjectIdentifier(use.surface)] = (use.surface, rows)
    }
  }

  /// Only these rows get memory, so every tap that the kernels can make must lie in them.
  private static func rows(of use: SurfaceUse, in painted: Box) -> Range<Int> {
    let (width, height) = use.surface.size
    guard use.surface.isDivisible, let lookup = use.lookup?.affine,
      !Texture.needsMipmaps(width: width, height: height, lookup: use.lookup)
    else { return 0..<height }
    let read = painted.applying(lookup.concatenating(Transform2D(scaleX: 1, y: Double(height))))
    guard read.height.isFinite else { return 0..<height }
    let top = (read.min.y - reachOfTaps).integer(0, height - 1)
    return top..<(read.max.y + reachOfTaps).integer(top + 1, height)
  }
}
