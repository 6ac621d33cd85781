package import Lamina
import LaminaRuntime
import LaminaTime

/// One picture of a view, on a device and by a clock of its own.
@MainActor package struct ViewStill {
  /// What the view is offered. The picture is then the view's own size. Nil gives it the whole screen.
  package var proposal: ProposedViewSize?
  var background: CoreColor?
  private let variant: Variant
  private let scale: Double
  private let time: Double?
  private let assets: [String]
  private let onWarning: @Sendable (String) -> Void

  /// With no time, the view is at rest.
  package init(
    variant: Variant, scale: Double, time: Double?, assets: [String], onWarning: @escaping @Sendable (String) -> Void
  ) {
    self.variant = variant
    self.scale = scale
    self.time = time
    self.assets = assets
    self.onWarning = onWarning
  }

  package func pixels(of view: () throws -> some View) throws -> LaminaPaint.Image {
    let film = try film(of: view)
    try film.run { try film.window.advance(to: time) }
    return try pixels(of: film)
  }

  /// The view is made on that device too.
  package func film(of view: () throws -> some View) throws -> Film {
    guard scale > 0, scale.isFinite, time?.isFinite != false else {
      throw LaminaError("the scale must be above 0, and both it and the time finite")
    }
    let device = Device(onWarning: onWarning)
    try device.become(variant)
    device.scale = scale
    device.assets.folders = assets
    return try device.clock.takingOver {
      let content = try device.whileCurrent(view)
      return proposal.map { Film(content, on: device, offering: $0.core) }
        ?? Film(_Preview(showing: content), on: device, fits: false)
    }
  }

  /// As it was last drawn.
  package func pixels(of film: Film) throws -> LaminaPaint.Image {
    var scene = try film.scene(of: [film.frame])
    scene.background = background ?? (proposal == nil ? film.systemBackground : scene.background)
    let clock = film.window.device.clock
    // An actor whose turn never came would stay busy for the rest of the program.
    try film.run { try clock.advance(to: clock.now) { false } }
    return try scene.render(scale: scale, options: film.window.device.renderOptions)
  }
}
