import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaText

/// A path or a text, and how it is painted.
final class ResolvedFigure {
  /// A text of several parts is joined into one path only if that is asked for, since it is slow.
  private enum Whole {
    case shape(FillRegion.Shape)
    case parts(TextDrawing)
  }

  private let whole: Whole
  let fill: Paint?
  let rule: FillRule
  let stroke: Layer.Stroke?
  var isText = false
  /// For text in several styles: what is filled in place of the whole shape.
  private(set) var parts: [(shape: FillRegion.Shape, fill: Paint?)] = []
  /// The colour glyphs.
  var pictures: [Node] = []

  private(set) lazy var path =
    switch whole {
    case .shape(let shape): shape.path
    case .parts(let drawing): drawing.path
    }

  var shape: FillRegion.Shape { if case .shape(let shape) = whole { shape } else { .path(path) } }

  init(_ shape: FillRegion.Shape, fill: Paint?, rule: FillRule, stroke: Layer.Stroke?) {
    whole = .shape(shape)
    self.fill = fill
    self.rule = rule
    self.stroke = stroke
  }

  init(_ drawing: TextDrawing, parts: [(shape: FillRegion.Shape, fill: Paint?)], rule: FillRule, stroke: Layer.Stroke?)
  {
    whole = .parts(drawing)
    fill = parts.lazy.compactMap(\.fill).first
    self.parts = parts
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
    let controls = parts.isEmpty ? shape.controlBox : parts.reduce(.empty) { $0.union($1.shape.controlBox) }
    let outlines = fill == nil && stroke == nil ? .empty : controls.outset(by: max(stroke?.style.reach ?? 0, 0))
    return pictures.reduce(outlines) { $0.union($1.reach(under: $1.toParent)) }
  }
}
