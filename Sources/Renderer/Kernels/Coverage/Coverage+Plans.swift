import LaminaKernelInterface

extension Coverage {
  /// Paints the blocks for which `plan` has a way. The result has the others, and `self` is spent.
  @inline(__always) func leavingBlocks<Plan: BitwiseCopyable>(
    plan: (Block) -> (Plan, serves: Bool), full: (Block, Plan) -> Void, partial: (Block, BlockMask, Plan) -> Void
  ) -> Coverage {
    var rest = self
    rest.fullCount = 0
    rest.partialCount = 0
    @inline(__always) func paintFull(_: Int, _ block: Block, _ plan: Plan) { full(block, plan) }
    @inline(__always) func paintPartial(_ index: Int, _ block: Block, _ plan: Plan) {
      partial(block, BlockMask(bytes: scratch.masks + index), plan)
    }
    sort(scratch.fullBlocks, count: fullCount, plan: plan, planned: paintFull) { index in
      scratch.fullBlocks[rest.fullCount] = scratch.fullBlocks[index]
      rest.fullCount &+= 1
    }
    sort(scratch.partialBlocks, count: partialCount, plan: plan, planned: paintPartial) { index in
      scratch.partialBlocks[rest.partialCount] = scratch.partialBlocks[index]
      scratch.masks[rest.partialCount] = scratch.masks[index]
      rest.partialCount &+= 1
    }
    return rest
  }

  /// A plan is a long chain of steps, so many are made together, with no branch that would wait for one.
  @inline(__always) private func sort<Plan: BitwiseCopyable>(
    _ places: UnsafePointer<SIMD2<UInt16>>, count: Int, plan: (Block) -> (Plan, serves: Bool),
    planned: (Int, Block, Plan) -> Void, left: (Int) -> Void
  ) {
    // The queue is free once the edges have been added.
    let plans = UnsafeMutableRawPointer(scratch.queue).assumingMemoryBound(to: Plan.self)
    for first in stride(from: 0, to: count, by: UInt64.bitWidth) {
      let size = min(count &- first, UInt64.bitWidth)
      var served: UInt64 = 0
      for index in span(0, size) {
        let (made, serves) = plan(Block(places[first &+ index], of: target.sheet))
        plans[index] = made
        served |= (serves ? 1 : 0) &<< UInt64(truncatingIfNeeded: index)
      }
      var others = ~served & UInt64.max &>> UInt64(truncatingIfNeeded: UInt64.bitWidth &- size)
      while served != 0 {
        let index = served.trailingZeroBitCount
        planned(first &+ index, Block(places[first &+ index], of: target.sheet), plans[index])
        served &= served &- 1
      }
      while others != 0 {
        left(first &+ others.trailingZeroBitCount)
        others &= others &- 1
      }
    }
  }
}
