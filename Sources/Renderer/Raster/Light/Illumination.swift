import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport
import Synchronization

/// The light of a space in one frame, and the shadows that are cast in it. Each map is made when it is first needed.
package final class Illumination: Equatable, Sendable {
  package struct Light: Sendable {
    /// A unit vector toward it.
    package var direction: Vector3
    /// Linear.
    package var color: Vector3
    /// The tangent of its angular radius.
    package var radius: Double

    package init(direction: Vector3, color: Vector3, radius: Double) {
      self.direction = direction
      self.color = color
      self.radius = radius
    }
  }

  package struct Setup: Sendable {
    package var sky: SkyLight?
    /// What comes from every direction if there is no sky.
    package var ambient = Vector3.zero
    package var lights: [Light] = []
    package var exposure = 1.0
    package var mapsTones = true
    package var casters: [Caster] = []
    /// How large the casters are shown.
    package var pixelsPerUnit = 1.0

    package init() {}
  }

  private struct Made {
    var depths: [Int: DepthMap?] = [:]
    var lampShades: [Ground: [Int: GroundShade?]] = [:]
    var skyShades: [Ground: GroundShade?] = [:]
  }

  let setup: Setup
  private let made = Mutex(Made())

  /// A hard edge shows a map's cells, and a soft one hides them.
  private static let hard = (cellsPerPixel: 1.25, cells: 200_000.0...9_000_000)
  private static let soft = (cellsPerPixel: 0.75, cells: 200_000.0...1_500_000)
  private static let leastSoftRadius = 0.03

  package init(_ setup: Setup) { self.setup = setup }

  package static func == (a: Illumination, b: Illumination) -> Bool { a === b }

  /// Gives the pixels of a caster's stencil.
  typealias Stencils = (Picture) throws -> TextureLevel?

  func depths(ofLight index: Int, stencils: Stencils, budget: Budget) throws -> DepthMap? {
    try made.withLock { made in
      if let known = made.depths[index] { return known }
      let light = setup.lights[index]
      let detail = light.radius < Self.leastSoftRadius ? Self.hard : Self.soft
      let map = try DepthMap(
        of: setup.casters.map { try ($0, $0.stencil.flatMap(stencils)) }, toward: light.direction,
        cellsPerUnit: setup.pixelsPerUnit * detail.cellsPerPixel, cells: detail.cells, budget: budget)
      map?.findCeilings(lampRadius: light.radius)
      made.depths[index] = .some(map)
      return map
    }
  }

  /// Whether a light's shadows on a ground are worth blurring as a picture.
  func isSoft(light index: Int) -> Bool { setup.lights[index].radius >= Self.leastSoftRadius }

  func shade(ofLight index: Int, in map: DepthMap, on ground: Ground, budget: Budget) throws -> GroundShade? {
    try made.withLock { made in
      if let known = made.lampShades[ground]?[index] { return known }
      let shade = try GroundShade.ofLamp(radius: setup.lights[index].radius, in: map, on: ground, budget: budget)
      made.lampShades[ground, default: [:]][index] = .some(shade)
      return shade
    }
  }

  func skyShade(on ground: Ground, stencils: Stencils, budget: Budget) throws -> GroundShade? {
    try made.withLock { made in
      if let known = made.skyShades[ground] { return known }
      let sizes = setup.casters.map { caster in
        let corners = caster.corners
        return corners.reduce(0) { max($0, ($1 - corners[0]).length) }
      }
      let cell = (sizes.max() ?? 0) / GroundShade.cellsAcrossCaster
      // A layer that lies on a solid is not under it.
      let above = setup.casters.filter { $0.corners.contains { ground.height(of: $0) > cell / 100 } }
      let map = try DepthMap(
        of: above.map { try ($0, $0.stencil.flatMap(stencils)) }, toward: -ground.normal, cellsPerUnit: 1 / cell,
        cells: 0...250_000, farthest: 2 * cell - ground.offset, budget: budget)
      let shade = try map.map { try GroundShade.ofSky(in: $0, on: ground, budget: budget) }
      made.skyShades[ground] = .some(shade)
      return shade
    }
  }
}
