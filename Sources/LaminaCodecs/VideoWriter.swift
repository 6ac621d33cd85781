import LaminaRaster
import LaminaSupport

/// Makes GIF, MP4 and WebM files by piping raw frames to `ffmpeg`.
package struct VideoWriter {
  package enum Format: String {
    case gif, mp4, webm
  }

  private let format: Format
  private let width, height: Int
  private let framesPerSecond: Double
  private let hasAlpha: Bool

  package init(format: Format, width: Int, height: Int, framesPerSecond: Double, hasAlpha: Bool) {
    (self.format, self.width, self.height) = (format, width, height)
    (self.framesPerSecond, self.hasAlpha) = (framesPerSecond, hasAlpha)
  }

  /// `draw` is told whether the frame is one of the samples that a GIF's palette is chosen from.
  package func write(to path: String, frames: Range<Int>, draw: (_ frame: Int, _ isSample: Bool) throws -> Image) throws
  {
    let file = try OutputFile(path)
    switch format {
    case .gif:
      // Choosing the palette in the same run would make ffmpeg hold every frame.
      let palette = try OutputFile(path)
      let samples = stride(from: frames.lowerBound, to: frames.upperBound, by: frames.count.dividedRoundingUp(by: 48))
      try run(["-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"], into: palette, frames: samples) {
        try draw($0, true)
      }
      // Players show a delay below 1/50 s as 1/10 s, so faster animations lose frames instead.
      let filter = "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle" + (framesPerSecond > 50 ? ",fps=50" : "")
      let options = try ["-f", "png_pipe", "-i", location(of: palette), "-lavfi", filter, "-loop", "0", "-f", "gif"]
      try withExtendedLifetime(palette) { try run(options, into: file, frames: frames) { try draw($0, false) } }
    case .mp4:
      // H.264's usual chroma needs even sizes, so an odd one repeats its last row or column.
      let (right, bottom) = (width % 2, height % 2)
      let even = "pad=iw+\(right):ih+\(bottom),fillborders=right=\(right):bottom=\(bottom):mode=smear"
      let options = ["-c:v", "libx264", "-crf", "16", "-movflags", "+faststart", "-f", "mp4"]
      try run(Self.video(before: even + ",", pixels: "yuv420p") + options, into: file, frames: frames) {
        try draw($0, false)
      }
    case .webm:
      let options = ["-c:v", "libvpx-vp9", "-crf", "20", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1", "-f", "webm"]
      try run(Self.video(before: "", pixels: hasAlpha ? "yuva420p" : "yuv420p") + options, into: file, frames: frames) {
        try draw($0, false)
      }
    }
    try file.commit()
  }

  /// Converts with the matrix that the file is tagged with, or players would shift the colours.
  private static func video(before filters: String, pixels: String) -> [String] {
    [
      "-vf", filters + "scale=out_color_matrix=bt709:flags=accurate_rnd", "-pix_fmt", pixels, "-colorspace", "bt709",
      "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
    ]
  }

  /// The prefix keeps a name from being read as an option or a URL.
  private func location(of file: OutputFile) throws -> String {
    guard let path = file.temporaryPath else { throw LaminaError("\(format) can only be written to a regular file") }
    return "file:" + path
  }

  private func run(_ options: [String], into file: OutputFile, frames: some Sequence<Int>, draw: (Int) throws -> Image)
    throws
  {
    let input = [
      "-f", "rawvideo", "-pix_fmt", "rgba", "-s", "\(width)x\(height)", "-framerate", framesPerSecond.text, "-i",
      "pipe:0",
    ]
    let arguments = try ["-v", "error", "-y"] + input + options + [location(of: file)]
    guard let ffmpeg = try Subprocess("ffmpeg", arguments: arguments) else {
      throw LaminaError(
        "\(format) needs ffmpeg, which is not installed (on Debian: apt-get install ffmpeg); .apng needs nothing")
    }
    for frame in frames { try ffmpeg.write(draw(frame).rgba) }
    try ffmpeg.finish()
    guard file.temporaryPath.flatMap(Files.status)?.st_size ?? 0 > 0 else { throw LaminaError("ffmpeg wrote nothing") }
  }
}
