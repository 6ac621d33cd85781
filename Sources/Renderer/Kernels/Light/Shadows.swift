import LaminaKernelInterface

extension Lamp {
  /// How much of the lamp is hidden from points, from 0 to 1. Only the `wanted` lanes are sure to be right.
  @inline(__always) func shade(at position: Vectors3, normal: Vectors3, wanted: Lanes) -> Floats {
    switch shadows {
    case .none: .zero
    case .shade(let grid): grid.value(at: position)
    case .depths(let grid): grid.shade(at: position, normal: normal, lampRadius: radius, wanted: wanted)
    }
  }
}

extension ShadowGrid {
  @inline(__always) func value(at position: Vectors3) -> Floats {
    let cell = toCells.place(position)
    let x = (cell.x - 0.5).clamped(0, Float(width) - 1.01)
    let y = (cell.y - 0.5).clamped(0, Float(height) - 1.01)
    let isInside = (x > 0) & (y > 0) & (cell.x < Float(width &- 1)) & (cell.y < Float(height &- 1))
    guard isInside.bits != 0 else { return .zero }
    let mean = Quads(x: x, y: y, in: values, stride: width).mean { words, weight in
      Vectors3(x: unsafeBitCast(words, to: Floats.self) * weight, y: .zero, z: .zero)
    }
    return isInside.choose(mean.x, else: .zero)
  }
}

/// Percentage-closer soft shadows: a search finds how high the things in the way are, which says how wide their
/// penumbra is, and taps over that width are counted.
extension DepthGrid {
  /// In cells.
  @inline(__always) private static var widest: Float { 96 }

  @inline(never) fileprivate func shade(at position: Vectors3, normal: Vectors3, lampRadius: Float, wanted: Lanes)
    -> Floats
  {
    let receiver = Receiver(at: position, normal: normal, in: self, lampRadius: lampRadius)
    let headroom = ceiling(at: receiver.cell) - receiver.floor
    let mayBeShaded = wanted & (headroom > 0)
    guard mayBeShaded.bits != 0 else { return .zero }

    var radius = Floats(repeating: narrowest)
    if lampRadius > 0 {
      let reach = (headroom * (2 * lampRadius)).clamped(narrowest, Self.widest)
      let count = mayBeShaded.choose(reach, else: .zero).most < 4 ? 4 : 12
      var found = Floats.zero
      var heights = Floats.zero
      // The taps crowd toward the middle, where low things matter too.
      forEachTap(of: count) { x, y, share in
        let (isInWay, height) = receiver.look(x: x, y: y, distance: reach * (share * share))
        found = found + isInWay.choose(.one, else: .zero)
        heights = heights + isInWay.choose(height, else: .zero)
      }
      guard (mayBeShaded & (found > 0)).bits != 0 else { return .zero }
      guard (mayBeShaded & (found < Float(count))).bits != 0 else { return mayBeShaded.choose(.one, else: .zero) }
      radius = (heights / found * lampRadius).clamped(narrowest, Self.widest)
    }
    @inline(__always) func share(of count: Int) -> Floats {
      var hidden = Floats.zero
      forEachTap(of: count) { x, y, share in
        let isInWay = receiver.look(x: x, y: y, distance: radius * share.squareRoot()).isInWay
        hidden = hidden + isInWay.choose(.one, else: .zero)
      }
      return mayBeShaded.choose(hidden / Floats(repeating: Float(count)), else: .zero)
    }
    // Most points are wholly in or out of a shadow, which a few taps show.
    let isNarrow = mayBeShaded.choose(radius, else: .zero).most < 2.5 * narrowest
    let rough = isNarrow ? share(of: 4) : share(of: 12)
    guard ((rough > 0) & (rough < 1)).bits != 0 else { return rough }
    return isNarrow ? share(of: 16) : (rough * 12 + share(of: 36) * 36) * Float(1.0 / 48)
  }

  @inline(__always) private func ceiling(at cell: Vectors3) -> Floats {
    let scale = 1 / Float(Self.ceilingSide)
    let column = (cell.x.clamped(0, Float(heights.width &- 1)) * scale).truncated
    let row = (cell.y.clamped(0, Float(heights.height &- 1)) * scale).truncated
    return ceilings.gathered(at: row &* Int32(truncatingIfNeeded: heights.width / Self.ceilingSide) &+ column)
  }

  /// A sunflower's seeds: each has a direction, and a share of the way from the first to the last.
  @inline(__always) private func forEachTap(of count: Int, _ body: (_ x: Float, _ y: Float, _ share: Float) -> Void) {
    let goldenTurn: (cos: Float, sin: Float) = (-0.737_368_9, 0.675_490_3)
    var x = Float(1)
    var y = Float(0)
    for tap in span(0, count) {
      body(x, y, (Float(tap) + 0.5) / Float(count))
      (x, y) = (x * goldenTurn.cos - y * goldenTurn.sin, x * goldenTurn.sin + y * goldenTurn.cos)
    }
  }

  /// Points of a surface, as the lamp sees them.
  private struct Receiver {
    let grid: ShadowGrid
    let cell: Vectors3
    /// What is no higher than this is taken for the surface itself.
    let floor: Floats
    /// How the surface rises along a row and a column.
    let slope: (x: Floats, y: Floats)
    /// What lies to one side hides the lamp only if it is higher, by at least so much for each cell.
    let cone, narrowest: Float

    @inline(__always) init(at position: Vectors3, normal: Vectors3, in depths: DepthGrid, lampRadius: Float) {
      let flattest: Float = 0.1
      grid = depths.heights
      narrowest = depths.narrowest
      let turned = grid.toCells.turn(normal).unit
      let perHeight = -1 / turned.z.atLeast(flattest)
      slope = (turned.x * perHeight, turned.y * perHeight)
      cell = grid.toCells.place(position) + turned * Floats(repeating: depths.lift)
      // A tap reads the middle of its cell, which may be half a cell away along each axis.
      floor = cell.z + (slope.x.magnitude + slope.y.magnitude) * 0.5
      cone = lampRadius > 0 ? 0.5 / lampRadius : 0
    }

    @inline(__always) func look(x: Float, y: Float, distance: Floats) -> (isInWay: Lanes, height: Floats) {
      let column = (cell.x + distance * x).clamped(0, Float(grid.width &- 1)).truncated
      let row = (cell.y + distance * y).clamped(0, Float(grid.height &- 1)).truncated
      let height = grid.values.gathered(at: row &* Int32(truncatingIfNeeded: grid.width) &+ column) - floor
      let rise = ((slope.x * x + slope.y * y) * distance).atLeast((distance - narrowest) * cone)
      return (rise < height, height)
    }
  }
}
