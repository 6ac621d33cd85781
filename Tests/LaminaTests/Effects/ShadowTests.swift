import Lamina
import Testing

/// The blur of a plump shape in one colour is worked out in closed form.
@Suite struct ShadowTests {
  /// The shape is cut into thin level slices, each of which is a rectangle.
  func blurredCoverage(ofRounded rect: Rect, radius: Double, sigma: Double, x: Int, y: Int) -> Double {
    let slices = 60
    var sum = LaminaTests.blurredCoverage(of: rect.insetBy(dx: 0, dy: radius), sigma: sigma, x: x, y: y)
    for slice in 0..<slices {
      let height = radius / Double(slices)
      let depth = Double(slice) * height
      let inset = radius - sqrt(radius * radius - pow(radius - depth - height / 2, 2))
      for top in [rect.minY + depth, rect.maxY - depth - height] {
        let piece = Rect(x: rect.minX + inset, y: top, width: rect.width - 2 * inset, height: height)
        sum += LaminaTests.blurredCoverage(of: piece, sigma: sigma, x: x, y: y)
      }
    }
    return sum
  }

  @Test(arguments: 0..<10, [128.0 / 255, 1]) func aRoundedRectanglesBlurIsGaussian(seed: Int, opacity: Double) throws {
    var dice = Dice(seed: seed)
    let rect = Rect(origin: dice.point(-5, 25), size: Size(width: dice.roll(6, 40), height: dice.roll(6, 40)))
    let radius = dice.pick([0.01, 0.5, 1]) * min(rect.width, rect.height) / 2
    let sigma = dice.pick([2, 3.3, 8, 25])
    let image = try draw(48, 44) {
      Layer(sublayers: [
        Layer {
          $0.frame = rect
          $0.background = .color(.black.opacity(opacity))
          $0.cornerRadius = radius
          $0.blur = sigma
        }
      ])
    }
    // The mean over a pixel's square is very nearly a blur by a twelfth of a square pixel more.
    let wider = sqrt(sigma * sigma + 1.0 / 12)
    let errors = image.errors {
      ink(blurredCoverage(ofRounded: rect, radius: radius, sigma: wider, x: $0, y: $1) * opacity)
    }
    // Half a level is the rounding.
    #expect(errors.largest <= 0.5 + 0.4 * (opacity * 255 / 128))
  }

  static let casters = [
    #""background": "white", "cornerRadius": 9"#,
    ##""background": "#0008", "cornerRadius": 9, "transform": "rotate(25deg)""##,
    #""shape": "ellipse", "fill": "red", "transform": "scale(1.4, -0.7)""#,
    #""background": "white", "layers": [{"frame": [8, 8, 9, 9], "background": "red"}]"#,
    #""background": "white", "layers": [{"frame": [22, 8, 19, 9], "background": "red"}]"#,
    ##""background": "#fff8", "layers": [{"frame": [8, 8, 9, 9], "background": "red"}]"##,
    #""background": "white", "clip": true, "cornerRadius": 9, "layers": [{"frame": [22, 8, 19, 9], "background": "red"}]"#,
    #""path": "M0 0H30V26H0ZM8 8V20H22V8Z", "fill": "red""#,
    #""path": "M0 0L30 26V0L0 26Z", "fill": "red""#,
    #""path": "M0 0H30V26H20V6H10V26H0Z", "fill": "red""#,
  ]

  /// Two layers side by side are never one plump shape, so the second picture takes the general blur.
  @Test(arguments: casters) func aShadowIsThatOfTheGeneralBlur(caster: String) throws {
    func picture(with extra: String) throws -> Image {
      try draw(
        80,
        layers: """
          {"shadow": {"color": "#2040c080", "blur": 4, "offset": [3, 9]},
           "layers": [\(extra) {"frame": [22.3, 20.6, 30, 26], \(caster)}]}
          """)
    }
    let speck = #"{"frame": [70, 2, 0.01, 0.01], "background": "black"},"#
    #expect(try picture(with: "").largestDifference(from: picture(with: speck)) <= 2)
  }
}
