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
    guard var words = element.property(.transformOrigin)?.split(separator: " ").map(String.init), !words.isEmpty else {
      return transform
    }
    words = words.count == 1 ? words + ["center"] : words
    if ["top", "bottom"].contains(words[0]) || ["left", "right"].contains(words[1]) { words.swapAt(0, 1) }
    let frame =
      ["fill-box", "stroke-box"].contains(element.property(.transformBox)) ? box().rect : Rect(size: style.viewport)
    func offset(_ word: String, _ whole: Double) -> Double {
      style.length(
        ["left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"][word] ?? word, whole: whole) ?? 0
    }
    let origin = frame.origin + Point(offset(words[0], frame.width), offset(words[1], frame.height))
    return Transform2D(translation: -origin).concatenating(transform).concatenating(Transform2D(translation: origin))
  }
}
