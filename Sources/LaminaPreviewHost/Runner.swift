import CPreview
import Lamina
import LaminaCommand
import LaminaPreviewRuntime

/// Runs a compiled program's previews, and writes their pictures.
@MainActor struct Runner {
  private let options: PreviewOptions
  private let project: Project
  private let catalogue: Catalogue

  init(_ options: PreviewOptions, library: String) throws {
    lamina_end_with_parent()
    self.options = options
    project = try Project(options)
    catalogue = try Catalogue(library: library, project: project)
  }

  func run() throws -> Int32 {
    let output = options.drawing.output ?? ""
    let wantsAll = options.lists || (options.name == nil && output.contains(PreviewOptions.namePlaceholder))
    let entries = device(for: options.drawing.reading).running(limit: options.drawing.timeout) {
      catalogue.entries { !wantsAll && $0.name == options.name ?? $0.name }
    }
    guard let last = entries.last else { throw LaminaError("the source has no #Preview and no PreviewProvider") }
    if options.lists {
      for entry in entries { print(entry.name) }
      return 0
    }
    if let name = options.name, last.name != name {
      throw LaminaError(
        "there is no preview \(name.quoted); there are \(entries.map(\.name.quoted).joined(separator: ", "))")
    }
    for entry in wantsAll ? entries : [last] {
      var drawing = options.drawing
      let fileName = entry.name.replacing(/[\/%\p{Control}]|^\./, with: "_")
      drawing.output = output.replacing(PreviewOptions.namePlaceholder, with: fileName)
      drawing.time = 0
      _ = try drawing.write(entry.name) { try scene(of: entry, isStill: Destination(output).isStill, reading: $0) }
    }
    return 0
  }

  private func scene(of entry: Catalogue.Entry, isStill: Bool, reading: ReadOptions) throws -> Lamina.Scene {
    let device = device(for: reading)
    let rate = options.drawing.framesPerSecond ?? 30
    let count = isStill ? 1 : max((options.duration * rate).rounded(), 1)
    try reading.limits.check(count, against: .frames, "an animation of \(count.text) frames")
    var film = Film(entry.view, on: device, fits: options.fits, part: entry.part)
    lamina_reset_dice()
    for frame in 0..<Int(count) {
      try device.running(limit: options.drawing.timeout) {
        try film.shoot(at: options.drawing.time + Double(frame) / rate)
      }
    }
    var scene = try film.scene(framesPerSecond: rate)
    scene.background = film.systemBackground
    return scene
  }

  private func device(for reading: ReadOptions) -> Device {
    let device = Device(limits: reading.limits, onWarning: reading.onWarning)
    let rendering = options.drawing.rendering
    device.screen = options.screen ?? Device.usualScreen
    let fitting = [
      rendering.width.map { Double($0) / device.screen.width },
      rendering.height.map { Double($0) / device.screen.height },
    ]
    device.scale = fitting.compactMap { $0 }.min() ?? options.drawing.scale
    device.isDark = options.isDark
    device.assets.folders = project.assetFolders
    return device
  }
}
