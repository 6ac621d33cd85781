internal import Lamina
import LaminaRuntime

public enum CAEmitterLayerEmitterShape: Sendable { case point, line, rectangle, cuboid, circle, sphere }
public enum CAEmitterLayerEmitterMode: Sendable { case points, outline, surface, volume }
public enum CAEmitterLayerRenderMode: Sendable { case unordered, oldestFirst, oldestLast, backToFront, additive }

/// Each particle follows from its number and its age alone, so any moment can be drawn without those before it.
open class CAEmitterLayer: CALayer {
  /// What holds for the particles that are born from a time on.
  struct Source {
    var start: Double
    let rate: Double
    let position: CGPoint
  }

  open var emitterCells: [CAEmitterCell]?
  open var emitterPosition = CGPoint.zero { didSet { noteSource() } }
  open var emitterZPosition: CGFloat = 0
  open var emitterSize = CGSize.zero
  open var emitterDepth: CGFloat = 0
  open var emitterShape = CAEmitterLayerEmitterShape.point
  open var emitterMode = CAEmitterLayerEmitterMode.volume
  open var renderMode = CAEmitterLayerRenderMode.unordered
  open var seed: UInt32 = 0
  open var preservesDepth = false

  // Each of these multiplies the cells' own.
  open var birthRate: Float = 1 { didSet { noteSource() } }
  open var lifetime: Float = 1
  open var velocity: Float = 1
  open var scale: Float = 1
  open var spin: Float = 1

  /// From the earliest. The first has held since the layer's time began.
  private var sources = [Source(start: 0, rate: 1, position: .zero)]
  private var lastChange: CFTimeInterval?

  private static let mostParticles = 20_000

  override func presentedSublayers(at time: Double) -> [Layer] {
    Device.current.clock.noteAnimation(lasting: .infinity)
    let cells = (emitterCells ?? []).filter(\.isEnabled)
    if cells.contains(where: { $0.emitterCells?.isEmpty == false }) {
      unsupported("particles that emit particles", instead: "only the first are drawn")
    }
    var particles = cells.indices.flatMap { self.particles(of: cells[$0], kind: $0, at: time) }.sorted {
      $0.age > $1.age
    }
    if renderMode == .oldestLast { particles.reverse() }
    let pieces = particles.compactMap(\.piece)
    let shown =
      renderMode == .additive
      ? pieces.blended(by: CGBlendMode.plusLighter.core).merged { $0.isIsolated = true } : pieces
    return shown.layers + super.presentedSublayers(at: time)
  }

  /// Changes in the moment that the layer is set up hold from its beginning.
  private func noteSource() {
    let source = Source(
      start: convertTime(CACurrentMediaTime(), from: nil), rate: Double(birthRate), position: emitterPosition)
    if lastChange ?? CACurrentMediaTime() == CACurrentMediaTime(), sources.count > 1 || !hasBeenShown {
      sources[sources.count - 1] = Source(
        start: sources[sources.count - 1].start, rate: source.rate, position: source.position)
    } else {
      sources.append(source)
    }
    lastChange = CACurrentMediaTime()
  }

  private func particles(of cell: CAEmitterCell, kind: Int, at time: Double) -> [Particle] {
    let oldest = time - Double((cell.lifetime + abs(cell.lifetimeRange) / 2) * lifetime)
    let last = min(time, cell.duration > 0 ? cell.beginTime + cell.duration : time)
    var particles: [Particle] = []
    var born = 0.0
    for (index, source) in sources.enumerated() {
      let start = max(source.start, cell.beginTime)
      let end = min(sources.dropFirst(index + 1).first?.start ?? last, last)
      let rate = source.rate * Double(cell.birthRate)
      guard end > start, rate > 0, rate.isFinite else { continue }
      let before = born
      born += (end - start) * rate
      let newest = born.rounded(.up).integer(0, Int(Int32.max))
      let first = (before + max(oldest - start, 0) * rate).rounded(.up).integer(0, newest)
      if newest - first > Self.mostParticles {
        Device.current.warn("an emitter draws at most \(Self.mostParticles) particles of a cell")
      }
      particles += (first..<newest).suffix(Self.mostParticles).compactMap { number in
        Particle(
          number, kind: kind, of: cell, in: self, from: source.position,
          age: time - start - (Double(number) - before) / rate)
      }
    }
    return particles
  }
}
