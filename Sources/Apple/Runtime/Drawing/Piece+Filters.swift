package import Lamina

extension Piece {
  package func recolored(by matrix: ColorMatrix) -> Piece {
    guard matrix != .identity else { return self }
    var graph = FilterGraph()
    graph.add(.color(FilterGraph.source, .matrices([matrix])))
    return filtered { $0.filter = graph }
  }

  package func blurred(by radius: Double, isOpaque: Bool = false) -> Piece {
    guard radius > 0 else { return self }
    guard isOpaque else { return filtered { $0.blur = radius } }
    // The blurred colours at full strength, within the old outline.
    var graph = FilterGraph()
    let blurred = graph.add(.blur(FilterGraph.source, sigma: Point(radius, radius)))
    let solid = graph.add(.color(blurred, .matrices([.opaque])))
    graph.add(.mix(front: solid, back: FilterGraph.source, Mixing(.sourceIn)))
    return filtered { $0.filter = graph }
  }

  package func shadowed(color: CoreColor, radius: Double, offset: Point) -> Piece {
    guard color.opacity > 0 else { return self }
    return filtered { $0.shadow = Layer.Shadow(color: color, blur: max(radius, 0), offset: offset) }
  }
}

extension ColorMatrix {
  /// Makes the faintest alpha opaque.
  private static let opaqueGain = 255.0

  package static let inversion = Self(slopes: [-1, -1, -1, 1], intercepts: [1, 1, 1, 0])
  static let opaque = Self(slopes: [1, 1, 1, opaqueGain])
  static let opaqueWhite = Self(slopes: [0, 0, 0, opaqueGain], intercepts: [1, 1, 1, 0])

  package static func brightness(_ amount: Double) -> Self {
    Self(slopes: .one, intercepts: [amount, amount, amount, 0])
  }

  package static func multiplying(by color: CoreColor) -> Self { Self(slopes: color.channels) }

  package static func contrast(_ amount: Double) -> Self {
    Self(slopes: [amount, amount, amount, 1], intercepts: SIMD4(1, 1, 1, 0) * (0.5 - amount / 2))
  }

  /// Keeps the alpha, and gives everything one colour.
  package static func tint(_ color: CoreColor) -> Self {
    Self(slopes: [0, 0, 0, color.opacity], intercepts: [color.red, color.green, color.blue, 0])
  }
}
