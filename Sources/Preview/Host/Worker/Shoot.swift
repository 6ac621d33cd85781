import Lamina
import LaminaCommand
import LaminaRuntime
import SwiftUI

/// Takes a preview's frames, and has them drawn and written.
@MainActor struct Shoot {
  let film: Film
  let device: Device
  let drawing: Drawing
  let options: PreviewOptions

  func write(to destination: Destination, stagedIn folder: String) throws {
    let first = try frame(0)
    let write = writer(to: destination, stagedIn: folder)
    let rate = options.framesPerSecond
    // The size of a fitted picture is known only after its last frame.
    guard options.frameCount > 1, !film.isFitted else {
      let frames = try [first] + (1..<options.frameCount).map(frame)
      return try write(film.scene(of: frames, framesPerSecond: rate))
    }

    let queue = FrameQueue()
    let scene = try Film.scene(size: first.size, frameCount: options.frameCount, framesPerSecond: rate) {
      try queue.take($0)
    }
    let wanted = drawing.rendering.frames ?? 0...options.frameCount
    try queue.run {
      try write(scene)
    } shoot: {
      for number in 0..<options.frameCount where number <= wanted.upperBound {
        let layer = try (number == 0 ? first : frame(number)).layer
        if wanted.contains(number) { try queue.add(layer, as: number) }
      }
    }
  }

  private func frame(_ number: Int) throws -> Film.Frame {
    defer { Reporter.send(.drawing) }
    return try device.running { try film.shoot(at: options.time.map { $0 + Double(number) / options.framesPerSecond }) }
  }

  private func writer(to destination: Destination, stagedIn folder: String) -> @Sendable (Lamina.Scene) throws -> Void {
    var rendering = drawing.rendering
    if case .video = destination { rendering.compression = .fast }
    // Only the thread that writes uses it.
    nonisolated(unsafe) let staged = destination.staged(in: folder)
    return { [drawing, rendering, background = film.systemBackground] scene in
      var scene = scene
      scene.background = background
      try Renderer.shared.write(drawing.adjusted(scene), to: staged, scale: drawing.scale, time: 0, options: rendering)
    }
  }
}
