import LaminaKernelInterface

extension KernelSet {
  package func shade(_ shader: Shader, x: Int, y: Int, to pixels: UnsafeMutablePointer<UInt32>) {
    let block = Block(x: x, y: y, rows: UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: Pixels.self))
    var opacity: UInt32 = 255
    switch shader {
    case .texture(let texture):
      TexturePainter(texture.pointee).shade(block, to: block.rows)
      opacity = texture.pointee.opacity
    case .sky(let faces):
      shadeSky(faces, in: block, to: block.rows)
      opacity = faces[0].opacity
    case .blur(let blur): blur.pointee.shade(block)
    case .color, .fineColor, .gradient, .ramp, .sheet: opacity = 0
    }
    guard opacity < 255 else { return }
    for row in 0..<8 { block.rows[row] = Channels(block.rows[row]).scaled(by: Shorts(opacity: opacity)).pixels }
  }

  package func paint(wholePixels: UInt64, of program: BlockProgram, in batch: ShardBatch) -> Int {
    for index in 0..<32 { batch.sums[index] = .zero }
    batch.shards.layOutPixels()
    var painter = ShardPainter(program, batch: batch, arePixels: true)
    return painter.paint(wholePixels)
  }

  package func paint(shardCount: Int, of program: BlockProgram, in batch: ShardBatch) -> Int {
    var painter = ShardPainter(program, batch: batch, arePixels: false)
    return painter.paint(UInt64.max &>> UInt64(truncatingIfNeeded: ShardBatch.capacity &- shardCount))
  }

  package func finish(_ batch: ShardBatch, to rows: UnsafeMutablePointer<SIMD8<UInt32>>) {
    for row in 0..<8 { rows[row] = batch.colorSums[row].mapAll { $0 + ShardBatch.roundingBias }.pixels }
  }
}

extension ShardBatch {
  @inline(__always) var colorSums: UnsafeMutablePointer<Colors> {
    UnsafeMutableRawPointer(sums).assumingMemoryBound(to: Colors.self)
  }
}
