import Builtin

/// The standard library would do these operations lane by lane.
typealias Four = SIMD4<Float>

extension Four {
  @inline(__always) private init(_ raw: Builtin.Vec4xFPIEEE32) { self = Builtin.reinterpretCast(raw) }
  @inline(__always) private var raw: Builtin.Vec4xFPIEEE32 { Builtin.reinterpretCast(self) }

  @inline(__always) var root: Four { Four(Builtin.int_sqrt_Vec4xFPIEEE32(raw)) }
  @inline(__always) var magnitude: Four { Four(Builtin.int_fabs_Vec4xFPIEEE32(raw)) }

  /// A lane that is not a number gives way to the other's.
  @inline(__always) func atLeast(_ other: Four) -> Four {
    Four(Builtin.select_Vec4xInt1_Vec4xFPIEEE32(Builtin.fcmp_ogt_Vec4xFPIEEE32(raw, other.raw), raw, other.raw))
  }

  @inline(__always) var most: Float {
    let halves = atLeast(Four(z, w, x, y))
    return halves.x > halves.y ? halves.x : halves.y
  }
}
