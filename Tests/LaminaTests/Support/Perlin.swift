/// The noise that SVG prescribes, one value at a time.
struct Perlin {
  private var gradients: [[SIMD2<Double>]] = []
  private var order = Array(0..<256)

  init(seed: Int) {
    var state = seed > 0 ? seed : 1 - seed
    func next() -> Int {
      state = state * 16807 % 0x7FFF_FFFF
      return state
    }
    gradients = (0..<4).map { _ in
      (0..<256).map { _ in
        let way = SIMD2(Double(next() % 512 - 256), Double(next() % 512 - 256))
        return way / (way * way).sum().squareRoot()
      }
    }
    for index in (1...255).reversed() { order.swapAt(index, next() % 256) }
  }

  func noise(_ channel: Int, _ x: Double, _ y: Double) -> Double {
    func smooth(_ t: Double) -> Double { t * t * (3 - 2 * t) }
    return [(0, 0), (1, 0), (0, 1), (1, 1)].reduce(0) { sum, corner in
      let (column, row) = (Int(x) + corner.0, Int(y) + corner.1)
      let way = SIMD2(x - Double(column), y - Double(row))
      let gradient = gradients[channel][order[(order[column % 256] + row) % 256]]
      return sum + (gradient * way).sum() * smooth(1 - abs(way.x)) * smooth(1 - abs(way.y))
    }
  }
}
