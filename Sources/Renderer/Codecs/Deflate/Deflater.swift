import CPNG
import LaminaKernelInterface
import LaminaSupport

/// Deflates filtered rows. Each result is blocks that are not the last and that end on a byte, so results can be joined.
package final class Deflater {
  package enum Effort: CaseIterable, Sendable {
    /// Runs of zeros only, and no coding at all where it would gain little.
    case least
    /// Also copies of earlier pixels, for as long as looking for them pays.
    case usual
    /// Copies are looked for everywhere, and every token is counted.
    case most
  }

  private let kernels: any PNGKernels
  private var input = Buffer<UInt8>()
  private var tokens = Buffer<UInt16>()
  private var runBounds = Buffer<Int32>()
  private var seen = Buffer<Int32>()
  private var tallies = Buffer<UInt32>()
  private var output = Buffer<UInt8>()
  /// In bytes.
  private let rest: Int
  private var rowSize = 1
  private var count = 0

  /// The search goes on while each so many probes save so many bits. Otherwise it rests.
  private static let trial = (probes: 512, savedBits: 1280)
  /// Where probes are as sparse as this, the picture is quick and small. So the search costs little, and less must do.
  private static let sparse = (pixelsPerProbe: 4, savedBits: 384)
  private static let restsPerPicture = 32
  /// Of a list that is longer, only a sample is counted. The period is odd, so that it keeps step with no row.
  private static let sampling = (fewestTokens: 32768, sample: 64, period: 389)
  /// With the least effort, bytes that would not shrink by this factor are stored as they are.
  private static let leastWorthwhileRatio = 3
  private static let longestStoredBlock = 65535

  /// `totalBytes` is about how much there is to deflate in all the strips.
  package init(kernels: any PNGKernels, totalBytes: Int = 0) {
    self.kernels = kernels
    rest = totalBytes / Self.restsPerPicture
  }

  /// Makes room for `count` bytes in rows of `rowSize`, which must then be written there.
  package func bytes(count: Int, rowSize: Int) -> UnsafeMutablePointer<UInt8> {
    self.count = count
    self.rowSize = rowSize
    input.resize(to: count + TokenList.slack)
    // The hashes of the last pixels read on past them.
    (input.start + count).update(repeating: 0, count: TokenList.slack)
    return input.start
  }

  package var checksum: UInt32 { kernels.adler32(input.start, count: count) }

  /// A row is one byte, and then pixels of 3 or 4.
  package func deflate(pixelSize: Int, effort: Effort) -> [UInt8] {
    let tokenCount = findTokens(pixelSize: pixelSize, effort: effort)
    let (codes, bits) = codes(forTokens: tokenCount, maySample: effort != .most)
    guard effort != .least || bits / 8 < count / Self.leastWorthwhileRatio else { return stored() }
    tokens[tokenCount] = UInt16(Token.endOfBlock)

    output.resize(to: 3 * (tokenCount + codes.header.count) + TokenList.slack)
    var stream = BitStream(at: output.start)
    for string in codes.header { stream.write(string) }
    kernels.write(tokens.start, count: tokenCount + 1, codes: codes.table, to: &stream)
    Self.beginStoredBlock(of: 0, in: &stream)
    return stream.next - output.start > count ? stored() : result(endingAt: stream.next)
  }

  /// zlib's search through long chains of earlier places, which takes ten times as long or more.
  func deflateWithZlib(level: Int32) throws -> [UInt8] {
    output.resize(to: count + count / 8 + 256)
    let size = lamina_deflate(input.start, count, level, output.start, output.count)
    guard size > 0 else { throw LaminaError("zlib is out of memory", kind: .system) }
    return result(endingAt: output.start + size)
  }

  private func findTokens(pixelSize: Int, effort: Effort) -> Int {
    tokens.resize(to: count + count / 3 + TokenList.slack)
    runBounds.resize(to: rowSize / 4 + TokenList.slack)
    seen.reset(to: .min / 2, count: 2 << TokenList.hashBits)
    var list = TokenList(bytes: input.start, tokens: tokens.start, runBounds: runBounds.start, seen: seen.start)
    var searchStart = effort == .least ? count : 0
    var trial = MatchYield()
    var trialStart = 0
    for start in stride(from: 0, to: count, by: rowSize) {
      let row = start..<min(start + rowSize, count)
      guard start >= searchStart else {
        kernels.addRuns(in: row, to: &list)
        continue
      }
      let yield = kernels.addMatches(in: row, pixelSize: pixelSize, to: &list)
      trial.probes += yield.probes
      trial.savedBits += yield.savedBits
      guard effort == .usual, trial.probes >= Self.trial.probes else { continue }
      let isSparse = row.upperBound - trialStart >= Self.sparse.pixelsPerProbe * pixelSize * trial.probes
      let wanted = isSparse ? Self.sparse.savedBits : Self.trial.savedBits
      if trial.savedBits * Self.trial.probes < wanted * trial.probes { searchStart = row.upperBound + rest }
      trial = MatchYield()
      trialStart = max(searchStart, row.upperBound)
    }
    return list.count
  }

  /// The codes, and about how many bits the tokens take with them.
  private func codes(forTokens count: Int, maySample: Bool) -> (BlockCodes, bits: Int) {
    let samples = maySample && count >= Self.sampling.fewestTokens
    tallies.reset(to: 0, count: Token.tallies * Token.count)
    kernels.count(
      tokens.start, count: count, sample: samples ? Self.sampling.sample : count,
      period: samples ? Self.sampling.period : count, into: tallies.start)
    let counts = (0..<Token.count).map { token in
      (0..<Token.tallies).reduce(0) { $0 + Int(tallies[$1 * Token.count + token]) }
    }
    let (codes, bits) = BlockCodes.best(forTokens: counts, areSample: samples)
    return (codes, samples ? bits * Self.sampling.period / Self.sampling.sample : bits)
  }

  private func stored() -> [UInt8] {
    output.resize(to: count + 5 * count.dividedRoundingUp(by: Self.longestStoredBlock) + TokenList.slack)
    var stream = BitStream(at: output.start)
    for start in stride(from: 0, to: count, by: Self.longestStoredBlock) {
      let size = min(Self.longestStoredBlock, count - start)
      Self.beginStoredBlock(of: size, in: &stream)
      stream.next.update(from: input.start + start, count: size)
      stream.next += size
    }
    return result(endingAt: stream.next)
  }

  private static func beginStoredBlock(of size: Int, in stream: inout BitStream) {
    stream.write(0, count: 3)
    stream.fillByte()
    stream.write(UInt64(size | (size ^ 0xFFFF) << 16), count: 32)
  }

  private func result(endingAt end: UnsafeMutablePointer<UInt8>) -> [UInt8] {
    Array(UnsafeBufferPointer(start: output.start, count: end - output.start))
  }
}
