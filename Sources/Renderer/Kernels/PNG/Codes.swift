import LaminaKernelInterface

extension KernelSet {
  package func count(
    _ tokens: UnsafePointer<UInt16>, count: Int, sample: Int, period: Int, into tallies: UnsafeMutablePointer<UInt32>
  ) {
    var start = 0
    while start < count {
      let end = min(start &+ sample, count)
      var index = start
      while index &+ Token.tallies <= end {
        for table in 0..<Token.tallies { tallies[table &* Token.count &+ Int(tokens[index &+ table])] &+= 1 }
        index &+= Token.tallies
      }
      for rest in span(index, end) { tallies[Int(tokens[rest])] &+= 1 }
      start &+= period
    }
  }

  package func write(
    _ tokens: UnsafePointer<UInt16>, count: Int, codes: UnsafePointer<BitString>, to shared: inout BitStream
  ) {
    var stream = shared
    // Four codes nearly always fit in one store, and joining them does not wait for the stream.
    for group in span(0, count >> 2) {
      var bits: UInt64 = 0
      var length: UInt64 = 0
      for offset in 0..<4 {
        let code = codes + Int(tokens[4 &* group &+ offset])
        bits |= UInt64(code.pointee.bits) &<< length
        length &+= UInt64(code.pointee.length)
      }
      if _fastPath(length <= BitStream.mostBitsAtOnce) {
        stream.write(bits, count: length)
      } else {
        for offset in 0..<4 { stream.write(codes[Int(tokens[4 &* group &+ offset])]) }
      }
    }
    for index in span(count & ~3, count) { stream.write(codes[Int(tokens[index])]) }
    shared = stream
  }
}
