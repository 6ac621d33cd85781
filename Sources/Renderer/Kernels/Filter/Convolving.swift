import LaminaKernelInterface

extension KernelSet {
  package func unpack(_ pixels: UnsafePointer<UInt32>, to planes: Planes, count: Int, isLinear: Bool, straightens: Bool)
  {
    for vector in span(0, (count &+ 7) / 8) {
      var colors = Colors(load(Pixels.self, at: pixels + 8 &* vector))
      if isLinear { colors = colors.curved(linearLight) }
      if straightens { colors = colors.straight }
      let place = planes.red + 8 &* vector
      store(colors.red, at: place)
      store(colors.green, at: place + planes.step)
      store(colors.blue, at: place + 2 &* planes.step)
      store(colors.alpha, at: place + 3 &* planes.step)
    }
  }

  package func convolve(
    _ planes: Planes, taps: UnsafeBufferPointer<Tap>, bias: Float, keepsAlpha: Bool, to row: FilterRow
  ) {
    row.write { x in
      var sum = Colors.clear
      for index in span(0, taps.count) {
        let tap = taps[index]
        sum = sum.zipAll(planes.colors(at: x &+ tap.offset)) { $0 + $1 * tap.weight }
      }
      let alpha = keepsAlpha ? planes.colors(at: x).alpha : (sum.alpha + bias).clamped(0, 1)
      sum.alpha = alpha
      return sum.map { (keepsAlpha ? $0 * alpha : $0) + alpha * bias }
    }
  }
}

extension Planes {
  @inline(__always) fileprivate func colors(at offset: Int) -> Colors {
    let place = red + offset
    return Colors(
      red: load(Floats.self, at: place), green: load(Floats.self, at: place + step),
      blue: load(Floats.self, at: place + 2 &* step), alpha: load(Floats.self, at: place + 3 &* step))
  }
}

extension FilterRow {
  /// `make` gives the premultiplied colours of the 8 pixels from an x on.
  @inline(__always) func write(_ make: (Int) -> Colors) {
    for vector in span(0, (count &+ 7) / 8) {
      let colors = make(8 &* vector)
      store((isLinear ? colors.curved(encodedLight) : colors).pixels, at: pixels + 8 &* vector)
    }
  }
}
