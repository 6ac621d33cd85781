package import Lamina
internal import LaminaLayout
import LaminaRuntime
import LaminaTime

/// A view's pictures at moments after it appeared.
@MainActor package struct Film {
  package struct Frame: Sendable {
    package let layer: Layer
    package let size: Size
  }

  package let window: Window
  package var showsTouches = false

  /// With `fits`, the picture is the view's own size. `part` picks one of several views.
  package init(_ preview: _Preview, on device: Device, fits: Bool, part: Int? = nil) {
    window = Window(preview.view, on: device)
    window.fits = fits
    window.part = part
    window.grant(preview.wishes)
  }

  init(_ view: some View, on device: Device, offering proposal: Proposal) {
    window = Window(view, on: device)
    window.fits = true
    window.proposal = proposal
  }

  /// The display names of the views that it is made of.
  package var partNames: [String?] { window.parts.map { $0.traits[PreviewNameKey.self] } }

  package var systemBackground: LaminaPaint.Color {
    let background = window.device.theme.colors.background
    return window.colorScheme == .dark ? background.dark : background.light
  }

  /// Whether its frames may differ in size.
  package var isFitted: Bool { window.isFitted }

  /// Times must not go back. With none, the view is at rest.
  package func shoot(at time: Double?) throws -> Frame {
    try window.advance(to: time)
    return frame
  }

  /// Runs code on its device, by that one's clock.
  package func run<Value>(_ body: () throws -> Value) rethrows -> Value {
    try window.device.clock.takingOver { try window.device.whileCurrent(body) }
  }

  /// The view as it was last drawn.
  package var frame: Frame {
    let finger = showsTouches ? window.finger.location.map(Self.mark) : nil
    return Frame(
      layer: Layer(frame: Rect(size: window.size), sublayers: [window.layer] + (finger ?? [])), size: window.size)
  }

  private static func mark(at point: Point) -> [Layer] {
    let disc = Rect(origin: point, size: .zero).insetBy(dx: -22, dy: -22)
    return Ink(CoreColor(red: 0.5, green: 0.5, blue: 0.5, opacity: 0.45)).pieces(
      CorePath(ellipseIn: Rect(size: disc.size)), in: disc
    ).layers
  }

  /// The frames of the whole way through some steps, up to the rest after the last.
  ///
  /// - Parameters:
  ///   - time: When a frame is taken, by its number. Nil once there are enough.
  ///   - onProgress: Hears that the code has not hung.
  package func shoot(_ steps: [UserStep], at time: @escaping (Int) throws -> Double?, onProgress: @escaping () -> Void)
    throws -> [Frame]
  {
    var frames: [Frame] = []
    let taker = StepTaker(in: window) { end in
      while let next = try time(frames.count), next < end - PictureClock.tolerance {
        frames.append(try shoot(at: next))
      }
      try window.advance(to: end)
      onProgress()
    }
    try steps.forEach(taker.take)
    try taker.rest()
    return try frames + (time(frames.count).map { [try shoot(at: $0)] } ?? [])
  }

  /// Frame k shows at time k / framesPerSecond. The scene has room for the largest, and the others are centred.
  package func scene(of frames: [Frame], framesPerSecond: Double = 30) throws -> Lamina.Scene {
    let size = Size(width: frames.map(\.size.width).max() ?? 0, height: frames.map(\.size.height).max() ?? 0)
    let device = window.device
    let layers = frames.map { frame in
      let corner = Point(
        device.snapped((size.width - frame.size.width) / 2), device.snapped((size.height - frame.size.height) / 2))
      return frame.layer.with { $0.frame = Rect(origin: corner, size: frame.size) }
    }
    return try Self.scene(size: size, frameCount: frames.count, framesPerSecond: framesPerSecond) { layers[$0] }
  }

  package static func scene(
    size: Size, frameCount: Int, framesPerSecond: Double, layer: @escaping @Sendable (_ frame: Int) throws -> Layer
  ) throws -> Lamina.Scene {
    guard size.width > 0, size.height > 0, size.width.isFinite, size.height.isFinite else {
      throw LaminaError("the view is \(size.width.text) by \(size.height.text) points, so there is no picture")
    }
    let duration = frameCount > 1 ? Double(frameCount) / framesPerSecond : 0
    return Lamina.Scene(size: size, duration: duration, framesPerSecond: framesPerSecond) { time in
      try layer((time * framesPerSecond).rounded().integer(0, frameCount - 1))
    }
  }
}
