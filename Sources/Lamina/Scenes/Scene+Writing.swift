extension Scene {
  /// Writes what the file's name asks for, and makes its folders. An existing file is replaced only by a whole new one.
  ///
  /// - `x.png`, or `-` for standard output: a still at `time`, drawn and encoded band by band.
  /// - `folder/%04d.png`: one file a frame. `%%d` stands for a plain `%d`.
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
    if case .still(let name) = destination, options.frames == nil { return try writeStill(at: time, to: name) }

    var frames = try FrameTimes(of: self, options: options)
    func image(_ number: Int, of scene: Scene) throws -> Image {
      try scene.frame(scale: scale, time: frames[number], options: options, warnings: warnings, limit: .pixels).image()
    }
    func report(_ number: Int) { options.onProgress(number - frames.numbers.lowerBound + 1, frames.numbers.count) }
    switch destination {
    case .still(let name):
      guard frames.numbers.count == 1 else {
        throw LaminaError("\(path) holds one frame, not \(frames.numbers.count); name the output like frames/%04d.png")
      }
      try writeStill(at: frames[frames.numbers.lowerBound], to: name)
    case .numbered(let name):
      for number in frames.numbers {
        try writeStill(at: frames[number], to: name(number))
        report(number)
      }
    case .apng:
      var writer = try APNGWriter(
        path: path, frameCount: frames.numbers.count, framesPerSecond: framesPerSecond,
        compression: options.compression, threads: options.threadCount)
      for number in frames.numbers {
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
      frames.limitRate(to: format.mostFramesPerSecond)
      let (width, height, _) = try canvas(scale: scale, options: options, limit: .pixels)
      let writer = VideoWriter(
        path: path, format: format, width: width, height: height, framesPerSecond: frames.rate,
        hasAlpha: !scene.background.isOpaque)
      try writer.write(frameCount: frames.numbers.count) { index, isSample in
        let number = frames.numbers.lowerBound + index
        defer { if !isSample { report(number) } }
        return try image(number, of: scene)
      }
    }
  }
}
