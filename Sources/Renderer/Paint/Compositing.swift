/// A Porter-Duff operator: where a layer, the source, and what is behind it, the destination, are kept. The operators
/// and their raw values are those of HTML's canvas.
public enum Compositing: String, CaseIterable, Sendable, BitwiseCopyable {
  /// The layer in front; the default.
  case sourceOver = "source-over"
  /// The layer where there is a destination, and nothing else.
  case sourceIn = "source-in"
  /// The layer where there is no destination, and nothing else.
  case sourceOut = "source-out"
  /// The layer in front, but only where there is a destination.
  case sourceAtop = "source-atop"
  /// The layer behind.
  case destinationOver = "destination-over"
  /// The destination where the layer is, and nothing else.
  case destinationIn = "destination-in"
  /// The destination with the layer cut out of it.
  case destinationOut = "destination-out"
  /// The layer, with the destination in front of it but only within it.
  case destinationAtop = "destination-atop"
  /// Each where the other is not.
  case xor
  /// The layer alone.
  case copy
  /// The sum of both.
  case lighter
  /// Nothing at all.
  case clear
}

/// How two pictures become one: `front × (a + b × back's alpha) + back × (c + d × front's alpha) + e × front × back + f`,
/// for each premultiplied channel. That covers both Porter and Duff's operators and SVG's arithmetic.
package struct Mixing: Equatable, Sendable, BitwiseCopyable {
  package var frontShare, backShare: SIMD2<Float>
  package var product: Float = 0
  package var constant: Float = 0
  /// It changes the front's colour first, where there is a back.
  package var mode = BlendMode.normal
  /// Whether it acts on linear light.
  package var isLinear = false

  package init(_ compositing: Compositing = .sourceOver, mode: BlendMode = .normal) {
    let none: SIMD2<Float> = [0, 0]
    let all: SIMD2<Float> = [1, 0]
    let inside: SIMD2<Float> = [0, 1]
    let outside: SIMD2<Float> = [1, -1]
    // CSS lists the sum among the blend modes, though it is an operator.
    let isSum = mode == .plusLighter && compositing == .sourceOver
    (frontShare, backShare) =
      switch isSum ? .lighter : compositing {
      case .sourceOver: (all, outside)
      case .sourceIn: (inside, none)
      case .sourceOut: (outside, none)
      case .sourceAtop: (inside, outside)
      case .destinationOver: (outside, all)
      case .destinationIn: (none, inside)
      case .destinationOut: (none, outside)
      case .destinationAtop: (outside, inside)
      case .xor: (outside, outside)
      case .copy: (all, none)
      case .lighter: (all, all)
      case .clear: (none, none)
      }
    self.mode = mode == .plusLighter ? .normal : mode
  }

  package init(product: Double, front: Double, back: Double, constant: Double) {
    frontShare = [Float(front), 0]
    backShare = [Float(back), 0]
    self.product = Float(product)
    self.constant = Float(constant)
  }

  package static let normal = Mixing()

  /// Whether the back stays as it is where the front is transparent.
  package var isBounded: Bool { backShare.x == 1 && constant == 0 }

  /// Whether it only puts the front over the back.
  package var isPlainOver: Bool { !cuts && backShare.y == -1 && mode == .normal }

  /// Whether it tells a transparent back from an opaque one other than by covering it.
  package var cuts: Bool { frontShare != [1, 0] || (backShare != [1, -1] && backShare != [1, 0]) }
}
