import LaminaKernelInterface

// A filtered picture is mostly runs of zeros with a few literals between. The bounds of all the runs of a row are found
// first, with no branch on the data, so that the processor mispredicts about once a run and not once a byte.
extension KernelSet {
  package func addRuns(in row: Range<Int>, to shared: inout TokenList) {
    var list = shared
    var done = row.lowerBound
    for index in span(0, list.findRuns(in: row)) {
      let run = list.run(index)
      list.addLiterals(from: done, to: run.start &+ 1)
      list.repeatLastByte(run.end &- run.start &- 1)
      done = run.end
    }
    list.addLiterals(from: done, to: row.upperBound)
    shared = list
  }
}

extension TokenList {
  /// Fewer zeros take fewer bits as literals.
  @inline(__always) private static var shortestRun: Int { 8 }
  @inline(__always) static var shortestMatch: Int { 3 }
  @inline(__always) static var longestMatch: Int { 258 }

  /// Returns how many runs the row has.
  @inline(__always) func findRuns(in row: Range<Int>) -> Int {
    var found = 0
    // Each word has a bit for each of 64 bytes. These are the last ones: a byte ends 1, 2, 4 or 8 zeros.
    var before: (UInt64, UInt64, UInt64, UInt64) = (0, 0, 0, 0)
    var start = row.lowerBound
    // The word at the row's very end closes a run that reaches it.
    while start <= row.upperBound {
      var ones = zeros(at: start)
      while ones & before.3 == .max, start &+ 64 <= row.upperBound {
        start &+= 64
        ones = zeros(at: start)
      }
      if row.upperBound &- start < 64 { ones &= 1 &<< UInt64(row.upperBound &- start) &- 1 }
      let twos = ones & (ones << 1 | before.0 >> 63)
      let fours = twos & (twos << 2 | before.1 >> 62)
      let eights = fours & (fours << 4 | before.2 >> 60)
      var changes = eights ^ (eights << 1 | before.3 >> 63)
      before = (ones, twos, fours, eights)

      var place = runBounds + found
      found &+= changes.nonzeroBitCount
      repeat {
        for offset in 0..<4 {
          place[offset] = Int32(truncatingIfNeeded: start &+ changes.trailingZeroBitCount)
          changes &= changes &- 1
        }
        place += 4
      } while changes != 0
      start &+= 64
    }
    return found >> 1
  }

  @inline(__always) func vector(at place: Int) -> Bytes { load(Bytes.self, at: bytes + place) }

  @inline(__always) private func zeros(at place: Int) -> UInt64 {
    UInt64(vector(at: place).equal(to: .zero)) | UInt64(vector(at: place &+ 32).equal(to: .zero)) << 32
  }

  @inline(__always) func run(_ index: Int) -> (start: Int, end: Int) {
    (Int(runBounds[2 &* index]) &+ 1 &- Self.shortestRun, Int(runBounds[2 &* index &+ 1]))
  }

  @inline(__always) mutating func addLiterals(from start: Int, to end: Int) {
    var offset = 0
    repeat {
      for half in 0..<2 {
        let place = offset &+ 16 &* half
        store(Shorts(bytes: load(SIMD16<UInt8>.self, at: bytes + start + place)), at: tokens + count + place)
      }
      offset &+= 32
    } while start &+ offset < end
    count &+= end &- start
  }

  /// `length` is at least that of the shortest match.
  @inline(__always) mutating func repeatLastByte(_ length: Int) {
    var rest = length
    while rest > Self.longestMatch {
      let part = min(Self.longestMatch, rest &- Self.shortestMatch)
      add(Token.length &+ part)
      add(Token.distance)
      rest &-= part
    }
    add(Token.length &+ rest)
    add(Token.distance)
  }

  @inline(__always) mutating func add(_ token: Int) {
    tokens[count] = UInt16(truncatingIfNeeded: token)
    count &+= 1
  }
}
