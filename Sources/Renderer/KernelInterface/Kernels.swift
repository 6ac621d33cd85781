@_exported import LaminaPaint
import LaminaSupport

/// The inner loops. One source is built for each instruction set, and every build gives the same bytes.
///
/// Pixels are premultiplied RGBA, red in the lowest byte, unless a function says otherwise.
package protocol Kernels: PNGKernels, FilterKernels {
  var name: String { get }

  /// Nil unless every point lies within `limits`, which must lie near the picture.
  func outline(of polygons: PolygonList, within limits: Sides, memory: inout Arena) -> OutlineDraft?
  func fill(_ stencil: Stencil, with shader: Shader, on target: Target, scratch: CoverageScratch)
  func fill(_ box: Sides, with color: UInt32, on target: Target)
  func fill(_ box: RoundSides, with color: UInt32, on target: Target)
  /// Hides, from everything before `target.order`, the blocks that `fill` would cover completely.
  func occlude(_ stencil: Stencil, on target: Target, scratch: CoverageScratch)
  /// Writes the coverage of an outline to a mask of zeros, whose top left is at (0, 0).
  func rasterize(_ outline: UnsafePointer<Outline>, to mask: GlyphMask, scratch: CoverageScratch)
  func clear(_ target: Target, to color: UInt32)
  func filter(_ target: Target, with filter: ColorFilter)
  /// Multiplies the target by the alpha of the same pixels of `mask`.
  func mask(_ target: Target, by mask: Sheet)
  func mix(_ source: Sheet, onto target: Target, by mixing: Mixing, opacity: UInt32)

  /// Draws the primitives of one tile, sample by sample, into `scratch.pixels`.
  func resolve(_ tile: Tile, scratch: TileScratch)
  /// Draws them onto what `scratch.pixels` holds, each by its own blend mode or operator.
  func resolveMixing(_ tile: Tile, scratch: TileScratch)
  /// Copies the target's visible blocks to their places among a tile's 512 pixels, and leaves the rest.
  func copyTile(from target: Target, to pixels: UnsafeMutablePointer<UInt32>)
  func compositeTile(_ pixels: UnsafePointer<UInt32>, onto target: Target)
  func mixTile(_ pixels: UnsafePointer<UInt32>, onto target: Target, by mixing: Mixing)

  /// Writes the 64 colours that a texture, a sky or a blur has in the block at (x, y).
  func shade(_ shader: Shader, x: Int, y: Int, to pixels: UnsafeMutablePointer<UInt32>)
  /// The share of a pixel whose state has any of the bits.
  func area(of arrangement: Arrangement, whereStateHas bits: Int32) -> Float
  /// Adds each state's share of a pixel to a table of zeros. Lists the states, some more than once, and returns how many.
  func add(
    _ arrangement: Arrangement, to areas: UnsafeMutablePointer<Float>,
    listing states: UnsafeMutablePointer<Int32>
  ) -> Int
  /// Starts a block's sums with the pixels that are one shard each, and zero for the others. The batch's members have a bit
  /// for each pixel. Returns a measure of the work.
  func paint(wholePixels: UInt64, of program: BlockProgram, in batch: ShardBatch) -> Int
  /// Adds shards to the sums. Returns a measure of the work.
  func paint(shardCount: Int, of program: BlockProgram, in batch: ShardBatch) -> Int
  /// Rounds the sums to a block's pixels.
  func finish(_ batch: ShardBatch, to rows: UnsafeMutablePointer<SIMD8<UInt32>>)

  /// Copies a sheet's pixels to rows, with straight alpha if `straightens`.
  func export(_ sheet: Sheet, to rows: PixelRows, straightens: Bool)
  /// Copies straight pixels as premultiplied ones. Returns whether all are opaque.
  func premultiply(_ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int) -> Bool
  /// Writes the opaque pixels that show linear light, in neutral tones.
  func develop(_ light: UnsafePointer<SIMD3<Float>>, to pixels: UnsafeMutablePointer<UInt32>, count: Int)
  /// Averages squares of four pixels. `source` is twice the size of `result`.
  func halve(_ source: PixelRows, to result: PixelRows)
  /// Weighs each pixel with those at multiples of `step` on both sides. It works in whole vectors, so both buffers need
  /// 7 pixels of slack. `weights` runs from the centre outward, in 1/65536.
  func convolve(
    _ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int, step: Int,
    weights: UnsafeBufferPointer<UInt16>)
  /// The same for words that hold floats. `count` and `step` are in words.
  func convolveFloats(
    _ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int, step: Int,
    weights: UnsafeBufferPointer<UInt16>)
}
