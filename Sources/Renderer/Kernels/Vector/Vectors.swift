import Builtin

// The standard library turns these operations into loops over lanes, which is up to a thousand times slower.
// Only this file of the kernels and `Vectors16.swift` know `Builtin`.

typealias Floats = SIMD8<Float>
typealias Ints = SIMD8<Int32>
typealias Pixels = SIMD8<UInt32>
typealias Shorts = SIMD16<UInt16>
typealias Bytes = SIMD32<UInt8>

extension SIMD8<Float> {
  @inline(__always) fileprivate var raw: Builtin.Vec8xFPIEEE32 { _storage._value }
  @inline(__always) fileprivate init(_ raw: Builtin.Vec8xFPIEEE32) {
    self.init()
    _storage._value = raw
  }

  @inline(__always) init(_ ints: Ints) { self.init(Builtin.sitofp_Vec8xInt32_Vec8xFPIEEE32(ints.raw)) }
  @inline(__always) static func + (a: Self, b: Self) -> Self { Self(Builtin.fadd_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func - (a: Self, b: Self) -> Self { Self(Builtin.fsub_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func * (a: Self, b: Self) -> Self { Self(Builtin.fmul_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func / (a: Self, b: Self) -> Self { Self(Builtin.fdiv_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func + (a: Self, b: Float) -> Self { a + Self(repeating: b) }
  @inline(__always) static func - (a: Self, b: Float) -> Self { a - Self(repeating: b) }
  @inline(__always) static func - (a: Float, b: Self) -> Self { Self(repeating: a) - b }
  @inline(__always) static func * (a: Self, b: Float) -> Self { a * Self(repeating: b) }
  @inline(__always) static func / (a: Float, b: Self) -> Self { Self(repeating: a) / b }
  @inline(__always) static func < (a: Self, b: Self) -> Lanes { Lanes(Builtin.fcmp_olt_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func <= (a: Self, b: Self) -> Lanes { Lanes(Builtin.fcmp_ole_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func < (a: Self, b: Float) -> Lanes { a < Self(repeating: b) }
  @inline(__always) static func > (a: Self, b: Float) -> Lanes { Self(repeating: b) < a }

  /// The lanes must be within the range of `Int32`.
  @inline(__always) var truncated: Ints { Ints(Builtin.fptosi_Vec8xFPIEEE32_Vec8xInt32(raw)) }
  @inline(__always) var root: Self { Self(Builtin.int_sqrt_Vec8xFPIEEE32(raw)) }
  @inline(__always) var magnitude: Self { Self(Builtin.int_fabs_Vec8xFPIEEE32(raw)) }
}

extension SIMD8<Int32> {
  @inline(__always) fileprivate var raw: Builtin.Vec8xInt32 { _storage._value }
  @inline(__always) fileprivate init(_ raw: Builtin.Vec8xInt32) {
    self.init()
    _storage._value = raw
  }

  @inline(__always) init(bytes: SIMD8<UInt8>) { self.init(Builtin.zext_Vec8xInt8_Vec8xInt32(bytes._storage._value)) }
  @inline(__always) static func & (a: Self, b: Int32) -> Self {
    Self(Builtin.and_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func & (a: Self, b: Self) -> Self { Self(Builtin.and_Vec8xInt32(a.raw, b.raw)) }
  @inline(__always) static func != (a: Self, b: Int32) -> Lanes {
    Lanes(Builtin.cmp_ne_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func | (a: Self, b: Self) -> Self { Self(Builtin.or_Vec8xInt32(a.raw, b.raw)) }
  @inline(__always) static func ^ (a: Self, b: Self) -> Self { Self(Builtin.xor_Vec8xInt32(a.raw, b.raw)) }
  @inline(__always) static func << (a: Self, b: Int32) -> Self {
    Self(Builtin.shl_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func >> (a: Self, b: Int32) -> Self {
    Self(Builtin.ashr_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func == (a: Self, b: Int32) -> Lanes {
    Lanes(Builtin.cmp_eq_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }

  @inline(__always) static func < (a: Self, b: Int32) -> Lanes {
    Lanes(Builtin.cmp_slt_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }

  @inline(__always) var magnitude: Self { Self(Builtin.int_smax_Vec8xInt32(raw, (Self.zero &- self).raw)) }
  @inline(__always) func atMost(_ limit: Int32) -> Self { atMost(unsigned: Self(repeating: limit)) }
  @inline(__always) func atMost(unsigned limits: Self) -> Self { Self(Builtin.int_umin_Vec8xInt32(raw, limits.raw)) }
}

extension SIMD16<UInt16> {
  @inline(__always) private var raw: Builtin.Vec16xInt16 { _storage._value }
  @inline(__always) private init(_ raw: Builtin.Vec16xInt16) {
    self.init()
    _storage._value = raw
  }

  @inline(__always) init(bytes: SIMD16<UInt8>) { self.init(Builtin.zext_Vec16xInt8_Vec16xInt16(bytes._storage._value)) }
  @inline(__always) static func & (a: Self, b: UInt16) -> Self {
    Self(Builtin.and_Vec16xInt16(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func | (a: Self, b: Self) -> Self { Self(Builtin.or_Vec16xInt16(a.raw, b.raw)) }
  @inline(__always) static func ^ (a: Self, b: Self) -> Self { Self(Builtin.xor_Vec16xInt16(a.raw, b.raw)) }
  @inline(__always) static func << (a: Self, b: UInt16) -> Self {
    Self(Builtin.shl_Vec16xInt16(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func >> (a: Self, b: UInt16) -> Self {
    Self(Builtin.lshr_Vec16xInt16(a.raw, Self(repeating: b).raw))
  }

  /// The product divided by 65536.
  @inline(__always) func timesFraction(_ fraction: UInt16) -> Self { timesFraction(Self(repeating: fraction)) }

  @inline(__always) func timesFraction(_ fractions: Self) -> Self {
    // LLVM misses the one instruction for it where it has moved the widening out of a loop.
    #if (AVX2 || AVX512) && arch(x86_64) && compiler(>=6.3)
      return Self(Builtin.int_x86_avx2_pmulhu_w(raw, fractions.raw))
    #else
      let product = Builtin.mul_Vec16xInt32(
        Builtin.zext_Vec16xInt16_Vec16xInt32(raw), Builtin.zext_Vec16xInt16_Vec16xInt32(fractions.raw))
      let high = Builtin.lshr_Vec16xInt32(product, SIMD16<Int32>(repeating: 16)._storage._value)
      return Self(Builtin.trunc_Vec16xInt32_Vec16xInt16(high))
    #endif
  }
}

extension SIMD16<UInt8> {
  /// The sums, or 255 where they would be more.
  @inline(__always) func adding(_ other: Self) -> Self {
    var sums = self
    sums._storage._value = Builtin.int_uadd_sat_Vec16xInt8(_storage._value, other._storage._value)
    return sums
  }
}

// Each comparison gives a bit for each of the 32 bytes.
extension SIMD32<UInt8> {
  @inline(__always) func equal(to other: Self) -> UInt32 {
    UInt32(Builtin.bitcast_Vec32xInt1_Int32(Builtin.cmp_eq_Vec32xInt8(_storage._value, other._storage._value)))
  }

  /// As signed bytes, those that are at least `size` from zero.
  @inline(__always) func reaching(_ size: UInt8) -> UInt32 {
    let moved = Builtin.add_Vec32xInt8(_storage._value, Self(repeating: size &- 1)._storage._value)
    let limit = Self(repeating: 2 &* size &- 2)._storage._value
    return UInt32(Builtin.bitcast_Vec32xInt1_Int32(Builtin.cmp_ugt_Vec32xInt8(moved, limit)))
  }
}

/// A yes or no for each of 8 lanes.
struct Lanes {
  /// Swift and LLVM disagree on the size of a vector of bits, so one that is stored or passed to a function loses
  /// lanes.
  private let words: Ints

  @inline(__always) private var raw: Builtin.Vec8xInt1 { Builtin.cmp_slt_Vec8xInt32(words.raw, Ints.zero.raw) }
  @inline(__always) fileprivate init(_ raw: Builtin.Vec8xInt1) { words = Ints(Builtin.sext_Vec8xInt1_Vec8xInt32(raw)) }

  @inline(__always) init(bits: UInt8) { self = (Ints(1, 2, 4, 8, 16, 32, 64, 128) & Int32(bits)) != 0 }

  @inline(__always) static func & (a: Self, b: Self) -> Self { Self(Builtin.and_Vec8xInt1(a.raw, b.raw)) }
  @inline(__always) var bits: UInt8 { UInt8(Builtin.bitcast_Vec8xInt1_Int8(raw)) }

  @inline(__always) func choose(_ yes: Floats, else no: Floats) -> Floats {
    Floats(Builtin.select_Vec8xInt1_Vec8xFPIEEE32(raw, yes.raw, no.raw))
  }

  @inline(__always) func choose(_ yes: Ints, else no: Ints) -> Ints {
    Ints(Builtin.select_Vec8xInt1_Vec8xInt32(raw, yes.raw, no.raw))
  }
}
