/// Random numbers that are the same on every run.
package struct Dice {
  private var state: UInt64
  /// What `drand48` keeps, as POSIX has it begin.
  private var state48: UInt64 = 0x1234_ABCD_330E

  package init(seed: UInt64 = 0) { state = seed }

  /// From 0 up to 1.
  package mutating func fraction() -> Double { Double(roll() >> 11) / Double(1 << 53) }

  mutating func fill(_ bytes: UnsafeMutableRawBufferPointer) {
    for index in bytes.indices { bytes[index] = UInt8(truncatingIfNeeded: roll()) }
  }

  mutating func word() -> UInt32 {
    var word: UInt32 = 0
    withUnsafeMutableBytes(of: &word) { fill($0) }
    return word
  }

  mutating func seed48(_ seed: Int) { state48 = UInt64(UInt32(truncatingIfNeeded: seed)) << 16 | 0x330E }

  /// The generator that POSIX lays down for `drand48`.
  mutating func fraction48() -> Double {
    let modulus: UInt64 = 1 << 48
    state48 = (state48 &* 0x5_DEEC_E66D &+ 0xB) % modulus
    return Double(state48) / Double(modulus)
  }

  /// SplitMix64.
  private mutating func roll() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value = state
    value = (value ^ value >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }
}
