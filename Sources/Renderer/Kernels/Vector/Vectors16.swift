#if AVX512
  import Builtin

  // What `Wide` needs of `Vectors.swift` and `VectorMath.swift`, at twice the width.

  extension SIMD16<Float> {
    @inline(__always) private var raw: Builtin.Vec16xFPIEEE32 { _storage._value }

    @inline(__always) private init(_ raw: Builtin.Vec16xFPIEEE32) {
      self.init()
      _storage._value = raw
    }

    @inline(__always) static func + (a: Self, b: Self) -> Self { Self(Builtin.fadd_Vec16xFPIEEE32(a.raw, b.raw)) }
    @inline(__always) static func * (a: Self, b: Self) -> Self { Self(Builtin.fmul_Vec16xFPIEEE32(a.raw, b.raw)) }
    @inline(__always) static func + (a: Self, b: Float) -> Self { a + Self(repeating: b) }
    @inline(__always) static func * (a: Self, b: Float) -> Self { a * Self(repeating: b) }

    @inline(__always) var truncated: SIMD16<Int32> { SIMD16<Int32>(Builtin.fptosi_Vec16xFPIEEE32_Vec16xInt32(raw)) }
    @inline(__always) var root: Self { Self(Builtin.int_sqrt_Vec16xFPIEEE32(raw)) }

    @inline(__always) func clamped(_ lower: Float, _ upper: Float) -> Self {
      let least = Self(repeating: lower).raw
      let most = Self(repeating: upper).raw
      let raised = Builtin.select_Vec16xInt1_Vec16xFPIEEE32(Builtin.fcmp_olt_Vec16xFPIEEE32(least, raw), raw, least)
      return Self(Builtin.select_Vec16xInt1_Vec16xFPIEEE32(Builtin.fcmp_olt_Vec16xFPIEEE32(raised, most), raised, most))
    }
  }

  extension SIMD16<Int32> {
    @inline(__always) private var raw: Builtin.Vec16xInt32 { _storage._value }

    @inline(__always) fileprivate init(_ raw: Builtin.Vec16xInt32) {
      self.init()
      _storage._value = raw
    }

    @inline(__always) init(bytes: SIMD16<UInt8>) {
      self.init(Builtin.zext_Vec16xInt8_Vec16xInt32(bytes._storage._value))
    }

    @inline(__always) static func | (a: Self, b: Self) -> Self { Self(Builtin.or_Vec16xInt32(a.raw, b.raw)) }

    @inline(__always) func areAll(belowUnsigned limit: Int32) -> Bool {
      UInt16(Builtin.bitcast_Vec16xInt1_Int16(Builtin.cmp_uge_Vec16xInt32(raw, Self(repeating: limit).raw))) == 0
    }

    /// For each lane, that one of two vectors' lanes which it numbers.
    @inline(__always) func picking(from first: Self, _ second: Self) -> Self {
      #if arch(x86_64) && compiler(>=6.3)
        Self(Builtin.int_x86_avx512_vpermi2var_d_512(first.raw, raw, second.raw))
      #else
        SIMD32(lowHalf: first, highHalf: second)[self]
      #endif
    }
  }

  extension SIMD32<UInt16> {
    @inline(__always) private var raw: Builtin.Vec32xInt16 { _storage._value }

    @inline(__always) private init(_ raw: Builtin.Vec32xInt16) {
      self.init()
      _storage._value = raw
    }

    @inline(__always) init(perPixel factors: SIMD16<Int32>) {
      self = unsafeBitCast(factors, to: Self.self).repeating(lane: 0)
    }

    @inline(__always) static func & (a: Self, b: UInt16) -> Self {
      Self(Builtin.and_Vec32xInt16(a.raw, Self(repeating: b).raw))
    }

    @inline(__always) static func | (a: Self, b: Self) -> Self { Self(Builtin.or_Vec32xInt16(a.raw, b.raw)) }

    @inline(__always) static func << (a: Self, b: UInt16) -> Self {
      Self(Builtin.shl_Vec32xInt16(a.raw, Self(repeating: b).raw))
    }

    @inline(__always) static func >> (a: Self, b: UInt16) -> Self {
      Self(Builtin.lshr_Vec32xInt16(a.raw, Self(repeating: b).raw))
    }

    @inline(__always) var over255: Self { (self &+ Self(repeating: 128)).timesFraction(257) }

    @inline(__always) func timesFraction(_ fraction: Int32) -> Self {
      let product = Builtin.mul_Vec32xInt32(
        Builtin.zext_Vec32xInt16_Vec32xInt32(raw), SIMD32<Int32>(repeating: fraction)._storage._value)
      let high = Builtin.lshr_Vec32xInt32(product, SIMD32<Int32>(repeating: 16)._storage._value)
      return Self(Builtin.trunc_Vec32xInt32_Vec32xInt16(high))
    }

    @inline(__always) func repeating(lane: Int) -> Self {
      @inline(__always) func of(_ pixel: Int) -> UInt16 { self[2 &* pixel &+ lane] }
      return Self(
        of(0), of(0), of(1), of(1), of(2), of(2), of(3), of(3), of(4), of(4), of(5), of(5), of(6), of(6), of(7), of(7),
        of(8), of(8), of(9), of(9), of(10), of(10), of(11), of(11), of(12), of(12), of(13), of(13), of(14), of(14),
        of(15), of(15))
    }
  }
#endif
