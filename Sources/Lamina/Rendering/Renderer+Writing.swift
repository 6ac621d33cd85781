import Synchronization

extension Renderer {
  /// Writes what the file's name asks for, as `Scene.write` does.
  public func write(
    _ scene: Scene, toFile path: String, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions()
  ) throws {
    try write(scene, to: Destination(path), scale: scale, time: time, options: options)
  }

  package func write(_ scene: Scene, to destination: Destination, scale: Double, time: Double, options: RenderOptions)
    throws
  {
    try destination.paths(for: scene, options: options).forEach(Inputs.check)
    try run(options) {
      let writer = SceneWriter(
        renderer: self, scene: scene, scale: scale, options: options, warnings: Warnings(options.onWarning))
      switch destination {
      case .still(let path, let format):
        try writer.suiting(format).writeStill(
          at: options.frames == nil ? time : writer.onlyTime(in: path), to: path, as: format)
      case .numbered(let name, let format): try writer.suiting(format).writeFrames(to: name, as: format)
      case .apng(let path): try writer.writeAPNG(to: path)
      case .video(let path, let format): try writer.writeVideo(to: path, format: format)
      }
    }
  }
}

private struct SceneWriter {
  let renderer: Renderer
  var scene: Scene
  let scale: Double
  let options: RenderOptions
  let warnings: Warnings

  func onlyTime(in path: String) throws -> Double {
    let frames = try FrameTimes(of: scene, options: options)
    guard frames.numbers.count == 1 else {
      throw LaminaError("\(path) holds one frame, not \(frames.numbers.count); name the output like frames/%04d.png")
    }
    return frames[frames.numbers.lowerBound]
  }

  /// For formats with no alpha.
  private var overWhite: SceneWriter {
    let own = scene.background
    var flattened = self
    flattened.scene.background = Color.white.interpolated(
      to: Color(red: own.red, green: own.green, blue: own.blue), fraction: own.opacity.clamped(0, 1))
    return flattened
  }

  func suiting(_ format: ImageFormat) throws -> SceneWriter {
    let (width, height) = try scene.pixelSize(scale: scale, options: options)
    try format.check(width: width, height: height, quality: options.quality)
    return format == .jpeg ? overWhite : self
  }

  func writeStill(at time: Double, to path: String, as format: ImageFormat) throws {
    guard format == .png else { return try write(stage(limit: .pixels).frame(at: time).image(), to: path, as: format) }
    try write(RowSource(stage(limit: .outputPixels).frame(at: time)), to: path)
  }

  func writeFrames(to name: (Int) -> String, as format: ImageFormat) throws {
    let frames = try FrameTimes(of: scene, options: options)
    let lanes = try StagePool(frameCount: frames.numbers.count) {
      try stage(limit: format == .png ? .outputPixels : .pixels)
    }
    let mayBeHeld = lanes.viewport.width * lanes.viewport.height <= min(StagePool.mostPixels, options.limits.pixels)
    let done = Mutex(0)
    try lanes.forEach(frames.numbers) { number, stage in
      let time = frames[number]
      if format == .png {
        try write(mayBeHeld ? RowSource(stage.image(at: time)) : RowSource(stage.frame(at: time)), to: name(number))
      } else {
        try write(stage.image(at: time), to: name(number), as: format)
      }
      done.withLock { done in
        done += 1
        options.onProgress(done, frames.numbers.count)
      }
    }
  }

  func writeAPNG(to path: String) throws {
    let frames = try FrameTimes(of: scene, options: options)
    var writer = try APNGWriter(
      path: path, frameCount: frames.numbers.count, framesPerSecond: frames.rate, compression: options.compression)
    let lanes = try StagePool(frameCount: frames.numbers.count) { try stage(limit: .pixels) }
    for first in stride(from: 0, to: frames.numbers.count, by: lanes.count) {
      let numbers = frames.numbers.dropFirst(first).prefix(lanes.count)
      try writer.add(lanes.images(at: numbers.map { frames[$0] }))
      for done in first + 1...first + numbers.count { options.onProgress(done, frames.numbers.count) }
    }
    try writer.finish()
  }

  func writeVideo(to path: String, format: VideoWriter.Format) throws {
    var frames = try FrameTimes(of: scene, options: options)
    frames.limitRate(to: format.mostFramesPerSecond)
    let flattened = format == .mp4 ? overWhite : self
    let lanes = try StagePool(frameCount: frames.numbers.count) { try flattened.stage(limit: .pixels) }
    let writer = VideoWriter(
      path: path, format: format, width: lanes.viewport.width, height: lanes.viewport.height,
      framesPerSecond: frames.rate, hasAlpha: !flattened.scene.background.isOpaque)
    var ready: [Int: Image] = [:]
    try writer.write(frameCount: frames.numbers.count) { index, isSample in
      defer { if !isSample { options.onProgress(index + 1, frames.numbers.count) } }
      if let image = ready[index] { return image }
      // Samples are far apart, so nothing is drawn ahead of them.
      let numbers = frames.numbers.dropFirst(index).prefix(isSample ? 1 : lanes.count)
      let images = try lanes.images(at: numbers.map { frames[$0] })
      ready = Dictionary(uniqueKeysWithValues: zip(index..., images))
      return images[0]
    }
  }

  private func stage(limit: Limit) throws -> Stage {
    try Stage(scene, scale: scale, options: options, renderer: renderer, limit: limit, warnings: warnings)
  }

  private func write(_ image: Image, to path: String, as format: ImageFormat) throws {
    let bytes = try format.encode(image, quality: options.quality)
    try Job.current.check()
    try OutputFile.write(bytes, to: path)
  }

  private func write(_ rows: RowSource, to path: String) throws {
    let file = try OutputFile(path)
    try PNGEncoder(rows, compression: options.compression).encode(file.write)
    try file.commit()
  }
}
