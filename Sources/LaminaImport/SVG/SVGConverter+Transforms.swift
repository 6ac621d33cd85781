import LaminaGeometry
import LaminaSupport

extension SVGConverter {
  /// All that a transform list's matrix depends on.
  struct WrittenTransform: Hashable {
    let text: String
    let viewport: Size
  }

  /// A transform that cannot be read counts as none.
  func transform(_ attribute: Name = .transform, of element: Element, style: SVGStyle, box: () -> Box = { .empty })
    -> Transform2D
  {
    func read(_ text: String) -> Transform3D? {
      let written = WrittenTransform(text: text, viewport: style.viewport)
      if let known = transforms[written] { return known }
      let matrix = try? TransformList(text, size: style.viewport, isSVG: true).matrix
      transforms[written] = matrix
      return matrix
    }
    guard let matrix = attribute == .transform ? element.property(attribute, read) : element[attribute].flatMap(read),
      let transform = ProjectionTransform(matrix).affine
    else { return .identity }
    guard let words = element.property(.transformOrigin)?.spaceSeparated, !words.isEmpty else { return transform }
    let frame =
      ["fill-box", "stroke-box"].contains(element.property(.transformBox)) ? box().rect : Rect(size: style.viewport)
    return transform.about(frame.origin + style.position(words, in: frame.size))
  }
}

extension SVGStyle {
  /// CSS's way to name a place in a box, such as `right 20%`.
  func position(_ written: [String], in size: Size) -> Point {
    var words = written + ["center", "center"]
    if ["top", "bottom"].contains(words[0]) || ["left", "right"].contains(words[1]) { words.swapAt(0, 1) }
    func offset(_ word: String, _ whole: Double) -> Double {
      length(["left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"][word] ?? word, whole: whole)
        ?? 0
    }
    return Point(offset(words[0], size.width), offset(words[1], size.height))
  }
}
