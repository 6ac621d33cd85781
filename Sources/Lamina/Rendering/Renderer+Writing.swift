import Synchronization

extension Renderer {
  /// Writes what the file's name asks for, as `Scene.write` does.
  public func write(
    _ scene: Scene, toFile path: String, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions()
  ) throws {
    let destination = try Destination(path)
    try run(options) {
      let writer = SceneWriter(
        renderer: self, scene: scene, scale: scale, options: options, warnings: Warnings(options.onWarning))
      switch destination {
      case .still(let name):
        try writer.writeStill(at: options.frames == nil ? time : writer.onlyTime(in: path), to: name)
      case .numbered(let name): try writer.writeFrames(to: name)
      case .apng: try writer.writeAPNG(to: path)
      case .video(let format): try writer.writeVideo(to: path, format: format)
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

  func writeStill(at time: Double, to path: String) throws {
    try write(RowSource(stage(limit: .outputPixels).frame(at: time)), to: path)
  }

  func writeFrames(to name: (Int) -> String) throws {
    let frames = try FrameTimes(of: scene, options: options)
    let lanes = try Lanes(frameCount: frames.numbers.count) { try stage(limit: .outputPixels) }
    let mayBeHeld = lanes.viewport.width * lanes.viewport.height <= min(Lanes.mostPixels, options.limits.pixels)
    let done = Mutex(0)
    try lanes.forEach(frames.numbers) { number, stage in
      let time = frames[number]
      try write(mayBeHeld ? RowSource(stage.image(at: time)) : RowSource(stage.frame(at: time)), to: name(number))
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
    let lanes = try Lanes(frameCount: frames.numbers.count) { try stage(limit: .pixels) }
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
    var flattened = self
    if format == .mp4 {
      let own = scene.background
      flattened.scene.background = Color.white.interpolated(
        to: Color(red: own.red, green: own.green, blue: own.blue), fraction: own.opacity.clamped(0, 1))
    }
    let lanes = try Lanes(frameCount: frames.numbers.count) { try flattened.stage(limit: .pixels) }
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

  private func write(_ rows: RowSource, to path: String) throws {
    let file = try OutputFile(path)
    try PNGEncoder(rows, compression: options.compression).encode(file.write)
    try file.commit()
  }
}
