import LaminaSupport

/// A new straight colour from an old one: the sum of a column for each channel and a constant, clamped to 0…1.
package struct ColorMatrix: Equatable, Sendable, BitwiseCopyable {
  package var red, green, blue, alpha, constant: SIMD4<Float>
  /// Whether it acts on linear light, and not on encoded values.
  package var isLinear = false

  /// Four rows of five numbers, as SVG writes them.
  package init(rows: [Double]) {
    func column(_ index: Int) -> SIMD4<Float> { SIMD4((0..<4).map { Float(rows[5 * $0 + index]) }) }
    red = column(0)
    green = column(1)
    blue = column(2)
    alpha = column(3)
    constant = column(4)
  }

  /// Each channel times a slope, plus an intercept.
  package init(slopes: SIMD4<Double>, intercepts: SIMD4<Double> = .zero) {
    var rows = [Double](repeating: 0, count: 20)
    for channel in 0..<4 {
      rows[6 * channel] = slopes[channel]
      rows[5 * channel + 4] = intercepts[channel]
    }
    self.init(rows: rows)
  }

  /// Three rows of three, which leave alpha alone.
  private init(colorRows: [Double]) {
    var rows = [Double](repeating: 0, count: 20)
    for (index, entry) in colorRows.enumerated() { rows[index / 3 * 5 + index % 3] = entry }
    rows[18] = 1
    self.init(rows: rows)
  }

  package static let identity = ColorMatrix(slopes: .one)

  /// Whether it makes something of a transparent pixel.
  package var paintsNothingness: Bool { constant.w > 0 }

  /// Whether every pixel comes out in the same colour, with an alpha of its own.
  package var givesOneColor: Bool { [red, green, blue, alpha].allSatisfy { $0 * [1, 1, 1, 0] == .zero } }

  /// The matrix as it acts in linear light. The usual one for a shadow sets a colour and scales alpha, and so needs no
  /// curves once that colour is encoded.
  package var inLinearLight: ColorMatrix {
    var result = self
    result.isLinear = !givesOneColor || red.w != 0 || green.w != 0 || blue.w != 0
    for channel in 0..<3 where !result.isLinear {
      result.constant[channel] = Float(SRGB.encode(Double(constant[channel]).clamped(0, 1)))
    }
    return result
  }

  // The numbers are those of W3C's Filter Effects.
  private static let unchanged: [Double] = [1, 0, 0, 0, 1, 0, 0, 0, 1]
  private static let luminance = [0.2125, 0.7154, 0.0721]
  private static let grey = luminance + luminance + luminance

  package static let luminanceToAlpha = ColorMatrix(rows: Array(repeating: 0, count: 15) + luminance + [0, 0])

  package static func saturation(_ amount: Double) -> ColorMatrix {
    ColorMatrix(colorRows: zip(grey, unchanged).map { mix($0, $1, amount) })
  }

  package static func sepia(_ amount: Double) -> ColorMatrix {
    let toned = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131]
    return ColorMatrix(colorRows: zip(unchanged, toned).map { mix($0, $1, amount) })
  }

  package static func hueRotation(radians: Double) -> ColorMatrix {
    let quarterTurn = [-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072]
    let faded: [Double] = zip(grey, unchanged).map { mix($0, $1, cos(radians)) }
    return ColorMatrix(colorRows: zip(faded, quarterTurn).map { $0 + $1 * sin(radians) })
  }
}
