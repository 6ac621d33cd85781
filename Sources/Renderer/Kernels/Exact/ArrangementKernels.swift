import LaminaKernelInterface

// By Green's theorem, each stretch of a line gives the area between itself and the pixel's right side to the state on its
// right, and takes it from the state on its left.
extension KernelSet {
  package func area(of arrangement: Arrangement, whereStateHas bits: Int32) -> Float {
    var sum = Floats.zero
    LineWalk.forEachStretch(of: arrangement) { left, weight, area in
      let gained = (((left &+ weight) & bits) != 0).choose(area, else: .zero)
      sum = sum + (gained - (((left & bits) != 0) & (weight != 0)).choose(area, else: .zero))
    }
    return sum.total
  }

  package func add(
    _ arrangement: Arrangement, to areas: UnsafeMutablePointer<Float>,
    listing states: UnsafeMutablePointer<Int32>
  ) -> Int {
    var count = 0
    @inline(__always) func add(_ area: Float, to state: Int32) {
      let before = areas[Int(state)]
      states[count] = state
      count &+= before.bitPattern == 0 ? 1 : 0
      areas[Int(state)] = before + area
    }
    LineWalk.forEachStretch(of: arrangement) { left, weight, area in
      let stretches = Stretches(
        left: left, right: left &+ weight, gained: area, lost: (weight != 0).choose(0 - area, else: .zero))
      withLanes(of: stretches) { lanes in
        UInt64((area > 0).bits).forEachShard { lane in
          add(lanes[\.gained, lane], to: lanes[\.right, lane])
          add(lanes[\.lost, lane], to: lanes[\.left, lane])
        }
      }
    }
    return count
  }
}

private struct Stretches: BitwiseCopyable {
  var left, right: Ints
  var gained, lost: Floats
}
