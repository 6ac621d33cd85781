import LaminaGeometry
import LaminaRaster

/// The outline of a layer: the inside of a path or of its stroke.
final class Silhouette {
  let path: Path
  let style: FillRegion.Style
  /// For a stroke, whether the path's inside belongs to it too.
  let includesInside: Bool
  /// The outlines that lie side by side to make this one, if several do.
  let parts: [Silhouette]

  private(set) lazy var box: Box = {
    let tight = path.box ?? path.tightBox
    return if case .stroke(let stroke) = style { tight.outset(by: stroke.reach) } else { tight }
  }()

  private static let mostDashes = 10_000

  /// `box` spares measuring the path.
  init(
    _ path: Path, style: FillRegion.Style = .fill(.nonZero), includesInside: Bool = false, parts: [Silhouette] = [],
    box: Box? = nil
  ) {
    self.path = path
    self.style = style
    self.includesInside = includesInside
    self.parts = parts
    if let box { self.box = box }
  }

  var rule: FillRule { if case .fill(let rule) = style { rule } else { .nonZero } }

  /// A stroke keeps its style only if it keeps its width.
  func survives(_ transform: Transform2D) -> Bool {
    guard case .stroke = style else { return true }
    return abs(transform.stretch.most - 1) + abs(transform.stretch.least - 1) <= RoundingSlack.ratio
  }

  func applying(_ transform: Transform2D) -> Silhouette? {
    guard transform != .identity else { return self }
    guard survives(transform) else { return nil }
    return Silhouette(
      path.applying(transform), style: style, includesInside: includesInside,
      parts: parts.compactMap { $0.applying(transform) })
  }

  /// The outline flattened, to be filled by `rule`.
  func polygons(detail: Detail) -> [[Point]] {
    let inside = path.polygons(tolerance: detail.tolerance, detailIn: detail.box)
    guard case .stroke(let stroke) = style else { return inside }
    var stroker = Stroker()
    var dashes = Self.mostDashes
    stroker.stroke(
      path.dashed(stroke, allowance: &dashes) ?? path, style: stroke, detail: detail)
    guard includesInside else { return stroker.polygons.arrays }
    // Strokes run clockwise, so an inside that does too adds to them.
    let area = inside.reduce(0) { sum, polygon in
      polygon.sides.reduce(sum) { $0 + $1.0.cross($1.1) }
    }
    return stroker.polygons.arrays + (area < 0 ? inside.map { $0.reversed() } : inside)
  }
}

extension Box {
  /// A box that reaches past this one by more than a pixel, however squeezed the layer is.
  var farBeyond: Box { outset(by: 100 * (width + height)) }
}
