/// The widest vectors that the paint loops have. One holds a swath of a block: a row, or with AVX-512 two.
enum Wide {
  #if AVX512
    typealias Pixels = SIMD16<UInt32>
    typealias Floats = SIMD16<Float>
    typealias Ints = SIMD16<Int32>
    typealias Shorts = SIMD32<UInt16>
    typealias Bytes = SIMD16<UInt8>

    /// Puts together what each row of a swath has.
    @inline(__always) static func joining(rowsOf swath: Int, _ row: (Int) -> SIMD8<Float>) -> Floats {
      let a = row(2 &* swath)
      let b = row(2 &* swath &+ 1)
      return Floats(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7])
    }
  #else
    typealias Pixels = SIMD8<UInt32>
    typealias Floats = SIMD8<Float>
    typealias Ints = SIMD8<Int32>
    typealias Shorts = SIMD16<UInt16>
    typealias Bytes = SIMD8<UInt8>

    @inline(__always) static func joining(rowsOf swath: Int, _ row: (Int) -> SIMD8<Float>) -> Floats { row(swath) }
  #endif

  @inline(__always) static var lanes: Int { MemoryLayout<Pixels>.size / 4 }
  @inline(__always) static var rowsPerSwath: Int { lanes / 8 }
  @inline(__always) static var swathsPerBlock: Int { 64 / lanes }

  @inline(__always) static func repeating(_ row: SIMD8<Float>) -> Floats { joining(rowsOf: 0) { _ in row } }

  @inline(__always) static func joining(shortsOf swath: Int, _ row: (Int) -> SIMD16<UInt16>) -> Shorts {
    unsafeBitCast(joining(rowsOf: swath) { unsafeBitCast(row($0), to: SIMD8<Float>.self) }, to: Shorts.self)
  }

  /// Coverage out of 255, from levels between 0 and 255 that are yet to be rounded.
  @inline(__always) static func coverage(levels: Floats) -> Shorts { Shorts(perPixel: (levels + 0.5).truncated) }
}

extension UnsafeMutablePointer<Pixels> {
  /// Of the block whose rows these are.
  @inline(__always) subscript(swath swath: Int) -> Wide.Pixels {
    get { load(Wide.Pixels.self, at: self + swath &* Wide.rowsPerSwath) }
    nonmutating set { store(newValue, at: self + swath &* Wide.rowsPerSwath) }
  }

  @inline(__always) func updateSwaths(_ change: (_ swath: Int, Wide.Pixels) -> Wide.Pixels) {
    for swath in 0..<Wide.swathsPerBlock { self[swath: swath] = change(swath, self[swath: swath]) }
  }
}

// They are premultiplied, and round as `Channels` does.
extension Wide.Pixels {
  @inline(__always) private var pairs: Wide.Shorts { unsafeBitCast(self, to: Wide.Shorts.self) }
  @inline(__always) var redBlue: Wide.Shorts { pairs & 0xFF }
  @inline(__always) var greenAlpha: Wide.Shorts { pairs >> 8 }

  @inline(__always) init(redBlue: Wide.Shorts, greenAlpha: Wide.Shorts) {
    self = unsafeBitCast(redBlue | greenAlpha << 8, to: Self.self)
  }

  @inline(__always) func scaled(by factor: Wide.Shorts) -> Self {
    Self(redBlue: (redBlue &* factor).over255, greenAlpha: (greenAlpha &* factor).over255)
  }

  /// No channel of the sum passes 255, so whole pixels can be added.
  @inline(__always) func over(_ backdrop: Self) -> Self {
    self &+ backdrop.scaled(by: (Self(repeating: .max) &- self).greenAlpha.repeating(lane: 1))
  }
}
