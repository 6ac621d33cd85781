import LaminaSupport

/// How finely, and where, curves are turned into lines.
package struct Detail: Sendable {
  /// How far a curve may bulge over a chord.
  package private(set) var tolerance: Double
  /// The side of a pixel, if all that matters is how much of each pixel is covered.
  package private(set) var pixel: Double?
  /// Curves that stay outside this box may be replaced by their chords.
  package var box: Box

  /// In pixels. Vertices are then moved outward, which leaves 0.04.
  @inline(__always) package static var pixelTolerance: Double { 0.06 }

  // Chords that keep the area weave in and out of the curve. Within a pixel, short ones make up for each other, and long
  // ones do not. On a bend of radius r pixels, chords of 0.95 + 0.34√r are off by about 3.5/255 at any slope.
  @inline(__always) private static var shortestChord: Float { 0.95 }
  @inline(__always) private static var chordPerRootRadius: Float { 0.34 }
  /// In tolerances, for a fill. It holds for the tightest bends, where that formula does not.
  @inline(__always) private static var mostBulge: Double { 2 }
  /// A curve that needs more to stay within the tolerance is halved.
  @inline(__always) private static var mostSteps: Double { 64 }

  package init(tolerance: Double, box: Box = .everything) {
    self.tolerance = tolerance
    self.box = box
  }

  package init(pixel: Double, box: Box = .everything) {
    self.init(tolerance: Self.pixelTolerance * pixel, box: box)
    self.pixel = pixel
  }

  /// The same for a plane whose units are so many of this one's, with no box.
  package func inUnits(of length: Double) -> Detail {
    pixel.map { Detail(pixel: $0 / length) } ?? Detail(tolerance: tolerance / length)
  }

  /// How far an arc may bulge over a chord.
  func bulge(radius: Double) -> Double {
    guard let pixel else { return tolerance }
    let chord = Double(Self.shortestChord) * pixel + Double(Self.chordPerRootRadius) * (radius * pixel).squareRoot()
    return min(chord / radius * chord / 8, tolerance)
  }

  /// Calls `body` with parts of the curve and their vertices. Halving long curves keeps the work in proportion to what
  /// shows. `reach` is how far to each side of the curve its edges will lie.
  @inline(__always) func divide(_ curve: Curve, reach: Double = 0, _ body: (Curve, ChordCuts) -> Void) {
    if curve.needsFewer(stepsThan: Self.mostSteps, tolerance: tolerance) {
      return body(curve, spacing(on: curve, reach: reach))
    }
    var pending = [(curve, 0)]
    var partsLeft = 2048
    while let (part, depth) = pending.popLast() {
      partsLeft -= 1
      if !part.controlBox.intersects(box) {
        body(part, ChordCuts(count: 1))
      } else if part.needsFewer(stepsThan: Self.mostSteps, tolerance: tolerance) {
        body(part, spacing(on: part, reach: reach))
      } else if depth < 48, partsLeft > 0 {
        pending += [(part.part(from: 0.5, to: 1), depth + 1), (part.part(from: 0, to: 0.5), depth + 1)]
      } else {
        body(part, ChordCuts(count: Int(Self.mostSteps)))
      }
    }
  }

  @inline(__always) private func spacing(on curve: Curve, reach: Double) -> ChordCuts {
    guard let pixel else { return ChordCuts(count: curve.steps(tolerance: tolerance).integer(1, Int(Self.mostSteps))) }
    return ChordCuts(keepingAreaWith: Double(Self.chords(on: curve, scale: 1 / pixel, reach: reach)))
  }

  /// How many the curve would need if all of it were like the neediest of four places.
  @inline(__always) private static func chords(on curve: Curve, scale: Double, reach: Double) -> Float {
    let t = Four(0.04, 0.35, 0.65, 0.96)
    @inline(__always) func motion(_ linear: Double, _ square: Double, _ cube: Double) -> (speed: Four, change: Four) {
      let (start, growth): (Float, Four) = (Float(2 * square * scale), t * Float(3 * cube * scale))
      return ((growth + start) * t + Float(linear * scale), growth + growth + start)
    }
    let (linear, square, cube) = curve.coefficients
    let x = motion(linear.x, square.x, cube.x)
    let y = motion(linear.y, square.y, cube.y)
    var speed = (x.speed * x.speed + y.speed * y.speed + 1e-6).root
    var turn = (x.speed * y.change - y.speed * x.change).magnitude
    if reach > 0 {
      // The outer side of a stroke is longer. The stroker itself divides bends that are tighter than its reach.
      let sweep: Four = turn * Float(reach * scale)
      let longer: Four = 1 + sweep / (speed * speed * speed + sweep * 0.5)
      speed *= longer
      turn *= longer * longer
    }
    let byRadius: Four = speed / (shortestChord + chordPerRootRadius * speed * (speed / turn).root)
    // A stroke's whole width moves with the tip of a bend.
    let bulge = pixelTolerance * (reach > 0 ? 1 : mostBulge)
    let byBulge: Four = (x.change * x.change + y.change * y.change).root.root * Float(1 / (8 * bulge).squareRoot())
    return byRadius.atLeast(byBulge).most
  }
}
