import LaminaKernelInterface

// With Φ for the Gaussian's integral, the blur of what lies right of a riser is Φ(x − riser.x) times its `height` in
// that row, Φ(y − from) − Φ(y − to). The heights are the same along a strip. Risers far to the left add all of theirs
// and those far to the right nothing, so only the few near a block cost anything.
extension Coverage {
  @inline(never) func paint(_ shader: BlurShader) {
    let coverage = self
    let ink = FlatInk(shader.color)
    withUnsafeTemporaryAllocation(of: StripRiser.self, capacity: BlurShader.mostRisers &+ 1) { memory in
      var strip = BlurStrip(shader: shader, risers: memory.baseAddress.unsafelyUnwrapped)
      @inline(__always) func paint(_ block: Block, share: (_ row: Int) -> Floats) {
        strip.levels(in: block) { row, levels in
          block.rows[row] = ink.over(row: block.rows[row], levels: levels * share(row))
        }
      }
      coverage.forEachFullBlock { paint($0) { _ in .one } }
      coverage.forEachPartialBlock { block, mask in
        paint(block) { Floats(Ints(bytes: load(SIMD8<UInt8>.self, at: mask.bytes + 8 &* $0))) * Float(1.0 / 255) }
      }
    }
  }
}

extension BlurShader {
  /// Writes its colours in one block.
  @inline(never) func shade(_ block: Block) {
    let ink = FlatInk(color)
    withUnsafeTemporaryAllocation(of: StripRiser.self, capacity: risers.count &+ 1) { memory in
      var strip = BlurStrip(shader: self, risers: memory.baseAddress.unsafelyUnwrapped)
      strip.levels(in: block) { row, levels in block.rows[row] = ink.over(row: .zero, levels: levels) }
    }
  }
}

private struct StripRiser {
  /// In each row of the strip: its own, and the sum of those before it.
  var height, heightBefore: Floats
  var x: Float
}

private struct BlurStrip {
  private let shader: BlurShader
  /// Those that reach the strip, and then one at infinity.
  private let risers: UnsafeMutablePointer<StripRiser>
  private var top = Int.min
  /// How many risers lie far left of the last block.
  private var passed = 0
  private var lastX = 0

  @inline(__always) private static var reach: Float { 3.5 }

  @inline(__always) init(shader: BlurShader, risers: UnsafeMutablePointer<StripRiser>) {
    self.shader = shader
    self.risers = risers
  }

  /// Gives each row of a block its blur, out of 255.
  @inline(__always) mutating func levels(in block: Block, _ body: (_ row: Int, Floats) -> Void) {
    if block.y != top || block.x < lastX { begin(at: block.y) }
    lastX = block.x
    let x = Self.centres(from: block.x, step: shader.mapping.perX.u, origin: shader.mapping.origin.u)
    while risers[passed].x < x[0] - Self.reach { passed &+= 1 }

    @inline(__always) func lane(_ row: Int, of vector: UnsafeRawPointer) -> Float {
      load(Float.self, at: vector + 4 &* row)
    }
    let before = UnsafeRawPointer(risers + passed) + MemoryLayout<Floats>.size
    var sums = InlineRows { Floats(repeating: lane($0, of: before)) }
    var riser = risers + passed
    while riser.pointee.x < x[7] + Self.reach {
      let share = Self.integral(x - riser.pointee.x)
      sums = InlineRows { sums[$0] + share * lane($0, of: riser) }
      riser += 1
    }
    for row in 0..<8 { body(row, sums[row].magnitude.atMost(255)) }
  }

  @inline(__always) private mutating func begin(at blockTop: Int) {
    top = blockTop
    passed = 0
    let y = Self.centres(from: top, step: shader.mapping.perY.v, origin: shader.mapping.origin.v)
    let upper = y.least - Self.reach
    let lower = y.most + Self.reach
    var count = 0
    var sum = Floats.zero
    for index in span(0, shader.risers.count) {
      let riser = shader.risers[index]
      guard max(riser.from, riser.to) > upper, min(riser.from, riser.to) < lower else { continue }
      let height = (Self.integral(y - riser.from) - Self.integral(y - riser.to)) * 255
      risers[count] = StripRiser(height: height, heightBefore: sum, x: riser.x)
      sum = sum + height
      count &+= 1
    }
    risers[count] = StripRiser(height: .zero, heightBefore: sum, x: .infinity)
  }

  @inline(__always) private static func centres(from pixel: Int, step: Double, origin: Double) -> Floats {
    Floats.ramp * Float(step) + Float((Double(pixel) + 0.5) * step + origin)
  }

  /// Φ to within 4e-4: an odd polynomial, fitted to end at 0 and 1.
  @inline(__always) private static func integral(_ place: Floats) -> Floats {
    let x = place.clamped(-reach, reach)
    let square = x * x
    var series = square * -8.049_732_68e-7 + 3.811_837_15e-5
    series = series * square - 7.654_010_3e-4
    series = series * square + 8.725_765_04e-3
    series = series * square - 6.484_382_02e-2
    series = series * square + 0.398_471_688
    return series * x + 0.5
  }
}

/// Eight vectors that stay in registers.
private struct InlineRows {
  private let rows: (Floats, Floats, Floats, Floats, Floats, Floats, Floats, Floats)

  @inline(__always) init(_ row: (Int) -> Floats) {
    rows = (row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7))
  }

  @inline(__always) subscript(row: Int) -> Floats {
    switch row {
    case 0: rows.0
    case 1: rows.1
    case 2: rows.2
    case 3: rows.3
    case 4: rows.4
    case 5: rows.5
    case 6: rows.6
    default: rows.7
    }
  }
}
