import CCPU

/// Vectors whose lanes are read one by one. Loading a lane is much cheaper than taking it out of a register, but the
/// compiler prefers the latter unless it cannot see what the memory holds.
struct LanesInMemory<Vectors: BitwiseCopyable> {
  fileprivate let start: UnsafeRawPointer

  /// The same vectors as if they began at a later lane, which may lie in those that follow them in an array.
  @inline(__always) func advanced(by lanes: Int) -> Self { Self(start: start + 4 &* lanes) }

  @inline(__always) subscript<Scalar: BitwiseCopyable>(field: KeyPath<Vectors, SIMD8<Scalar>>, lane: Int) -> Scalar {
    let offset = MemoryLayout<Vectors>.offset(of: field).unsafelyUnwrapped
    return start.load(fromByteOffset: offset &+ lane &* MemoryLayout<Scalar>.stride, as: Scalar.self)
  }
}

extension LanesInMemory {
  @inline(__always) init(of vectors: UnsafePointer<Vectors>) { start = UnsafeRawPointer(vectors) }
}

@inline(__always) func withLanes<Vectors: BitwiseCopyable>(
  of vectors: Vectors, _ body: (LanesInMemory<Vectors>) -> Void
) {
  var copy = vectors
  withUnsafeMutablePointer(to: &copy) { body(LanesInMemory(start: lamina_opaque($0))) }
}
