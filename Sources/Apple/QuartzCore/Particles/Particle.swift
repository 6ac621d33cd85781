internal import Lamina
import LaminaRuntime
import LaminaTime

struct Particle {
  let age: Double
  let piece: Piece?

  /// Nil if its life is over.
  init?(_ number: Int, kind: Int, of cell: CAEmitterCell, in emitter: CAEmitterLayer, from source: CGPoint, age: Double)
  {
    var scatter = Scatter(dice: Dice(seed: UInt64(number) | UInt64(kind) << 32 ^ UInt64(emitter.seed) << 40))
    guard age < scatter.around(Double(cell.lifetime), Double(cell.lifetimeRange)) * Double(emitter.lifetime) else {
      return nil
    }
    self.age = age

    let (offset, facing) = emitter.birthplace(&scatter)
    let angle = facing + cell.emissionLongitude + scatter.around(0, 2 * min(abs(cell.emissionRange), .pi))
    let speed =
      scatter.around(cell.velocity, cell.velocityRange) * Double(emitter.velocity) * cos(cell.emissionLatitude)
    let fall = Point(cell.xAcceleration, cell.yAcceleration) * (age * age / 2)
    let place = Point(source) + offset + Point(cos(angle), sin(angle)) * (speed * age) + fall
    let scale = (scatter.around(cell.scale, cell.scaleRange) + cell.scaleSpeed * age) * Double(emitter.scale)
    let turn = scatter.around(cell.spin, cell.spinRange) * Double(emitter.spin) * age

    let ranges = Vector4(SIMD4(cell.redRange, cell.greenRange, cell.blueRange, cell.alphaRange))
    let speeds = Vector4(SIMD4(cell.redSpeed, cell.greenSpeed, cell.blueSpeed, cell.alphaSpeed))
    var tint = (cell.color?.core ?? .white).channels + speeds * age
    for channel in tint.indices { tint[channel] = scatter.around(tint[channel], ranges[channel]).clamped(0, 1) }

    guard let artwork = (cell.contents as? CGImage)?.artwork, scale > 0, tint.w > 0 else {
      piece = nil
      return
    }
    let size = Size(
      width: artwork.size.width * scale / cell.contentsScale, height: artwork.size.height * scale / cell.contentsScale)
    let picture = Piece(artwork.layer(in: Rect(origin: Point(size.width, size.height) * -0.5, size: size)))
    let placement = CGAffineTransform(translationX: place.x, y: place.y).rotated(by: turn).core
    piece = (tint == .one ? picture : picture.recolored(by: ColorMatrix(slopes: tint))).applying(placement)
  }
}

private struct Scatter {
  var dice: Dice

  /// Within half the range on either side.
  mutating func around(_ middle: Double, _ range: Double) -> Double { middle + (dice.fraction() - 0.5) * range }
}

extension CAEmitterLayer {
  /// From the emitter's position, and the direction from which a cell's longitude counts there.
  fileprivate func birthplace(_ scatter: inout Scatter) -> (offset: Point, facing: Double) {
    let size = Size(emitterSize)
    let isOnRim = emitterMode == .outline || emitterMode == .points
    switch emitterShape {
    case .point:
      return (.zero, 0)
    case .line:
      let share = scatter.around(0, 1)
      return (
        Point((emitterMode == .points ? (share < 0 ? -0.5 : 0.5) : share) * size.width, 0),
        emitterMode == .points ? 0 : -.pi / 2
      )
    case .circle, .sphere:
      let angle = scatter.around(0, 2 * .pi)
      let radius = emitterMode == .points ? 0 : size.width * (isOnRim ? 1 : scatter.around(0.5, 1).squareRoot())
      return (Point(cos(angle), sin(angle)) * radius, isOnRim || emitterShape == .sphere ? angle : 0)
    case .rectangle, .cuboid:
      var share = Point(scatter.around(0, 1), scatter.around(0, 1))
      let isAtSide = scatter.around(0.5, 1) * (size.width + size.height) < size.height
      if isOnRim, isAtSide || emitterMode == .points { share.x = share.x < 0 ? -0.5 : 0.5 }
      if isOnRim, !isAtSide || emitterMode == .points { share.y = share.y < 0 ? -0.5 : 0.5 }
      let outward = isAtSide ? atan2(0, share.x) : atan2(share.y, 0)
      return (Point(share.x * size.width, share.y * size.height), emitterMode == .outline ? outward : 0)
    }
  }
}
