import Lamina
import Testing

/// Lamina's deflate and PNG filters, held against zlib's inflate and libpng's reader.
struct DeflateTests {
  private static let emptyLastBlock: [UInt8] = [0x03, 0x00]

  private func zlibStream(
    of bytes: [UInt8], rowSize: Int, pixelSize: Int = 3, effort: Deflater.Effort = .usual,
    with deflater: Deflater = Deflater(kernels: KernelChoice.fastest)
  ) -> [UInt8] {
    deflater.bytes(count: bytes.count, rowSize: rowSize).update(from: bytes, count: bytes.count)
    let blocks = deflater.deflate(pixelSize: pixelSize, effort: effort)
    return [0x78, 0x5E] + blocks + Self.emptyLastBlock + bigEndian(Int(deflater.checksum))
  }

  /// zlib checks the Adler-32 too.
  private func expectRoundTrip(_ bytes: [UInt8], rowSize: Int, _ comment: Comment) throws {
    let used = Deflater(kernels: KernelChoice.baseline)
    for effort in Deflater.Effort.allCases {
      for pixelSize in [3, 4] {
        let stream = zlibStream(of: bytes, rowSize: rowSize, pixelSize: pixelSize, effort: effort)
        let comesBack = try inflated(stream, limits: Limits()) == bytes
        #expect(comesBack, comment)
        let isAlike =
          zlibStream(of: bytes, rowSize: rowSize, pixelSize: pixelSize, effort: effort, with: used) == stream
        #expect(isAlike, "the bytes depend on the kernels, or on earlier work")
        #expect(stream.count <= bytes.count + 5 * (bytes.count / 65535) + 13, comment)
      }
    }
  }

  @Test(arguments: [0, 1, 2, 7, 8, 9, 63, 64, 65, 259, 260, 261, 262, 511, 512, 513, 65535, 65536, 150_000])
  func plainInputsComeBack(count: Int) throws {
    var dice = Dice(seed: count)
    for rowSize in [max(count, 1), 64] {
      try expectRoundTrip([UInt8](repeating: 0, count: count), rowSize: rowSize, "zeros")
      try expectRoundTrip([UInt8](repeating: 255, count: count), rowSize: rowSize, "the largest sums")
    }
    try expectRoundTrip((0..<count).map { _ in UInt8(truncatingIfNeeded: dice.next()) }, rowSize: 1000, "noise")
  }

  @Test(arguments: 0..<40) func mixturesComeBack(seed: Int) throws {
    var dice = Dice(seed: seed)
    var bytes: [UInt8] = [4]
    let count = dice.pick([300, 5000, 80000])
    while bytes.count < count {
      let length = Int(dice.roll(1, dice.pick([4, 12, 600])))
      let distance = min(dice.pick([1, 3, 4, Int(dice.roll(1, 33000)), 32767, 32768, 32769]), bytes.count)
      switch dice.pick(["zeros", "copy", "small", "noise"]) {
      case "zeros": bytes += repeatElement(0, count: length)
      case "copy": for _ in 0..<length { bytes.append(bytes[bytes.count - distance]) }
      case "small": for _ in 0..<length { bytes.append(dice.pick([0, 0, 1, 255])) }
      default: for _ in 0..<length { bytes.append(UInt8(truncatingIfNeeded: dice.next())) }
      }
    }
    try expectRoundTrip(bytes, rowSize: dice.pick([1, 4, 13, 301, 4097, count]), "seed \(seed)")
  }

  /// Counts that grow as Fibonacci's numbers give Huffman's tree its greatest depth.
  private let skewedCounts = (2..<24).reduce(into: [1, 2]) { $0.append($0[$1 - 1] + $0[$1 - 2]) }

  @Test func countsThatWouldNeedLongerCodesComeBack() throws {
    var dice = Dice(seed: 1)
    let bytes = skewedCounts.enumerated().flatMap { repeatElement(UInt8($0 + 1), count: $1) }
    // With rows of one byte there is nothing to match, so these are the counts of the tokens.
    try expectRoundTrip(bytes.shuffled(using: &dice), rowSize: 1, "skewed")
    try expectRoundTrip(bytes, rowSize: 1, "the longest codes side by side")
  }

  @Test(arguments: [7, 15]) func limitedCodesAreComplete(longest: Int) {
    #expect(HuffmanCode(counts: skewedCounts, longest: 30).lengths.max() == skewedCounts.count - 1)
    let lengths = HuffmanCode(counts: skewedCounts, longest: longest).lengths
    #expect(lengths.max() == longest)
    #expect(lengths.reduce(0) { $0 + 1 << (longest - $1) } == 1 << longest)
    #expect(lengths == lengths.sorted(by: >))
  }

  @Test func runsAndRepeatsShrink() {
    var dice = Dice(seed: 2)
    // Deflate cannot do better than 258 bytes in 2 bits.
    #expect(zlibStream(of: [UInt8](repeating: 0, count: 258_000), rowSize: 258_000).count < 300)
    let row = (0..<3001).map { _ in UInt8(truncatingIfNeeded: dice.next()) }
    #expect(
      zlibStream(of: Array(repeatElement(row, count: 50).joined()), rowSize: row.count, effort: .most).count < 6000)
  }

  @Test func paethIsTheSpecificationsPredictor() {
    let levels = Array(0...9) + Array(stride(from: 17, to: 250, by: 13)) + Array(250...255)
    let triples = levels.flatMap { left in levels.flatMap { up in levels.map { (left: left, up: up, corner: $0) } } }
    let wanted = triples.map { left, up, corner in
      let nearest = [left, up, corner].min { abs(left + up - corner - $0) < abs(left + up - corner - $1) }
      return UInt8(truncatingIfNeeded: -(nearest ?? 0))
    }
    let row: [UInt8] = triples.flatMap { [UInt8($0.left), 0] }
    let above = triples.flatMap { [UInt8($0.corner), UInt8($0.up)] }
    for kernels in KernelChoice.all {
      var found = row
      row.withUnsafeBufferPointer { row in
        above.withUnsafeBufferPointer { above in
          kernels.filter(
            row.baseAddress.unsafelyUnwrapped + 1, above: above.baseAddress.unsafelyUnwrapped + 1, with: .paeth,
            to: &found, count: row.count - 1, pixelSize: 1)
        }
      }
      let agrees = wanted.indices.allSatisfy { found[2 * $0] == wanted[$0] }
      #expect(agrees)
    }
  }

  @Test func smallIsSmallerAndEverySettingKeepsThePixels() throws {
    for name in ["paints", "screen"] {
      let image = try Scene(contentsOfFile: assets + "/\(name).json").render()
      let files = try PNGCompression.allCases.map { try image.pngData(compression: $0) }
      for file in files { #expect(ImageComparison(try Image(data: file), image).matches) }
      #expect(files[1].count < files[0].count)
      #expect(Double(files[2].count) < 0.9 * Double(files[1].count))
    }
  }
}
