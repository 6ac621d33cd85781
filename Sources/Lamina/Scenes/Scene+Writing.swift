extension Scene {
  /// Writes what the file's name asks for, and makes its folders. An existing file is replaced only by a whole new one.
  ///
  /// - `x.png`, or `-` for standard output: a still at `time`, drawn and encoded band by band.
  /// - `folder/%04d.png`: one file a frame.
  /// - `x.apng`: a looping animated PNG.
  /// - `x.gif`, `x.mp4`, `x.webm`: made by `ffmpeg`.
  public func write(toFile path: String, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions())
    throws
  {
    let destination = try Destination(path)
    let warnings = Warnings(options.onWarning)
    func writeStill(at time: Double, to path: String) throws {
      let frame = try frame(scale: scale, time: time, options: options, warnings: warnings, limit: .outputPixels)
      let file = try OutputFile(path)
      try PNGEncoder(RowSource(frame), compression: options.compression).encode(file.write)
      try file.commit()
    }
    if case .still = destination, options.frames == nil { return try writeStill(at: time, to: path) }

    let frames = try frames(options)
    func image(_ number: Int, of scene: Scene) throws -> Image {
      try scene.frame(
        scale: scale, time: Double(number) / framesPerSecond, options: options, warnings: warnings, limit: .pixels
      ).image()
    }
    func report(_ number: Int) { options.onProgress(number - frames.lowerBound + 1, frames.count) }
    switch destination {
    case .still:
      guard frames.count == 1 else {
        throw LaminaError("\(path) holds one frame, not \(frames.count); name the output like frames/%04d.png")
      }
      try writeStill(at: Double(frames.lowerBound) / framesPerSecond, to: path)
    case .numbered(let name):
      for number in frames {
        try writeStill(at: Double(number) / framesPerSecond, to: name(number))
        report(number)
      }
    case .apng:
      var writer = try APNGWriter(
        path: path, frameCount: frames.count, framesPerSecond: framesPerSecond, compression: options.compression,
        threads: options.threadCount)
      for number in frames {
        try writer.add(image(number, of: self))
        report(number)
      }
      try writer.finish()
    case .video(let format):
      var scene = self
      if format == .mp4 {
        scene.background = Color.white.interpolated(
          to: Color(red: background.red, green: background.green, blue: background.blue),
          fraction: background.opacity.clamped(0, 1))
      }
      let (width, height, _) = try canvas(scale: scale, options: options, limit: .pixels)
      let writer = VideoWriter(
        format: format, width: width, height: height, framesPerSecond: framesPerSecond,
        hasAlpha: !scene.background.isOpaque)
      try writer.write(to: path, frames: frames) { number, isSample in
        defer { if !isSample { report(number) } }
        return try image(number, of: scene)
      }
    }
  }

  private func frames(_ options: RenderOptions) throws -> Range<Int> {
    guard duration >= 0, framesPerSecond > 0, framesPerSecond.isFinite else {
      throw LaminaError("the duration must not be negative, and the frame rate must be above 0")
    }
    let count = max((duration * framesPerSecond).rounded(), 1)
    try options.limits.check(count, against: .frames, "an animation of \(count.text) frames")
    guard let wanted = options.frames else { return 0..<Int(count) }
    guard (0..<Int(count)).contains(wanted.lowerBound) else {
      throw LaminaError("there is no frame \(wanted.lowerBound): the frames are 0..\(Int(count) - 1)")
    }
    return wanted.lowerBound..<min(wanted.upperBound, Int(count) - 1) + 1
  }
}

/// What a file name asks for.
private enum Destination {
  case still, apng
  case numbered((Int) -> String)
  case video(VideoWriter.Format)

  init(_ path: String) throws {
    guard !path.hasSuffix("/"), !Files.isFolder(path) else {
      throw LaminaError("\(path) is a folder; name a file, such as \(Files.join(path, "%04d.png"))")
    }
    switch Files.suffix(of: path) {
    case "png", "": self = Self.numbering(in: path).map(Self.numbered) ?? .still
    case "apng": self = .apng
    case let suffix:
      guard let format = VideoWriter.Format(rawValue: suffix) else {
        throw LaminaError("cannot write \(path): the formats are .png, .apng, .gif, .mp4 and .webm")
      }
      self = .video(format)
    }
  }

  /// Finds the last `%d` or `%04d`. Any other percent sign is part of the name.
  private static func numbering(in path: String) -> ((Int) -> String)? {
    for percent in path.indices.reversed() where path[percent] == "%" {
      let digits = path[percent...].dropFirst().prefix { $0.isASCII && $0.isNumber }
      guard path[digits.endIndex...].first == "d",
        digits.isEmpty || (digits.count <= 3 && (digits.count == 1 || digits.first == "0"))
      else { continue }
      return { number in
        let padding = String(repeating: "0", count: max((Int(digits) ?? 0) - String(number).count, 0))
        return "\(path[..<percent])\(padding)\(number)\(path[digits.endIndex...].dropFirst())"
      }
    }
    return nil
  }
}
