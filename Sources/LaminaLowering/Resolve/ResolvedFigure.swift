import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// A path or a text, and how it is painted.
final class ResolvedFigure {
  let shape: Region.Shape
  let fill: Paint?
  let rule: FillRule
  let stroke: Layer.Stroke?
  var isText = false
  /// For text in several styles: what is filled in place of the whole shape.
  var parts: [(shape: Region.Shape, fill: Paint)] = []
  /// The colour glyphs.
  var pictures: [Node] = []

  private(set) lazy var path = shape.path

  init(_ shape: Region.Shape, fill: Paint?, rule: FillRule, stroke: Layer.Stroke?) {
    self.shape = shape
    self.fill = fill
    self.rule = rule
    self.stroke = stroke
  }

  /// Nil unless the layer is a bare path or box.
  convenience init?(_ layer: Layer) {
    if let (shape, color) = layer.bareBox {
      self.init(.box(shape), fill: .color(color), rule: .nonZero, stroke: nil)
      return
    }
    guard case .figure(.path(let path), let fill, let rule, let stroke) = layer.content?.kind else { return nil }
    self.init(.path(path), fill: fill, rule: rule, stroke: stroke)
  }

  var box: Box {
    let outlines = fill == nil && stroke == nil ? .empty : shape.controlBox.outset(by: max(stroke?.style.reach ?? 0, 0))
    return pictures.reduce(outlines) { $0.union($1.reach(under: $1.toParent)) }
  }
}
