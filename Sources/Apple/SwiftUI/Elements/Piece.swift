internal import Lamina

/// One thing that is drawn. SwiftUI's effects act on each piece by itself, until something merges them.
struct Piece {
  /// It has no blend mode of its own, since effects wrap it and a wrapper would keep that from what lies behind.
  private var layer: Layer
  private var transform = Transform2D.identity
  var blendMode = BlendMode.normal
  /// The blur behind a material. A filter or a group around it would hide what it blurs.
  private(set) var isBackdrop = false

  init(_ layer: Layer) { self.layer = layer }

  init(backdrop layer: Layer) {
    self.layer = layer
    isBackdrop = true
  }

  /// As a sublayer of what it is drawn on.
  var finished: Layer {
    guard blendMode != .normal else { return placed }
    return placed.wrapped(blendMode.apply)
  }

  var isSpatial: Bool { layer.isSpatial }
  var mergesFreely: Bool { blendMode == .normal && !isBackdrop }

  private var placed: Layer {
    guard transform != .identity, layer.isSpatial else { return layer.applying(transform) }
    return layer.applying(inSpace: Transform3D(transform))
  }

  func applying(_ next: Transform2D) -> Piece {
    var piece = self
    piece.transform = transform.concatenating(next)
    return piece
  }

  func changed(_ change: (Layer) -> Layer) -> Piece {
    var piece = self
    piece.layer = change(placed)
    piece.transform = .identity
    return piece
  }

  /// The piece in a layer that `configure` gives an effect.
  func filtered(_ configure: (inout Layer) -> Void) -> Piece { isBackdrop ? self : changed { $0.wrapped(configure) } }

  /// A mask around a material would hide what it blurs, so the material's own layer gets it.
  func maskingBackdrop(with mask: Layer) -> Piece {
    func masked(_ layer: Layer, by mask: Layer) -> Layer {
      let toParent = LaminaGeometry.ProjectionTransform(
        layer.transformToParent(frame: layer.frame ?? Rect(size: .zero)))
      guard let inverse = toParent.affine?.inverted() else { return layer }
      let own = mask.applying(inverse)
      return layer.with {
        if layer.hasBackdrop { $0.mask = own } else { $0.sublayers = layer.sublayers.map { masked($0, by: own) } }
      }
    }
    return changed { masked($0, by: mask) }
  }

  func faded(to opacity: Double) -> Piece {
    func fade(_ layer: Layer) -> Layer {
      guard isBackdrop, !layer.hasBackdrop else { return layer.with { $0.opacity *= opacity } }
      return layer.with { $0.sublayers = $0.sublayers.map(fade) }
    }
    var piece = self
    piece.layer = fade(layer)
    return piece
  }
}

extension [Piece] {
  var layers: [Layer] { map(\.finished) }

  /// All as one piece, which `configure` gives an effect.
  func merged(_ configure: (inout Layer) -> Void = { _ in }) -> [Piece] {
    isEmpty ? [] : [Piece(Layer(sublayers: layers).with(configure))]
  }

  /// As few pieces as can be, without keeping any from what lies behind it.
  func mergedWherePossible(_ configure: (inout Layer) -> Void) -> [Piece] {
    var result: [Piece] = []
    var rest = self[...]
    while let first = rest.first {
      let run = rest.prefix(while: \.mergesFreely)
      result += run.isEmpty ? [first.changed { $0.wrapped(configure) }] : Array(run).merged(configure)
      rest = rest.dropFirst(Swift.max(run.count, 1))
    }
    return result
  }

  func clipped(to path: CorePath, rule: FillRule = .nonZero) -> [Piece] {
    mergedWherePossible { $0.clipPath = (path, rule) }
  }

  func faded(to opacity: Double) -> [Piece] {
    opacity >= 1 ? self : opacity > 0 ? map { $0.faded(to: opacity) } : []
  }

  func moved(by shift: Point) -> [Piece] { map { $0.applying(Transform2D(translation: shift)) } }
}

extension Layer {
  /// The layer with a transform about its parent's origin, which leaves it in its parent's 3D space.
  func applying(inSpace transform: Transform3D) -> Layer {
    wrapped {
      $0.anchor = .topLeading
      $0.transform = transform
      $0.preserves3D = true
    }
  }
}
