import Foundation
import Lamina
import LaminaCommand
import LaminaRuntime
import SwiftUI

/// Takes a preview's frames, and has them drawn and written.
@MainActor struct Shoot {
  let film: Film
  let steps: [UserStep]
  let drawing: DrawingOptions
  let options: PreviewOptions

  private var device: Device { film.window.device }
  private var rate: Double { options.framesPerSecond }

  /// Returns the number of frames.
  func write(to folder: String) throws -> Int {
    let write = writer(stagingIn: folder)
    let count = steps.isEmpty ? try writeUntouched(write) : try writeSteps(write)
    if options.tree != nil {
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
      let json = try encoder.encode(device.running { AccessibilityNode(film.window.tree) })
      try OutputFile.write(Array(json) + Array("\n".utf8), to: Files.join(folder, StagedPicture.treeName))
    }
    return count
  }

  private func writeSteps(_ write: (Lamina.Scene) throws -> Void) throws -> Int {
    let frames = try device.running { options.destination?.isStill == false ? try filmSteps() : [try endOfSteps()] }
    Reporter.send(.drawing)
    try write(film.scene(of: frames, framesPerSecond: rate).on(film.systemBackground))
    return frames.count
  }

  private func endOfSteps() throws -> Film.Frame {
    let taker = StepTaker(in: film.window) {
      try film.window.advance(to: $0)
      Reporter.send(.running)
    }
    try steps.forEach(taker.take)
    if let time = options.time { try taker.wait(time) } else { try taker.rest() }
    return film.frame
  }

  private func filmSteps() throws -> [Film.Frame] {
    let frames = try film.shoot(steps) { number in
      try drawing.reading.limits.check(
        Double(number + 1), against: .frames, "the steps take \(number + 1) frames or more")
      return number < options.frameCount ?? .max ? time(of: number) : nil
    } onProgress: {
      Reporter.send(.running)
    }
    return try frames + (frames.count..<(options.frameCount ?? frames.count)).map(frame)
  }

  private func writeUntouched(_ write: @escaping @Sendable (Lamina.Scene) throws -> Void) throws -> Int {
    let count = options.frameCount ?? 1
    let first = try frame(0)
    // The size of a fitted picture is known only after its last frame.
    guard count > 1, !film.isFitted else {
      try write(film.scene(of: [first] + (1..<count).map(frame), framesPerSecond: rate).on(film.systemBackground))
      return count
    }

    let queue = FrameQueue()
    let scene = try Film.scene(size: first.size, frameCount: count, framesPerSecond: rate) { try queue.take($0) }.on(
      film.systemBackground)
    let wanted = drawing.rendering.frames ?? 0...count
    try queue.run {
      try write(scene)
    } shoot: {
      for number in 0..<count where number <= wanted.upperBound {
        let layer = try (number == 0 ? first : frame(number)).layer
        if wanted.contains(number) { try queue.add(layer, as: number) }
      }
    }
    return count
  }

  private func time(of number: Int) -> Double? { options.time.map { $0 + Double(number) / rate } }

  private func frame(_ number: Int) throws -> Film.Frame {
    defer { Reporter.send(.drawing) }
    return try device.running { try film.shoot(at: time(of: number)) }
  }

  private func writer(stagingIn folder: String) -> @Sendable (Lamina.Scene) throws -> Void {
    var rendering = drawing.rendering
    if case .video = options.destination { rendering.compression = .fast }
    // Only the thread that writes uses it.
    nonisolated(unsafe) let staged = options.destination?.staged(in: folder)
    return { [drawing, rendering] scene in
      guard let staged else { return }
      try Renderer.shared.write(drawing.adjusted(scene), to: staged, scale: drawing.scale, time: 0, options: rendering)
    }
  }
}

extension Lamina.Scene {
  fileprivate func on(_ color: LaminaPaint.Color) -> Self {
    var scene = self
    scene.background = color
    return scene
  }
}
