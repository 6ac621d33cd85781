import LaminaRaster
import LaminaSupport

/// Writes a looping animated PNG. Each frame after the first stores only the rectangle that changed.
package struct APNGWriter {
  private let file: OutputFile
  private let frameCount: Int
  private let delay: (numerator: Int, denominator: Int)
  private let compression: PNGCompression
  private let threads: Int
  private var previous: Image?
  private var sequence = 0

  package init(path: String, frameCount: Int, framesPerSecond: Double, compression: PNGCompression, threads: Int) throws
  {
    file = try OutputFile(path)
    (self.frameCount, self.compression, self.threads) = (frameCount, compression, threads)
    // The closest fraction of 16-bit numbers, which is exact for every usual rate.
    func fraction(_ numerator: Int) -> (Int, Int) {
      (numerator, (Double(numerator) * framesPerSecond + 0.5).integer(1, 65535))
    }
    func error(_ numerator: Int) -> Double { abs(Double(fraction(numerator).1) / Double(numerator) - framesPerSecond) }
    delay = fraction((1...65535).min { error($0) < error($1) - 1e-12 } ?? 1)
  }

  package mutating func add(_ image: Image) throws {
    let change =
      previous.map { Self.change(from: $0.buffer.rows, to: image.buffer.rows) } ?? (
        x: 0..<image.width, y: 0..<image.height
      )
    let part = image.buffer.rows.part(
      x: change.x.lowerBound, y: change.y.lowerBound, width: change.x.count, height: change.y.count)
    let encoder = PNGEncoder(
      RowSource(image, part: part, hasAlpha: image.hasAlpha, threads: threads), compression: compression)
    if previous == nil {
      try file.write(encoder.header() + PNGEncoder.chunk("acTL", bigEndian(frameCount) + bigEndian(0)))
    }

    let place = [part.width, part.height, change.x.lowerBound, change.y.lowerBound].flatMap { bigEndian($0) }
    let timing = bigEndian(delay.numerator, count: 2) + bigEndian(delay.denominator, count: 2)
    let keepAndReplace: [UInt8] = [0, 0]
    try writeNumbered("fcTL", place + timing + keepAndReplace)
    try encoder.deflate { piece in
      if previous == nil { try file.write(PNGEncoder.chunk("IDAT", piece)) } else { try writeNumbered("fdAT", piece) }
    }
    previous = image
  }

  package func finish() throws {
    try file.write(PNGEncoder.chunk("IEND", []))
    try file.commit()
  }

  private mutating func writeNumbered(_ type: String, _ data: [UInt8]) throws {
    try file.write(PNGEncoder.chunk(type, bigEndian(sequence) + data))
    sequence += 1
  }

  /// A frame cannot be empty, so one pixel stands for no change.
  private static func change(from old: PixelRows, to new: PixelRows) -> (x: Range<Int>, y: Range<Int>) {
    let rows = (0..<new.height).filter { memcmp(old.row($0), new.row($0), new.width * 4) != 0 }
    guard let top = rows.first, let bottom = rows.last else { return (0..<1, 0..<1) }
    var (left, right) = (new.width, 0)
    for y in rows {
      left = (0..<left).first { old[$0, y] != new[$0, y] } ?? left
      right = (right..<new.width).last { old[$0, y] != new[$0, y] } ?? right
    }
    return (left..<right + 1, top..<bottom + 1)
  }
}
