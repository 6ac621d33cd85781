import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// A Gaussian blur of a surface. A wide one is done on a reduced copy, so its cost does not grow with its radius.
package struct Blur: Equatable, Sendable {
  /// The surface is drawn this many times larger than it is blurred. A power of two that divides its size.
  package let reduction: Int
  /// How much the surface must be scaled along each axis for the sigma to be within reach.
  package let scale: Point
  /// Whether linear light is blurred, in floats, and not the encoded bytes.
  let isLinear: Bool
  /// Whether the surface is mirrored beyond its edges, and not transparent.
  let mirrorsEdges: Bool
  /// In reduced pixels.
  let sigma: Point

  /// With a sigma of 3 or more reduced pixels, enlarging the result bilinearly is right to 1/255.
  private static let leastReducedSigma = 3.0
  private static let greatestReduction = 8.0
  /// Averaging down, the weights and enlarging again blur by two boxes and a tent, which have this variance.
  private static let varianceOfResampling = 1.0 / 3

  /// `sigma` is in pixels. With `mirroredIn`, a picture of that size comes out as a whole number of reduced pixels.
  package init(sigma wanted: Point, isLinear: Bool = false, mirroredIn size: Point? = nil) {
    // Encoded values bend sharply in the dark, so they need twice the detail to be enlarged.
    let least = Self.leastReducedSigma * (isLinear ? 2 : 1)
    var reduction = 1.0
    while reduction < Self.greatestReduction, min(wanted.x, wanted.y) >= 2 * reduction * least { reduction *= 2 }
    func along(_ sigma: Double, extent: Double?) -> (scale: Double, sigma: Double) {
      var scale = min(1, 2 * reduction * least / sigma)
      if let extent { scale = max((extent * scale / reduction).rounded(.up), 1) * reduction / extent }
      let reduced = (sigma * scale / reduction).clamped(0, 4 * least)
      let isResampled = reduction > 1 || scale < 1
      return (scale, isResampled ? max(reduced * reduced - Self.varianceOfResampling, 0).squareRoot() : reduced)
    }
    let x = along(wanted.x, extent: size?.x)
    let y = along(wanted.y, extent: size?.y)
    self.reduction = Int(reduction)
    self.isLinear = isLinear
    mirrorsEdges = size != nil
    scale = Point(x.scale, y.scale)
    sigma = Point(x.sigma, y.sigma)
  }

  /// How many reduced pixels the result has around the surface.
  package var margin: Int { (max(sigma.x, sigma.y) * 3).integer(0, 96) + 2 }

  /// The rows of the surface, in reduced pixels, that some rows of the result read. They may lie beyond it.
  func reducedRows(for rows: Range<Int>) -> Range<Int> {
    // Result row y is centred on row y − margin. A mirrored row's original may lie as far again the other way.
    let mirrored = mirrorsEdges ? 2 * margin : 0
    return rows.lowerBound - 2 * margin - mirrored..<rows.upperBound + mirrored
  }

  func rowsToDraw(for rows: Range<Int>) -> Range<Int> {
    let reduced = reducedRows(for: rows)
    return reduced.lowerBound * reduction..<reduced.upperBound * reduction
  }

  /// From the centre outward, in 1/65536, with a sum of exactly one so that flat areas stay as they are.
  static func weights(sigma: Double) -> [UInt16] {
    guard sigma > 0.1 else { return [.max] }
    func area(within distance: Double) -> Double { erf(distance / (sigma * 2.0.squareRoot())) }
    let reach = Int(sigma * 3) + 1
    let whole = area(within: Double(reach) + 0.5)
    let sides = (1...reach).map {
      UInt16((area(within: Double($0) + 0.5) - area(within: Double($0) - 0.5)) / whole * 32768)
    }
    return [UInt16(clamping: 65536 - 2 * sides.reduce(0) { $0 + Int($1) })] + sides
  }
}
