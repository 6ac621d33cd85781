package import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A view's pictures at some moments after it appeared.
@MainActor package struct Film {
  private var frames: [(layer: Layer, size: Size)] = []
  private let host: Host

  /// With `fits`, the picture is the view's own size. `part` picks one of several views.
  package init(_ view: some View, on device: Device, fits: Bool, part: Int? = nil) {
    host = Host(view, on: device)
    host.fits = fits
    host.part = part
  }

  init(_ view: some View, on device: Device, offering proposal: Proposal) {
    self.init(view, on: device, fits: true)
    host.proposal = proposal
  }

  /// The display names of the views that it is made of. Nothing appears, so none of their actions run.
  package var partNames: [String?] { host.rootTraits.map(\.previewName) }

  package var systemBackground: LaminaPaint.Color { Color.backgrounds[0].core(in: host.rootContext.environment) }

  /// Times must not go back.
  package mutating func shoot(at time: Double) throws {
    try host.device.whileCurrent {
      if frames.isEmpty { host.refresh() }
      try host.device.advance(to: time)
      host.refresh()
    }
    if let failure = host.failure { throw failure }
    frames.append((host.layer, host.size))
  }

  /// Frame k shows at time k / framesPerSecond. The scene has room for the largest, and the others are centred.
  package func scene(framesPerSecond: Double = 30) throws -> Lamina.Scene {
    let size = Size(width: frames.map(\.size.width).max() ?? 0, height: frames.map(\.size.height).max() ?? 0)
    guard size.width > 0, size.height > 0, size.width.isFinite, size.height.isFinite else {
      throw LaminaError("the view is \(size.width.text) by \(size.height.text) points, so there is no picture")
    }
    let layers = frames.map { layer, own in
      let corner = Point(
        host.device.snapped((size.width - own.width) / 2), host.device.snapped((size.height - own.height) / 2))
      return Layer(frame: Rect(origin: corner, size: own), sublayers: [layer])
    }
    return Lamina.Scene(
      size: size, duration: frames.count > 1 ? Double(frames.count) / framesPerSecond : 0,
      framesPerSecond: framesPerSecond
    ) {
      layers[($0 * framesPerSecond).rounded().integer(0, layers.count - 1)]
    }
  }
}
