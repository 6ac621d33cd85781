import LaminaKernelInterface

extension KernelSet {
  package func filter(_ target: Target, with filter: ColorFilter) {
    switch filter {
    case .brightness(let amount):
      target.updateRows { pixels, _ in Colors(pixels).brightened(by: Floats(repeating: amount)).pixels }
    case .tint(let color):
      target.updateRows { pixels, _ in Channels(Pixels(repeating: color)).scaled(by: Channels(pixels).alpha).pixels }
    case .matrices(let matrices):
      let ofNothing = transformed(.zero, by: matrices)
      target.updateRows { pixels, _ in
        (unsafeBitCast(pixels, to: Ints.self) == 0).bits == 0xFF ? ofNothing : transformed(pixels, by: matrices)
      }
    case .tables(let values): target.updateRows { pixels, _ in Colors(pixels).looked(upIn: values).pixels }
    case .luminanceMask:
      target.updateRows { pixels, _ in Colors(pixels).luminanceAsAlpha.pixels }
    case .light(let plane): plane.light(target)
    }
  }
}

extension Colors {
  /// The colours are those of some shards of a block.
  @inline(never) func filtered(with filter: ColorFilter, at shards: UnsafePointer<Shards>, in block: (x: Int, y: Int))
    -> Colors
  {
    switch filter {
    case .brightness(let amount): brightened(by: Floats(repeating: amount)).map { $0.atLeast(0).atMost(alpha) }
    case .tint(let color): Colors(Pixels(repeating: color)).mapAll { $0 * alpha }
    case .matrices(let matrices): transformed(self, by: matrices)
    case .tables(let values): looked(upIn: values)
    case .luminanceMask: luminanceAsAlpha
    case .light(let plane): plane.lit(self, x: shards.pointee.x, y: shards.pointee.y, inBlockAt: block)
    }
  }

  @inline(__always) fileprivate func looked(upIn tables: UnsafePointer<Float>) -> Colors {
    @inline(__always) func values(_ levels: Floats, channel: Int) -> Floats {
      let indices = (levels.clamped(0, 1) * 255 + 0.5).truncated
      var values = Floats.zero
      for lane in span(0, 8) { values[lane] = tables[256 &* channel &+ Int(indices[lane])] }
      return values
    }
    let old = straight
    let new = values(alpha, channel: 3)
    return Colors(
      red: values(old.red, channel: 0) * new, green: values(old.green, channel: 1) * new,
      blue: values(old.blue, channel: 2) * new, alpha: new)
  }

  @inline(__always) fileprivate var luminanceAsAlpha: Colors {
    Colors(red: .zero, green: .zero, blue: .zero, alpha: red * 0.2125 + green * 0.7154 + blue * 0.0721)
  }
}

@inline(never) private func transformed(_ pixels: Pixels, by matrices: UnsafeBufferPointer<ColorMatrix>) -> Pixels {
  transformed(Colors(pixels), by: matrices).pixels
}

/// The colour stays in floats from the first matrix to the last, so a chain rounds only once.
@inline(__always) private func transformed(_ colors: Colors, by matrices: UnsafeBufferPointer<ColorMatrix>) -> Colors {
  var color = colors.straight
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
  return color.map { (isLinear ? encodedLight($0) : $0) * alpha }
}
