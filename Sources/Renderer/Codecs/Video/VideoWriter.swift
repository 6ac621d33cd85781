import LaminaRaster
import LaminaSupport

/// Makes GIF, MP4 and WebM files with `ffmpeg`.
package struct VideoWriter {
  package enum Format: String {
    case gif, mp4, webm

    /// Players show a GIF's delay below 1/50 s as 1/10 s.
    package var mostFramesPerSecond: Double { self == .gif ? 50 : .infinity }
  }

  /// It is told whether the frame is only a sample, which will be asked for again.
  package typealias Drawing = (_ frame: Int, _ isSample: Bool) throws -> Image

  private let format: Format
  private let ffmpeg: FFmpeg
  private let hasAlpha: Bool

  package init(path: String, format: Format, width: Int, height: Int, framesPerSecond: Double, hasAlpha: Bool) {
    self.format = format
    self.hasAlpha = hasAlpha
    ffmpeg = FFmpeg(width: width, height: height, framesPerSecond: framesPerSecond, goal: path)
  }

  package func write(frameCount: Int, draw: Drawing) throws {
    let file = try OutputFile(ffmpeg.goal)
    if format == .gif {
      try GIFWriter(ffmpeg: ffmpeg, frameCount: frameCount).write(to: file, draw: draw)
    } else if let direct = file.temporaryPath {
      try ffmpeg.run(videoOptions, into: direct, frames: 0..<frameCount) { try draw($0, false) }
    } else {
      // ffmpeg goes back to write the index, which a stream does not allow.
      let scratch = try TemporaryFile(beside: nil)
      try ffmpeg.run(videoOptions, into: scratch.path, frames: 0..<frameCount) { try draw($0, false) }
      let video = try withExtendedLifetime(scratch) { try InputFile(scratch.path) }
      while let bytes = try video.next() { try file.write(bytes) }
    }
    try file.commit()
  }

  private var videoOptions: [String] {
    // The conversion must use the matrix that the file is tagged with, or players would shift the colours. From
    // version 7 on, ffmpeg takes the tags from the frames and not from the options.
    let color =
      "scale=out_color_matrix=bt709:flags=accurate_rnd"
      + ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
    let tags = ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"]
    guard format == .mp4 else {
      return ["-vf", color, "-pix_fmt", hasAlpha ? "yuva420p" : "yuv420p"] + tags
        + ["-c:v", "libvpx-vp9", "-crf", "20", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1", "-f", "webm"]
    }
    // H.264's usual chroma needs even sizes, so an odd one repeats its last row or column.
    let right = ffmpeg.width % 2
    let bottom = ffmpeg.height % 2
    let even = "pad=iw+\(right):ih+\(bottom),fillborders=right=\(right):bottom=\(bottom):mode=smear"
    return ["-vf", even + "," + color, "-pix_fmt", "yuv420p"] + tags
      + ["-c:v", "libx264", "-crf", "16", "-movflags", "+faststart", "-f", "mp4"]
  }
}
