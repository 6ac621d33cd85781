import LaminaGeometry
import LaminaLayers

/// The box that a transform or a clip's shape is measured in.
enum ReferenceBox {
  case fill, stroke, view

  init?(_ keyword: String) {
    switch keyword {
    case "fill-box", "content-box", "padding-box": self = .fill
    case "stroke-box", "border-box", "margin-box": self = .stroke
    case "view-box": self = .view
    default: return nil
    }
  }

  /// A stroke counts for half its width all round, with no regard to its miters.
  func rect(of drawn: Drawn?, viewport: Size) -> Rect {
    guard self != .view else { return Rect(size: viewport) }
    guard let drawn, case var box = drawn.box(), !box.isEmpty else { return .zero }
    for piece in self == .stroke ? drawn.layer.pieces : [] {
      if let stroke = piece.stroke { box = box.union(piece.path.tightBox.outset(by: stroke.style.lineWidth / 2)) }
    }
    return box.rect
  }
}
