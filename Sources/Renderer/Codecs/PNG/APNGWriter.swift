import LaminaRaster
import LaminaSupport

/// Writes a looping animated PNG. Each frame after the first stores only the rectangle that changed.
package struct APNGWriter {
  private let file: OutputFile
  private let frameCount: Int
  private let delay: (numerator: Int, denominator: Int)
  private let compression: PNGCompression
  /// The last frame. It is a copy, so that whoever drew that frame may draw the next over it.
  private var shown: PixelBuffer?
  private var sequence = 0

  package init(path: String, frameCount: Int, framesPerSecond: Double, compression: PNGCompression) throws {
    file = try OutputFile(path)
    self.frameCount = frameCount
    self.compression = compression
    // The closest fraction of 16-bit numbers, which is exact for every usual rate.
    func fraction(_ numerator: Int) -> (Int, Int) {
      (numerator, (Double(numerator) * framesPerSecond + 0.5).integer(1, 65535))
    }
    func error(_ numerator: Int) -> Double { abs(Double(fraction(numerator).1) / Double(numerator) - framesPerSecond) }
    delay = fraction((1...65535).min { error($0) < error($1) - 1e-12 } ?? 1)
  }

  /// Adds the next few frames, which are compressed side by side.
  package mutating func add(_ images: [Image]) throws {
    let changes = try images.map { try takeChange(to: $0) }
    let streams = try Threads.map(changes.count) { [compression] index, _ in
      var pieces: [[UInt8]] = []
      try PNGEncoder(RowSource(changes[index].part), compression: compression).deflate { pieces.append($0) }
      return pieces
    }
    for (change, pieces) in zip(changes, streams) {
      let isFirst = sequence == 0
      if isFirst {
        let header = try PNGEncoder(RowSource(change.part), compression: compression).header()
        try file.write(header + PNGEncoder.chunk("acTL", bigEndian(frameCount) + bigEndian(0)))
      }
      let place = [change.part.width, change.part.height, change.x, change.y].flatMap { bigEndian($0) }
      let timing = bigEndian(delay.numerator, count: 2) + bigEndian(delay.denominator, count: 2)
      let keepAndReplace: [UInt8] = [0, 0]
      try writeNumbered("fcTL", place + timing + keepAndReplace)
      for piece in pieces {
        if isFirst { try file.write(PNGEncoder.chunk("IDAT", piece)) } else { try writeNumbered("fdAT", piece) }
      }
    }
  }

  /// The rectangle in which an image differs from the last frame, which it then becomes.
  private mutating func takeChange(to image: Image) throws -> (part: Image, x: Int, y: Int) {
    let new = image.buffer.rows
    let change = shown.map { Self.change(from: $0.rows, to: new) } ?? (x: 0..<image.width, y: 0..<image.height)
    let last = try shown ?? PixelBuffer(width: image.width, height: image.height)
    let part = try PixelBuffer(width: change.x.count, height: change.y.count)
    for y in change.y {
      part.rows.row(y - change.y.lowerBound).update(from: new.row(y) + change.x.lowerBound, count: change.x.count)
      (last.rows.row(y) + change.x.lowerBound).update(from: new.row(y) + change.x.lowerBound, count: change.x.count)
    }
    shown = last
    return (Image(part, hasAlpha: image.hasAlpha), change.x.lowerBound, change.y.lowerBound)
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
    var left = new.width
    var right = 0
    for y in rows {
      left = (0..<left).first { old[$0, y] != new[$0, y] } ?? left
      right = (right..<new.width).last { old[$0, y] != new[$0, y] } ?? right
    }
    return (left..<right + 1, top..<bottom + 1)
  }
}
