import LaminaKernelInterface
import LaminaSupport

/// Gathers an outline's chains.
struct ChainList {
  let all: UnsafeMutablePointer<Outline.Chain>
  private(set) var count = 0
  private let ys: UnsafePointer<Float>

  @inline(__always) init(ys: UnsafePointer<Float>, pointCount: Int, contourCount: Int, memory: inout Arena) {
    self.ys = ys
    all = memory.allocate(pointCount / Outline.Chain.length + contourCount + 1)
  }

  /// `turns` gives those of eight edges from a point on, as `Border` has them.
  @inline(__always) mutating func add(_ contour: Contours.Span, turns: (_ point: Int) -> Ints) {
    let end = Int(contour.end)
    for first in stride(from: Int(contour.first), to: end, by: Outline.Chain.length) {
      var top = Floats(repeating: .infinity)
      var bottom = Floats(repeating: -.infinity)
      var shown: UInt16 = 0
      var reversed: UInt16 = 0
      @inline(__always) func add(from offset: Int) {
        let own = turns(first + offset)
        let counts = (own != 0) & (Floats.ramp < Float(end - first - offset))
        let start = load(Floats.self, at: ys + first + offset)
        let stop = load(Floats.self, at: ys + first + offset + 1)
        top = counts.choose(top.atMost(start.atMost(stop)), else: top)
        bottom = counts.choose(bottom.atLeast(start.atLeast(stop)), else: bottom)
        shown |= UInt16(counts.bits) &<< UInt16(offset)
        reversed |= UInt16((own < 0).bits) &<< UInt16(offset)
      }
      add(from: 0)
      if end - first > 8 { add(from: 8) }
      all[count] = Outline.Chain(
        first: Int32(truncatingIfNeeded: first), shown: shown, reversed: reversed, top: top.least, bottom: bottom.most)
      count += shown != 0 ? 1 : 0
    }
  }
}
