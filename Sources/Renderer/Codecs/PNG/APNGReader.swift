import LaminaRaster
import LaminaSupport

/// Plays an animated PNG. libpng knows no animation, so each frame is handed to it as a PNG file of its own.
package struct APNGReader {
  private struct Frame {
    enum Disposal: Int { case keep, clear, restore }

    var x, y, width, height: Int
    var seconds: Double
    var disposal: Disposal
    var blends: Bool
    var data: [UInt8] = []
  }

  /// How often the animation plays; 0 for ever.
  package let plays: Int
  package var frameCount: Int { frames.count }

  private let header: ArraySlice<UInt8>
  /// The palette, the colour space and the like, which hold for every frame.
  private var sharedChunks: [UInt8] = []
  private var frames: [Frame] = []
  private var framesPlayed = 0
  private let canvas: PixelBuffer
  private let orientation: Orientation
  private let limits: Limits

  package static func isAnimated(_ file: [UInt8]) -> Bool {
    file.starts(with: PNGEncoder.signature) && PNGDecoder.leadingChunks(of: file)["acTL"] != nil
  }

  /// Nil for a still.
  package init?(_ file: [UInt8], limits: Limits) throws {
    guard Self.isAnimated(file) else { return nil }
    let chunks = PNGDecoder.leadingChunks(of: file)
    guard let header = chunks["IHDR"], let width = header.number(at: 0, count: 4),
      let height = header.number(at: 4, count: 4), let promised = chunks["acTL"]?.number(at: 0, count: 4),
      let plays = chunks["acTL"]?.number(at: 4, count: 4)
    else { throw LaminaError("damaged APNG: it has no valid header") }
    try limits.check(Double(promised), against: .frames, "an animation of \(promised) frames")
    self.plays = plays
    self.header = header
    self.limits = limits
    canvas = try PixelBuffer(checkingWidth: width, height: height, limits: limits)
    orientation = Orientation(exif: chunks["eXIf"])
    try collectFrames(of: file)
    guard frames.count == promised, promised > 0 else {
      throw LaminaError("damaged APNG: it has \(frames.count) of its \(promised) frames")
    }
  }

  /// The picture as it shows next, and for how long.
  package mutating func next() throws -> (image: Image, seconds: Double)? {
    guard framesPlayed < frames.count else { return nil }
    let frame = frames[framesPlayed]
    let pixels = try naming("frame \(framesPlayed)") { try decode(frame) }
    framesPlayed += 1

    let shown = try PixelBuffer(width: canvas.rows.width, height: canvas.rows.height)
    shown.rows.start.update(from: canvas.rows.start, count: canvas.rows.width * canvas.rows.height)
    for y in frame.y..<frame.y + frame.height {
      for x in frame.x..<frame.x + frame.width {
        let pixel = pixels.rows[x - frame.x, y - frame.y]
        shown.rows[x, y] = frame.blends ? Self.blend(pixel, over: canvas.rows[x, y]) : pixel
        if frame.disposal != .restore { canvas.rows[x, y] = frame.disposal == .keep ? shown.rows[x, y] : 0 }
      }
    }
    return (Image(try orientation.turnUpright(shown)), frame.seconds)
  }

  private mutating func collectFrames(of file: [UInt8]) throws {
    var isPastHeader = false
    var sequence = 0
    for chunk in PNGChunk.all(in: file).prefix(while: { $0.type != "IEND" }) {
      if ["fcTL", "fdAT"].contains(chunk.type) {
        guard chunk.isIntact, chunk.data.number(at: 0, count: 4) == sequence else {
          throw LaminaError("damaged APNG: a frame has a wrong checksum, or is out of order")
        }
        sequence += 1
      }
      switch chunk.type {
      case "IHDR", "acTL": break
      case "fcTL": frames.append(try frame(describedBy: chunk.data))
      case "IDAT", "fdAT":
        isPastHeader = true
        // With no fcTL before it, IDAT is only a poster for programs that do not animate.
        if !frames.isEmpty { frames[frames.count - 1].data += chunk.data.dropFirst(chunk.type == "fdAT" ? 4 : 0) }
      default: if !isPastHeader { sharedChunks += chunk.whole }
      }
    }
  }

  private func frame(describedBy control: ArraySlice<UInt8>) throws -> Frame {
    func field(_ offset: Int, bytes: Int) -> Int { control.number(at: offset, count: bytes) ?? 0 }
    let ticksPerSecond = field(22, bytes: 2) == 0 ? 100 : field(22, bytes: 2)
    let frame = Frame(
      x: field(12, bytes: 4), y: field(16, bytes: 4), width: field(4, bytes: 4), height: field(8, bytes: 4),
      seconds: Double(field(20, bytes: 2)) / Double(ticksPerSecond),
      disposal: Frame.Disposal(rawValue: field(24, bytes: 1)) ?? .keep, blends: field(25, bytes: 1) == 1)
    guard control.count == 26, frame.x + frame.width <= canvas.rows.width, frame.y + frame.height <= canvas.rows.height
    else { throw LaminaError("damaged APNG: frame \(frames.count) does not lie in the picture") }
    return frame
  }

  private func decode(_ frame: Frame) throws -> PixelBuffer {
    var file = PNGEncoder.signature
    file += try PNGEncoder.chunk("IHDR", bigEndian(frame.width) + bigEndian(frame.height) + header.dropFirst(8))
    file += try sharedChunks + PNGEncoder.chunk("IDAT", frame.data) + PNGEncoder.chunk("IEND", [])
    return try PNGDecoder.pixels(of: file, limits: limits)
  }

  /// Both have straight alpha.
  private static func blend(_ front: UInt32, over back: UInt32) -> UInt32 {
    let frontWeight = (front >> 24) * 255
    let backWeight = (back >> 24) * (255 - front >> 24)
    let total = frontWeight + backWeight
    guard frontWeight > 0 else { return back }
    func channel(_ shift: UInt32) -> UInt32 {
      (((front >> shift & 255) * frontWeight + (back >> shift & 255) * backWeight + total / 2) / total) << shift
    }
    return channel(0) | channel(8) | channel(16) | ((total + 127) / 255) << 24
  }
}
