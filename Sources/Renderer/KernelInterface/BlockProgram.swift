import LaminaPaint

/// What colour any point of one block has, given the shapes that it lies in.
@usableFromInline package struct BlockProgram: BitwiseCopyable {
  /// From back to front.
  package var instructions: UnsafeBufferPointer<Instruction>
  /// The block's top left pixel.
  package var x, y: Int
  /// Whether each paint has one colour a pixel, so that it does not matter where in its pixel a shard lies.
  package var isSmooth: Bool

  /// Whatever gets less than this share of the light is left out.
  @inlinable package static var darkness: Float { 1.0 / 1024 }

  package init(instructions: UnsafeBufferPointer<Instruction>, x: Int, y: Int, isSmooth: Bool) {
    self.instructions = instructions
    self.x = x
    self.y = y
    self.isSmooth = isSmooth
  }
}

package struct Instruction: BitwiseCopyable {
  package enum Action: BitwiseCopyable {
    /// Premultiplied, from 0 to 1.
    case color(SIMD4<Float>)
    case ramp(UnsafePointer<Ramp>)
    /// `pixels` has the shader's 64 colours in the block.
    case bitmap(Shader, pixels: UnsafePointer<UInt32>?)
    /// Changes what has been drawn.
    case filter(ColorFilter)
    /// Draws its inner instructions by themselves, and puts them on as one.
    case group(opacity: Float, Mixing?)
    /// Multiplies what has been drawn by the alpha of its inner instructions.
    case mask
    /// Its inner instructions are planes and facets, of which the nearer cover the farther.
    case space
    /// Shows its inner instructions. The depth at (x, y) is `x * perX + y * perY + origin`.
    case plane(perX: Double, perY: Double, origin: Double, UnsafePointer<Mixing>?)
    case facet(UnsafePointer<TriangleMesh>, Int32)
  }

  package var action: Action
  /// Where it acts: an index of `ShardBatch.members`.
  package var shape: Int32
  /// How many of the instructions that follow belong to it.
  package var innerCount: Int32

  package init(_ action: Action, shape: Int32, innerCount: Int32) {
    self.action = action
    self.shape = shape
    self.innerCount = innerCount
  }
}
