import LaminaKernelInterface
import LaminaSupport
import Synchronization

/// Premultiplied pixels with a border, and their mipmaps once something has needed them.
final class Texture: Sendable {
  let wrap: (u: WrapMode, v: WrapMode)
  let isOpaque: Bool
  private let levels: Mutex<[PixelBuffer]>

  /// `draw` writes the premultiplied pixels, and says whether all are opaque.
  init(width: Int, height: Int, wrap: (u: WrapMode, v: WrapMode), draw: (PixelRows) throws -> Bool) throws {
    let buffer = try PixelBuffer(width: width + 2, height: height + 2)
    self.wrap = wrap
    isOpaque = try draw(buffer.interior)
    buffer.fillBorder(wrap: wrap)
    levels = Mutex([buffer])
  }

  convenience init(straight source: PixelRows, wrap: (u: WrapMode, v: WrapMode)) throws {
    try self.init(width: source.width, height: source.height, wrap: wrap) { rows in
      (0..<rows.height).reduce(true) {
        KernelChoice.current.premultiply(source.row($1), to: rows.row($1), count: rows.width) && $0
      }
    }
  }

  func buffers(mipmapped: Bool) throws -> [PixelBuffer] {
    try levels.withLock { levels in
      while mipmapped, let source = levels.last?.interior, source.width > 1 || source.height > 1 {
        let next = try PixelBuffer(width: (source.width + 1) / 2 + 2, height: (source.height + 1) / 2 + 2)
        if source.width.isMultiple(of: 2), source.height.isMultiple(of: 2) {
          KernelChoice.current.halve(source, to: next.interior)
        } else {
          source.shrinkByArea(to: next.interior)
        }
        next.fillBorder(wrap: wrap)
        levels.append(next)
      }
      return mipmapped ? levels : [levels[0]]
    }
  }
}

/// The textures that were made of one image.
final class TextureCache: Sendable {
  struct Key: Equatable {
    var x, y, width, height: Int
    var wrap: WrapMode
  }

  private let entries = Mutex<[(key: Key, texture: Texture)]>([])

  func texture(_ key: Key, of buffer: PixelBuffer) throws -> Texture {
    try entries.withLock { entries in
      if let entry = entries.first(where: { $0.key == key }) { return entry.texture }
      let part = buffer.rows.part(x: key.x, y: key.y, width: key.width, height: key.height)
      let texture = try Texture(straight: part, wrap: (key.wrap, key.wrap))
      // An animated source rectangle would otherwise keep every frame's texture.
      entries = entries.suffix(7) + [(key, texture)]
      return texture
    }
  }
}

extension PixelBuffer {
  var interior: PixelRows { rows.part(x: 1, y: 1, width: rows.width - 2, height: rows.height - 2) }

  fileprivate func fillBorder(wrap: (u: WrapMode, v: WrapMode)) {
    let (right, bottom) = (rows.width - 2, rows.height - 2)
    for y in 1...bottom {
      rows[0, y] = rows[wrap.u == .repeat ? right : 1, y]
      rows[right + 1, y] = rows[wrap.u == .repeat ? 1 : right, y]
    }
    rows.row(0).update(from: rows.row(wrap.v == .repeat ? bottom : 1), count: rows.width)
    rows.row(bottom + 1).update(from: rows.row(wrap.v == .repeat ? 1 : bottom), count: rows.width)
  }
}

extension PixelRows {
  /// Halves an odd size. Each result pixel averages exactly the area that it covers, so that the picture does not
  /// shift.
  fileprivate func shrinkByArea(to result: PixelRows) {
    /// The first of three source pixels, and their weights in 1/256.
    func taps(from size: Int, to half: Int) -> [(first: Int, weights: SIMD4<UInt64>)] {
      (0..<half).map { index in
        let first = index * size / half
        func share(upTo pixel: Int) -> UInt64 { UInt64(min((pixel * half - index * size) * 256 / size, 256)) }
        let (one, two) = (share(upTo: first + 1), share(upTo: first + 2))
        return (first, SIMD4(one, two - one, 256 - two, 0))
      }
    }
    /// Works on four channels of 16 bits in one word.
    @inline(__always) func weigh(_ weights: SIMD4<UInt64>, _ value: (Int) -> UInt64) -> UInt64 {
      let sum: UInt64 = value(0) &* weights.x &+ value(1) &* weights.y &+ value(2) &* weights.z
      return (sum &+ 0x0080_0080_0080_0080) >> 8 & 0x00FF_00FF_00FF_00FF
    }
    let columns = taps(from: width, to: result.width)
    let line = Buffer<UInt64>(repeating: 0, count: width + 2)
    for (y, tap) in taps(from: height, to: result.height).enumerated() {
      for x in 0..<width {
        line[x] = weigh(tap.weights) {
          let pixel = UInt64(self[x, min(tap.first &+ $0, height &- 1)])
          return (pixel | pixel << 24) & 0x00FF_00FF_00FF_00FF
        }
      }
      for (x, column) in columns.enumerated() {
        let mean = weigh(column.weights) { line[column.first &+ $0] }
        result[x, y] = UInt32(truncatingIfNeeded: mean | mean >> 24)
      }
    }
  }
}
