import LaminaKernelInterface

/// 8×8 pixels of a sheet.
struct Block {
  /// The place in the sheet's list of blocks.
  let index: Int
  let rows: UnsafeMutablePointer<Pixels>
  /// The top left pixel in the picture.
  let x, y: Int

  @inline(__always) init(x: Int, strip: Int, of sheet: Sheet) {
    index = strip &* sheet.blocksWide &+ x
    rows = sheet.rows + index &* 8
    self.x = x &* 8
    y = sheet.top &+ strip &* 8
  }

  /// A block that is on no sheet.
  @inline(__always) init(x: Int, y: Int, rows: UnsafeMutablePointer<Pixels>) {
    index = 0
    self.rows = rows
    self.x = x
    self.y = y
  }

  @inline(__always) init(_ place: SIMD2<UInt16>, of sheet: Sheet) {
    self.init(x: Int(place.x), strip: Int(place.y), of: sheet)
  }
}

extension Target {
  @inline(__always) func forEachBlock(_ body: (Block) -> Void) {
    for strip in span(blocks.top, blocks.bottom) {
      for x in span(blocks.left, blocks.right) {
        let block = Block(x: x, strip: strip, of: sheet)
        if sheet.hiddenUntil[block.index] <= order { body(block) }
      }
    }
  }

  /// Replaces each row of each block, given its pixels and its index in any sheet.
  @inline(__always) func updateRows(_ change: (Pixels, Int) -> Pixels) {
    forEachBlock { block in
      for row in 0..<8 { block.rows[row] = change(block.rows[row], block.index &* 8 &+ row) }
    }
  }
}
