import Lamina
import LaminaCommand
import LaminaPrelude
import LaminaRuntime
import SwiftUI

/// Loads a compiled program, and does what the supervisor has asked.
@MainActor struct Runner {
  let request: WorkerRequest
  let options: PreviewOptions
  /// Those of the request's bundles.
  let assets: [AssetIndex]
  /// Why some of its fonts could not be read.
  let fontFaults: [String]

  func run() throws -> Reply {
    let modules = Dictionary(request.bundles.map { ($0.module, $0.path) }) { first, _ in first }
    _Bundles.open(main: request.bundles[0].path, modules: modules)
    _DeferredBody.onReach.withLock { onReach in
      onReach = { Reporter.end(with: .reachedDeferredBody(file: $0, line: $1)) }
    }
    Device.onFailure = { Reporter.end(with: .failed($0)) }
    // What is wrong with a view is told when it is drawn.
    let silent = try device(as: options.variants.all[0]) { _ in }
    switch request.goal {
    case .declarations:
      return try silent.running { .declarations(try Catalogue(library: request.library).declarations) }
    case .parts(let declaration):
      return try silent.running { .parts(Film(try preview(declaration), on: silent, fits: false).partNames) }
    case .picture(let declaration, let part, let variant, let steps, let folder):
      return try filming(declaration, part: part, as: options.variants.all[variant]) { film, drawing in
        let count = try Shoot(film: film, steps: steps.map(UserStep.init), drawing: drawing, options: options).write(
          to: folder)
        return .drawn(isPartial: film.window.device.isPartial, frameCount: count)
      }
    case .session(let declaration, let part, let folder):
      return try filming(declaration, part: part, as: options.variants.all[0], drawing: options.drawing.untimed) {
        try Performer($0, drawing: $1, folder: folder).serve()
      }
    }
  }

  private func preview(_ declaration: Declaration.Address) throws -> _Preview {
    try Catalogue(library: request.library).preview(declaration)
  }

  private func filming(
    _ declaration: Declaration.Address, part: Int?, as variant: Variant, drawing: DrawingOptions? = nil,
    _ body: (Film, DrawingOptions) throws -> Reply
  ) throws -> Reply {
    try (drawing ?? options.drawing).attempt(mayEndProcess: false) { drawing in
      var drawing = drawing
      let onWarning: @Sendable (String) -> Void = { [tell = drawing.reading.onWarning] message in
        Reporter.send(.warned(message))
        tell(message)
      }
      drawing.rendering.onWarning = onWarning
      let device = try device(as: variant, onWarning: onWarning)
      fontFaults.forEach(device.warn)
      var film = try device.running { Film(try preview(declaration), on: device, fits: options.fits, part: part) }
      film.showsTouches = options.showsTouches
      return try body(film, drawing)
    }
  }

  private func device(as variant: Variant, onWarning: @escaping @Sendable (String) -> Void) throws -> Device {
    let device = Device(limits: options.drawing.reading.limits, onWarning: onWarning)
    try device.become(variant)
    let rendering = options.drawing.rendering
    let fitting = [
      rendering.width.map { Double($0) / device.screen.size.width },
      rendering.height.map { Double($0) / device.screen.size.height },
    ]
    device.scale = fitting.compactMap { $0 }.min() ?? options.drawing.scale
    device.assets.folders = request.bundles[0].assetFolders
    device.assets.index = assets[0]
    device.assets.bundles = Dictionary(uniqueKeysWithValues: zip(request.bundles.map(\.path), assets))
    if let name = request.accentColor { device.assets.accentName = name }
    return device
  }
}
