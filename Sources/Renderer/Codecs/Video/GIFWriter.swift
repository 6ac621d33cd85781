import LaminaRaster
import LaminaSupport

/// Has ffmpeg choose a GIF's colours and compress its frames, and then sets how each is timed and cleared.
///
/// ffmpeg clears a frame only if that frame itself has transparent pixels, so an opaque one would show through all
/// those after it. Where any frame is transparent, every frame is therefore stored whole, and cleared.
struct GIFWriter {
  let ffmpeg: FFmpeg
  let frameCount: Int

  private static let mostSamples = 48

  private struct UnforeseenTransparency: Error {}

  func write(to file: OutputFile, draw: VideoWriter.Drawing) throws {
    // Choosing the palette in the same run would make ffmpeg hold every frame.
    let palette = try TemporaryFile(beside: file.temporaryPath)
    let samples = stride(from: 0, to: frameCount, by: frameCount.dividedRoundingUp(by: Self.mostSamples))
    var clears = false
    try ffmpeg.run(["-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"], into: palette.path, frames: samples) {
      let image = try draw($0, true)
      clears = clears || image.hasHoles
      return image
    }

    let draft = try TemporaryFile(beside: file.temporaryPath)
    do {
      try compress(into: draft, palette: palette, storesWhole: clears, draw: draw)
    } catch is UnforeseenTransparency {
      clears = true
      try compress(into: draft, palette: palette, storesWhole: true, draw: draw)
    }
    try withExtendedLifetime(draft) { try copy(InputFile(draft.path), to: file, clears: clears) }
  }

  private func compress(into draft: TemporaryFile, palette: TemporaryFile, storesWhole: Bool, draw: VideoWriter.Drawing)
    throws
  {
    let colors = ["-f", "png_pipe", "-i", FFmpeg.location(of: palette.path)]
    let filter = ["-lavfi", "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"]
    let options = colors + filter + (storesWhole ? ["-gifflags", "0"] : []) + ["-loop", "0", "-f", "gif"]
    defer { withExtendedLifetime(palette) {} }
    try ffmpeg.run(options, into: draft.path, frames: 0..<frameCount) { frame in
      let image = try draw(frame, false)
      guard storesWhole || !image.hasHoles else { throw UnforeseenTransparency() }
      return image
    }
  }

  /// Copies block by block, and changes only the frames' control blocks.
  private func copy(_ draft: InputFile, to file: OutputFile, clears: Bool) throws {
    var pending: [UInt8] = []
    @discardableResult func take(_ count: Int) throws -> UInt8 {
      guard count > 0 else { return 0 }
      guard let bytes = try draft.next(count), bytes.count == count else {
        throw LaminaError("ffmpeg wrote only a part of the GIF", kind: .system)
      }
      pending += bytes
      return bytes[count - 1]
    }
    func takePalette(flags: UInt8) throws { try take(flags & 0x80 == 0 ? 0 : 6 << (flags & 7)) }
    func takeData() throws {
      var size = try take(1)
      while size > 0 { size = try take(Int(size) + 1) }
    }

    let screenFlags = try take(11)
    try take(2)
    try takePalette(flags: screenFlags)
    var frame = 0
    while case let kind = try take(1), kind != Block.trailer {
      if kind == Block.picture {
        try takePalette(flags: take(9))
        try take(1)
        try takeData()
        try file.write(pending)
        pending = []
        frame += 1
      } else if try take(1) == Block.control {
        let flags = pending.count + 1
        try takeData()
        if clears { pending[flags] = pending[flags] & ~Block.disposalBits | Block.clearAfterwards }
        pending[flags + 1...flags + 2] = ArraySlice(bigEndian(hundredths(showing: frame), count: 2).reversed())
      } else {
        try takeData()
      }
    }
    guard frame == frameCount else {
      throw LaminaError("ffmpeg wrote \(frame) of the GIF's \(frameCount) frames", kind: .system)
    }
    try file.write(pending)
  }

  /// Each frame starts at the nearest hundredth of a second, so that rounding does not add up.
  private func hundredths(showing frame: Int) -> Int {
    func start(_ frame: Int) -> Double { (Double(frame) * 100 / ffmpeg.framesPerSecond).rounded() }
    return (start(frame + 1) - start(frame)).integer(2, 65535)
  }

  private enum Block {
    static let picture: UInt8 = 0x2C
    static let control: UInt8 = 0xF9
    static let trailer: UInt8 = 0x3B
    static let disposalBits: UInt8 = 0b11100
    static let clearAfterwards: UInt8 = 0b01000
  }
}

extension Image {
  /// Whether a GIF of it has transparent pixels: those that are less than half covered.
  fileprivate var hasHoles: Bool {
    hasAlpha && (0..<height).contains { y in (0..<width).contains { buffer.rows[$0, y] < 0x8000_0000 } }
  }
}
