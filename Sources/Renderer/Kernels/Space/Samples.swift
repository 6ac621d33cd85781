// These are pairs of 8 lanes, since the compiler packs and unpacks a mask of 16 around every comparison.

/// One number for each of a pixel's 16 samples.
struct Samples: BitwiseCopyable {
  var low, high: Floats

  @inline(__always) init(_ low: Floats, _ high: Floats) {
    self.low = low
    self.high = high
  }
  @inline(__always) init(repeating value: Float) { self.init(Floats(repeating: value), Floats(repeating: value)) }

  @inline(__always) static var zero: Samples { Samples(repeating: 0) }
  @inline(__always) static var ramp: Samples { Samples(.ramp, .ramp + 8) }
  @inline(__always) var total: Float { (low + high).total }
  @inline(__always) subscript(sample: Int) -> Float { (sample < 8 ? low : high)[sample & 7] }

  @inline(__always) func map(_ change: (Floats) -> Floats) -> Samples { Samples(change(low), change(high)) }

  @inline(__always) func zip(_ other: Samples, _ combine: (Floats, Floats) -> Floats) -> Samples {
    Samples(combine(low, other.low), combine(high, other.high))
  }

  @inline(__always) static func + (a: Self, b: Self) -> Self { a.zip(b) { $0 + $1 } }
  @inline(__always) static func - (a: Self, b: Self) -> Self { a.zip(b) { $0 - $1 } }
  @inline(__always) static func + (a: Self, b: Float) -> Self { a.map { $0 + b } }
  @inline(__always) static func * (a: Self, b: Float) -> Self { a.map { $0 * b } }
  @inline(__always) static func < (a: Self, b: Self) -> SampleSet {
    SampleSet(low: a.low < b.low, high: a.high < b.high)
  }
  @inline(__always) static func <= (a: Self, b: Self) -> SampleSet {
    SampleSet(low: a.low <= b.low, high: a.high <= b.high)
  }
}

/// One whole number for each of a pixel's 16 samples.
struct SampleInts: BitwiseCopyable {
  var low, high: Ints

  @inline(__always) init(_ low: Ints, _ high: Ints) {
    self.low = low
    self.high = high
  }
  @inline(__always) init(repeating value: Int32) { self.init(Ints(repeating: value), Ints(repeating: value)) }
  @inline(__always) func test(_ test: (Ints) -> Lanes) -> SampleSet { SampleSet(low: test(low), high: test(high)) }
}

/// Some of a pixel's 16 samples.
struct SampleSet {
  let low, high: Lanes

  @inline(__always) static func & (a: Self, b: Self) -> Self { Self(low: a.low & b.low, high: a.high & b.high) }
  @inline(__always) var bits: UInt16 { UInt16(low.bits) | UInt16(high.bits) << 8 }

  @inline(__always) func choose(_ yes: Samples, else no: Samples) -> Samples {
    Samples(low.choose(yes.low, else: no.low), high.choose(yes.high, else: no.high))
  }

  @inline(__always) func choose(_ yes: SampleInts, else no: SampleInts) -> SampleInts {
    SampleInts(low.choose(yes.low, else: no.low), high.choose(yes.high, else: no.high))
  }
}

extension SampleSet {
  @inline(__always) init(bits: UInt16) {
    let each = Ints(1, 2, 4, 8, 16, 32, 64, 128)
    self = SampleInts(each, each << 8).test { $0 & Int32(bits) != 0 }
  }
}
