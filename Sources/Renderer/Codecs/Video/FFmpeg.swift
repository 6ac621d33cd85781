import LaminaRaster
import LaminaSupport

/// One run of `ffmpeg`, which is fed raw frames and writes a file.
struct FFmpeg {
  let width, height: Int
  let framesPerSecond: Double
  /// The file that the user asked for, which errors name.
  let goal: String

  /// The prefix keeps a name from being read as an option or a URL.
  static func location(of path: String) -> String { "file:" + path }

  func run(_ options: [String], into path: String, frames: some Sequence<Int>, draw: (Int) throws -> Image) throws {
    let reporting = ["-loglevel", "level+error", "-xerror", "-progress", "pipe:1", "-nostdin", "-y"]
    let input = ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", "\(width)x\(height)", "-framerate", framesPerSecond.text]
    let count = String(Job.current.threads)
    let threads = ["-filter_threads", count, "-filter_complex_threads", count, "-threads", count]
    let arguments = reporting + input + ["-i", "pipe:0"] + options + threads + [Self.location(of: path)]
    var report = Report()
    guard let process = try Subprocess("ffmpeg", arguments: arguments, onLine: { report.add($0) }) else {
      throw LaminaError(
        "\(goal) needs ffmpeg, which is not installed (on Debian: apt-get install ffmpeg); .apng needs nothing",
        kind: .missingDependency)
    }
    var tookEveryFrame = true
    for frame in frames where tookEveryFrame {
      let bytes = try draw(frame).rgba
      // The program's own words will say more than a broken pipe does.
      tookEveryFrame = (try? process.write(bytes)) != nil
    }
    // Its status alone will not do: on a full disk, it says so and still exits with 0.
    let succeeded = try process.finish() ?? report.reachedEnd
    guard succeeded, tookEveryFrame, !report.hasError else {
      let words = report.messages.isEmpty ? "" : ": " + report.messages.joined(separator: "; ")
      throw LaminaError("cannot write \(goal): ffmpeg failed" + words, kind: .system)
    }
    guard Files.status(of: path)?.st_size ?? 0 > 0 else { throw LaminaError("ffmpeg wrote nothing", kind: .system) }
  }

  /// What ffmpeg prints: `key=value` lines of progress, and messages with their level in brackets.
  private struct Report {
    var messages: [String] = []
    var hasError = false
    var reachedEnd = false

    mutating func add(_ line: String) {
      guard !line.isEmpty else { return }
      reachedEnd = reachedEnd || line == "progress=end"
      let key = line.prefix { $0 != "=" }
      guard key.count == line.count || key.contains(" ") else { return }
      let levels = ["[error]", "[fatal]", "[panic]"]
      hasError = hasError || levels.contains(where: line.has(part:))
      let message = line.split(separator: " ").filter { !levels.contains(String($0)) }.joined(separator: " ")
      if messages.count < 4 { messages.append(message) }
    }
  }
}
