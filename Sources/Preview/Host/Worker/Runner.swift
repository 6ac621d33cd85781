import Lamina
import LaminaCommand
import LaminaPrelude
import LaminaRuntime
import SwiftUI

/// Loads a compiled program, and does what the supervisor has asked.
@MainActor struct Runner {
  let request: Request
  let options: PreviewOptions
  let assets: AssetIndex

  func run() throws -> Reply {
    _MainBundle.open(at: request.bundle)
    // What is wrong with a view is told when it is drawn.
    let silent = device { _ in }
    switch request.goal {
    case .declarations:
      return try silent.running { .declarations(try Catalogue(library: request.library).declarations) }
    case .parts(let declaration):
      return try silent.running { .parts(Film(try view(of: declaration), on: silent, fits: false).partNames) }
    case .picture(let declaration, let part, let folder):
      try draw(declaration, part: part, into: folder)
      return .drawn
    }
  }

  private func view(of declaration: Int) throws -> SwiftUI.AnyView {
    try Catalogue(library: request.library).view(of: declaration)
  }

  private func draw(_ declaration: Int, part: Int?, into folder: String) throws {
    guard let destination = options.destination else { throw LaminaError("an output is needed: -o OUT") }
    try options.drawing.attempt(mayEndProcess: false) { drawing in
      let device = device(onWarning: drawing.reading.onWarning)
      let film = try device.running { Film(try view(of: declaration), on: device, fits: options.fits, part: part) }
      try Shoot(film: film, device: device, drawing: drawing, options: options).write(to: destination, stagedIn: folder)
    }
  }

  private func device(onWarning: @escaping @Sendable (String) -> Void) -> Device {
    let device = Device(limits: options.drawing.reading.limits, onWarning: onWarning)
    let rendering = options.drawing.rendering
    device.screen = options.screen ?? Device.usualScreen
    let fitting = [
      rendering.width.map { Double($0) / device.screen.width },
      rendering.height.map { Double($0) / device.screen.height },
    ]
    device.scale = fitting.compactMap { $0 }.min() ?? options.drawing.scale
    device.safeArea = options.safeArea ?? Insets()
    device.isDark = options.isDark
    device.assets.folders = request.assetFolders
    device.assets.index = assets
    return device
  }
}
