import LaminaPaint

/// Eight shards: parts of pixels that no edge passes through. Each is a trapezoid, measured from its block's top left.
package struct Shards: BitwiseCopyable {
  package var area: SIMD8<Float>
  /// 8 times the row, plus the column.
  package var pixel: SIMD8<Int32>
  /// These are needed only by a program that is not smooth.
  package var top, bottom, topLeft, topRight, bottomLeft, bottomRight: SIMD8<Float>
  /// Where each is shaded. The kernel works it out.
  package var x, y: SIMD8<Float>
}

/// Up to 64 shards of one block, and the working memory to paint them.
@usableFromInline package struct ShardBatch: BitwiseCopyable {
  @inlinable package static var capacity: Int { 64 }
  /// How many times over a shard may be divided in 64, to follow a hard stop or the crossing of two faces.
  @inlinable package static var divisions: Int { 2 }
  /// Sends halves of a level up, whatever noise a sum of shards has.
  @inlinable package static var roundingBias: Float { 1.0 / 65536 }

  /// Eight for the batch, and eight for each division.
  package var shards: UnsafeMutablePointer<Shards>
  /// For each shape, a bit for each shard that lies in it. All shards lie in shape 0.
  package var members: UnsafeMutablePointer<UInt64>
  /// `capacity` for each plane and facet of the program.
  package var faces: UnsafeMutablePointer<ShardFace>
  /// The block's colours so far. For each row: red, green, blue and alpha.
  package var sums: UnsafeMutablePointer<SIMD8<Float>>

  package init(
    shards: UnsafeMutablePointer<Shards>, members: UnsafeMutablePointer<UInt64>, faces: UnsafeMutablePointer<ShardFace>,
    sums: UnsafeMutablePointer<SIMD8<Float>>
  ) {
    self.shards = shards
    self.members = members
    self.faces = faces
    self.sums = sums
  }
}

/// A face of a 3D space in one shard.
package struct ShardFace: BitwiseCopyable {
  package var color: SIMD4<Float>
  /// Where the shard is shaded.
  package var depth: Double
  /// The depth's steps in x and y.
  package var perX, perY: Float
  /// The index of the next face behind it, or -1.
  package var behind: Int
  package var mixing: UnsafePointer<Mixing>?
}
