import LaminaKernelInterface

// Pictures repeat whole pixels, so only the first byte of each pixel between the runs is looked up.
extension KernelSet {
  package func addMatches(in row: Range<Int>, pixelSize: Int, to shared: inout TokenList) -> MatchYield {
    var search = Search(list: shared, row: row)
    if pixelSize == 3 { search.run(pixelSize: 3) } else { search.run(pixelSize: 4) }
    shared = search.list
    return search.yield
  }
}

private struct Search {
  var list: TokenList
  var yield = MatchYield()
  private let row: Range<Int>
  /// The bytes before this have their tokens.
  private var done: Int

  @inline(__always) private static var window: Int { 32768 }
  /// About what a match takes besides the bits of its distance.
  @inline(__always) private static var bitsPerMatch: Int { 9 }

  @inline(__always) init(list: TokenList, row: Range<Int>) {
    self.list = list
    self.row = row
    done = row.lowerBound
  }

  @inline(__always) mutating func run(pixelSize: Int) {
    for index in span(0, list.findRuns(in: row)) {
      let run = list.run(index)
      probe(until: run.start, pixelSize: pixelSize)
      // A match may have run on into the zeros.
      let repeated = max(run.start &+ 1, done)
      guard run.end &- repeated >= TokenList.shortestMatch else { continue }
      list.addLiterals(from: done, to: repeated)
      list.repeatLastByte(run.end &- repeated)
      done = run.end
    }
    probe(until: row.upperBound, pixelSize: pixelSize)
    list.addLiterals(from: done, to: row.upperBound)
  }

  @inline(__always) private mutating func probe(until end: Int, pixelSize: Int) {
    let firstPixel = row.lowerBound &+ 1
    @inline(__always) func pixel(holding byte: Int) -> Int {
      firstPixel &+ Int(UInt32(truncatingIfNeeded: max(byte &- firstPixel, 0)) / UInt32(pixelSize)) &* pixelSize
    }
    let pixelBits = UInt64.max >> UInt64(64 &- 8 &* pixelSize)
    var place = pixel(holding: done)
    while place < end {
      yield.probes &+= 1
      let word = self.word(at: place)
      let short = replace(hashOf: word & pixelBits, inTable: 0, with: place)
      let long = replace(hashOf: word, inTable: 1, with: place)
      let isLong = self.word(at: max(long, 0)) == word && place &- long <= Self.window
      var distance = place &- short
      if _slowPath(isLong) { distance = place &- long }
      if word & pixelBits != 0, distance > 0, distance <= Self.window {
        addMatch(at: max(place, done), distance: distance)
      }
      // As a branch, so that the next pixel's lookups need not wait for this one's match.
      place &+= pixelSize
      if _slowPath(done >= place &+ pixelSize) { place = pixel(holding: done) }
    }
  }

  /// Adds the match if there is one that takes fewer bits than its literals.
  @inline(__always) private mutating func addMatch(at place: Int, distance: Int) {
    let most = min(TokenList.longestMatch, row.upperBound &- place)
    var length = 0
    var unlike: UInt32
    repeat {
      unlike = ~list.vector(at: place &+ length).equal(to: list.vector(at: place &+ length &- distance))
      length &+= unlike.trailingZeroBitCount
    } while unlike == 0 && length < most
    length = min(length, most)
    let saved = bits(ofLiteralsAt: place, count: length) &- Self.bitsPerMatch &- distance.highestBit
    guard length >= TokenList.shortestMatch, saved > 0 else { return }
    yield.savedBits &+= saved

    var start = place
    if start > done {
      while start > max(done, distance), length < TokenList.longestMatch,
        list.bytes[start &- 1] == list.bytes[start &- 1 &- distance]
      {
        start &-= 1
        length &+= 1
      }
      list.addLiterals(from: done, to: start)
    }
    list.add(Token.length &+ length)
    add(distance: distance)
    done = start &+ length
  }

  /// Deflate's symbol holds the two highest bits of the distance less one, and the rest follow as they are.
  @inline(__always) private mutating func add(distance: Int) {
    let value = distance &- 1
    let extra = (value | 2).highestBit &- 1
    let low = min(extra, 7)
    list.add(Token.distance &+ 2 &* extra &+ value &>> extra)
    list.add(Token.bits &+ (1 &<< low | value & (1 &<< low &- 1)))
    list.add(Token.bits &+ (1 &<< extra | value & (1 &<< extra &- 1)) &>> low)
  }

  /// A guess from the first 32, since the codes are not made yet: small differences are the common ones.
  @inline(__always) private func bits(ofLiteralsAt place: Int, count: Int) -> Int {
    let vector = list.vector(at: place)
    let counted = UInt32(truncatingIfNeeded: 1 &<< min(count, 32) &- 1)
    @inline(__always) func reaching(_ size: UInt8) -> Int { (vector.reaching(size) & counted).nonzeroBitCount }
    return min(count, 8) &+ 2 &* reaching(1) &+ 3 &* (reaching(2) &+ reaching(6))
  }

  @inline(__always) private func word(at place: Int) -> UInt64 {
    load(UInt64.self, at: list.bytes + place).littleEndian
  }

  @inline(__always) private func replace(hashOf word: UInt64, inTable table: Int, with place: Int) -> Int {
    let hash = Int((word &* 0x9E37_79B9_7F4A_7C15) >> UInt64(64 &- TokenList.hashBits))
    let slot = list.seen + (table << TokenList.hashBits &+ hash)
    defer { slot.pointee = Int32(truncatingIfNeeded: place) }
    return Int(slot.pointee)
  }
}
