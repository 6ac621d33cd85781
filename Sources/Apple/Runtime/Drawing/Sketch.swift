package import Lamina

/// Drawing in immediate mode, for `CGContext` and `GraphicsContext`.
///
/// Copies share a surface, but each has its own transform, clips and filters.
package struct Sketch {
  private final class Surface {
    var pieces: [Piece] = []
  }

  package let bounds: Rect
  /// From its own points to the surface's.
  package var transform = Transform2D.identity
  package var opacity = 1.0
  package var blending = Blending.normal
  /// In the surface's points, whatever the transform.
  package var shadow: Layer.Shadow?

  private let surface = Surface()
  /// Clips and filters, in the surface's points. The last that was added acts first.
  private var steps: [([Piece]) -> [Piece]] = []
  private var clipBox: Box

  package init(size: Size) {
    bounds = Rect(size: size)
    clipBox = Box(bounds)
  }

  /// All that has been drawn on the surface.
  package var recorded: Layer {
    Layer(frame: bounds, sublayers: surface.pieces.layers).with {
      $0.masksToBounds = true
      $0.isIsolated = true
    }
  }

  /// What can still be drawn on, in its own points.
  package var clipBounds: Rect {
    guard !clipBox.isEmpty else { return .zero }
    return clipBox.applying(transform.inverted() ?? .identity).rect
  }

  package mutating func clip(to path: CorePath, rule: FillRule = .nonZero) {
    let outline = path.applying(transform)
    clipBox = clipBox.intersection(outline.controlBox)
    steps.append { $0.clipped(to: outline, rule: rule) }
  }

  /// Keeps later drawing to where a group has alpha, or to where it has none.
  package mutating func clip(to group: Sketch, opacity: Double, isInverse: Bool) {
    var pieces = group.merged.faded(to: opacity)
    if isInverse {
      let all = Piece(Layer(content: .path(CorePath(bounds), fill: .color(.black))))
      pieces = [all] + pieces.blended(by: .alpha(.destinationOut))
    }
    let mask = Layer(sublayers: pieces.layers)
    steps.append { $0.masked(by: mask) }
  }

  /// The filter works in the sketch's own points, as they are now.
  package mutating func addFilter(_ filter: @escaping (Piece) -> Piece) {
    guard let inverse = transform.inverted() else { return }
    steps.append { [transform] pieces in
      pieces.map { filter($0.applying(inverse)).applying(transform) }
    }
  }

  /// A clear surface with the same transform, and no other setting.
  package func newGroup() -> Sketch {
    var group = Sketch(size: bounds.size)
    group.transform = transform
    group.clipBox = clipBox
    return group
  }

  /// Draws all that is on a group's surface as one thing.
  package func add(_ group: Sketch) { finish(group.merged, cover: nil) }

  /// Draws pieces that are in its own points. Blend modes that replace what is there do so within `outline`.
  package func add(_ pieces: [Piece], within outline: @autoclosure () -> CorePath? = nil, rule: FillRule = .nonZero) {
    func cover() -> [Piece]? {
      guard let path = outline()?.applying(transform) else { return nil }
      return [Piece(Layer(content: .path(path, fill: .color(.black), fillRule: rule)))]
    }
    finish(pieces.map { $0.applying(transform) }, cover: cover())
  }

  private var merged: [Piece] { surface.pieces.merged { $0.isIsolated = true } }

  private func finish(_ pieces: [Piece], cover: @autoclosure () -> [Piece]?) {
    var shaded = pieces
    if let shadow {
      shaded = pieces.map { $0.shadowed(color: shadow.color, radius: shadow.blur, offset: shadow.offset) }
    }
    let shown = afterSteps(shaded).faded(to: opacity)
    surface.pieces += shown.blended(by: blending, cover: cover().map(afterSteps))
  }

  private func afterSteps(_ pieces: [Piece]) -> [Piece] {
    steps.reversed().reduce(pieces) { pieces, step in step(pieces) }
  }
}
