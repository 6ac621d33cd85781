import LaminaKernelInterface

extension KernelSet {
  package func filter(_ target: Target, with filter: ColorFilter) {
    switch filter {
    case .brightness(let amount):
      target.updateRows { pixels, _ in Colors(pixels).brightened(by: Floats(repeating: amount)).pixels }
    case .tint(let color):
      target.updateRows { pixels, _ in Channels(Pixels(repeating: color)).scaled(by: Channels(pixels).alpha).pixels }
    case .matrices(let matrices):
      target.updateRows { pixels, _ in transformed(pixels, by: matrices) }
    case .luminanceToAlpha:
      target.updateRows { pixels, _ in
        let color = Colors(pixels)
        let luminance = color.red * 0.2125 + color.green * 0.7154 + color.blue * 0.0721
        return Colors(red: .zero, green: .zero, blue: .zero, alpha: luminance).pixels
      }
    }
  }
}

/// The colour stays in floats from the first matrix to the last, so a chain rounds only once.
@inline(never) private func transformed(_ pixels: Pixels, by matrices: UnsafeBufferPointer<ColorMatrix>) -> Pixels {
  var color = Colors(pixels).straight
  var isLinear = false
  for index in span(0, matrices.count) {
    let matrix = matrices[index]
    if matrix.isLinear != isLinear { color = color.map { isLinear ? encodedLight($0) : linearLight($0) } }
    isLinear = matrix.isLinear
    let old = color
    @inline(__always) func channel(_ row: Int) -> Floats {
      let first: Floats = old.red * matrix.red[row] + old.green * matrix.green[row]
      let second: Floats = old.blue * matrix.blue[row] + old.alpha * matrix.alpha[row]
      return (first + second + matrix.constant[row]).clamped(0, 1)
    }
    color = Colors(red: channel(0), green: channel(1), blue: channel(2), alpha: channel(3))
    // What is transparent has no colour for the next matrix to read.
    let shows = color.alpha > 0
    color = color.map { shows.choose($0, else: .zero) }
  }
  let alpha = color.alpha
  return color.map { (isLinear ? encodedLight($0) : $0) * alpha }.pixels
}

// sRGB's curves. The power 2.4 is near enough 2 + 1/4 + 1/8 + 1/32 − 1/128, and 1/2.4 is 1/4 + 1/8 + 1/32 + 1/128 +
// 1/512.
@inline(never) func linearLight(_ value: Floats) -> Floats {
  let base = (value + 0.055) * Float(1 / 1.055)
  let (fourth, thirtySecond) = (base.root.root, base.root.root.root.root.root)
  return (value < 0.04045).choose(
    value * Float(1 / 12.92), else: base * base * fourth * fourth.root * thirtySecond / thirtySecond.root.root)
}

@inline(never) func encodedLight(_ light: Floats) -> Floats {
  let (fourth, thirtySecond) = (light.root.root, light.root.root.root.root.root)
  let power: Floats = fourth * fourth.root * thirtySecond * thirtySecond.root.root * thirtySecond.root.root.root.root
  return (light < 0.0031308).choose(light * 12.92, else: power * 1.055 - 0.055)
}
