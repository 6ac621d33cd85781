/// A picture is drawn in bands, a band in strips of 8 scanlines, and a strip in blocks of 8×8 pixels.
@usableFromInline package enum Grid {
  @inlinable package static var bandHeight: Int { 32 }
  @inlinable package static var stripsPerBand: Int { 4 }
  /// A 3D space is resolved in tiles of this size.
  @inlinable package static var tileWidth: Int { 32 }
  @inlinable package static var tileHeight: Int { 16 }
  @inlinable package static var tilePixels: Int { 512 }
}

/// One band of pixels. Each block's 8 rows lie together, so that a block is four cache lines.
@usableFromInline package struct Sheet: BitwiseCopyable {
  @usableFromInline package var rows: UnsafeMutablePointer<SIMD8<UInt32>>
  /// For each block, the order of the first step that may draw in it.
  @usableFromInline package var hiddenUntil: UnsafeMutablePointer<Int32>
  @usableFromInline package var blocksWide: Int
  /// The picture's y at the first scanline.
  @usableFromInline package var top: Int

  package init(
    rows: UnsafeMutablePointer<SIMD8<UInt32>>, hiddenUntil: UnsafeMutablePointer<Int32>, blocksWide: Int, top: Int
  ) {
    self.rows = rows
    self.hiddenUntil = hiddenUntil
    self.blocksWide = blocksWide
    self.top = top
  }
}

/// A rectangle of whole blocks. The right and bottom are exclusive.
@usableFromInline package struct Blocks: BitwiseCopyable {
  @usableFromInline package var left, top, right, bottom: Int

  @inlinable package init(left: Int, top: Int, right: Int, bottom: Int) {
    self.left = left
    self.top = top
    self.right = right
    self.bottom = bottom
  }
}

/// The blocks of a sheet that one step may draw in.
@usableFromInline package struct Target: BitwiseCopyable {
  @usableFromInline package var sheet: Sheet
  @usableFromInline package var blocks: Blocks
  @usableFromInline package var order: Int32

  @inlinable package init(sheet: Sheet, blocks: Blocks, order: Int32) {
    self.sheet = sheet
    self.blocks = blocks
    self.order = order
  }
}
