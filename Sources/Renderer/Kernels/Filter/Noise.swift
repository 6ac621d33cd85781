import LaminaKernelInterface

extension KernelSet {
  /// A pixel's noise is the sum, over the four corners of its cell, of the corner's gradient dotted with the way to the
  /// pixel, times a smooth weight for each axis. That parts into a factor for x and one for y, so one vector holds the two
  /// terms of the dot product for all four channels.
  package func noise(_ noise: NoiseRow, to row: FilterRow) {
    let octaves = noise.down.count
    @inline(__always) func pixel(_ x: Int) -> Floats {
      var sum = Floats.zero
      for octave in span(0, octaves) {
        let across = noise.across[x &* octaves &+ octave]
        let down = noise.down[octave]
        @inline(__always) func column(_ line: Int) -> Floats {
          let above: Floats = noise.gradients[line &+ down.before] * down.weightBefore
          return above + noise.gradients[line &+ down.after] * down.weightAfter
        }
        let left: Floats = column(across.before) * across.weightBefore
        let terms: Floats = left + column(across.after) * across.weightAfter
        let value = terms + Floats(lowHalf: terms.highHalf, highHalf: terms.lowHalf)
        sum = sum + (noise.isFractal ? value : value.magnitude)
      }
      return sum
    }
    row.write { x in
      var sums = Colors.clear
      withUnsafeMutablePointer(to: &sums) { sums in
        for lane in span(0, 8) { ColorLane(lane, of: sums).value = pixel(x &+ lane).lowHalf }
      }
      let straight = sums.mapAll { (noise.isFractal ? $0 * 0.5 + 0.5 : $0).clamped(0, 1) }
      return straight.map { $0 * straight.alpha }
    }
  }
}
