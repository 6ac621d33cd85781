import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport
import Synchronization

/// Premultiplied pixels with a border, and their mipmaps once something has needed them.
final class Texture: Sendable {
  typealias Wrap = (u: WrapMode, v: WrapMode)

  let width, height: Int
  let wrap: Wrap
  let isOpaque: Bool
  /// The mipmaps before this one are not held.
  let firstLevel: Int
  /// The rows that are held: all, or some of a texture that is read with no mipmaps.
  private let rows: Range<Int>
  private let held: Mutex<[PixelBuffer]>

  /// The kernels go to the next mipmap when a pixel covers so many texels.
  private static let shrinkingPerLevel = 2.5

  /// `draw` writes the premultiplied pixels of `rows`, and says whether all are opaque.
  convenience init(width: Int, height: Int, rows: Range<Int>? = nil, wrap: Wrap, draw: (PixelRows) throws -> Bool)
    throws
  {
    let buffer = try PixelBuffer(width: width + 2, height: (rows?.count ?? height) + 2)
    self.init(
      buffer, level: 0, width: width, height: height, rows: rows, wrap: wrap, isOpaque: try draw(buffer.interior))
  }

  convenience init(straight source: PixelRows, isKnownOpaque: Bool = false, fromLevel level: Int = 0, wrap: Wrap) throws
  {
    var buffer: PixelBuffer
    var isOpaque = true
    // Opaque pixels are premultiplied as they are, so a mipmap needs no copy at full size.
    let skipsCopy = isKnownOpaque && level > 0
    if skipsCopy {
      buffer = try source.halved()
    } else {
      buffer = try PixelBuffer(width: source.width + 2, height: source.height + 2)
      for y in 0..<source.height {
        isOpaque =
          KernelChoice.current.premultiply(source.row(y), to: buffer.interior.row(y), count: source.width) && isOpaque
      }
    }
    for _ in (skipsCopy ? 1 : 0)..<level { buffer = try withExtendedLifetime(buffer) { try buffer.interior.halved() } }
    self.init(
      buffer, level: level, width: source.width, height: source.height, rows: nil, wrap: wrap, isOpaque: isOpaque)
  }

  private init(
    _ buffer: PixelBuffer, level: Int, width: Int, height: Int, rows: Range<Int>?, wrap: Wrap, isOpaque: Bool
  ) {
    buffer.fillBorder(wrap: wrap)
    self.width = width
    self.height = height
    self.rows = rows ?? 0..<height
    self.wrap = wrap
    self.isOpaque = isOpaque
    firstLevel = level
    held = Mutex([buffer])
  }

  /// Without a lookup, a picture may be shrunk by any amount.
  static func needsMipmaps(width: Int, height: Int, lookup: ProjectionTransform?) -> Bool {
    !(texelsPerPixel(width: width, height: height, lookup: lookup)?.most ?? .infinity < shrinkingPerLevel)
  }

  /// No finer mipmap than this one is read through a lookup.
  static func finestLevel(width: Int, height: Int, lookup: ProjectionTransform?) -> Int {
    // The kernels work in floats, so this leaves them some room.
    let roomForRounding = 0.98
    let texels = (texelsPerPixel(width: width, height: height, lookup: lookup)?.least ?? 0) * roomForRounding
    let coarsest = Int.bitWidth - (max(width, height) - 1).leadingZeroBitCount
    return (log2(texels / shrinkingPerLevel) + 1).integer(0, coarsest)
  }

  private static func texelsPerPixel(width: Int, height: Int, lookup: ProjectionTransform?) -> (
    most: Double, least: Double
  )? {
    lookup?.affine?.concatenating(Transform2D(scaleX: Double(width), y: Double(height))).stretch
  }

  /// From the first level on.
  func buffers(mipmapped: Bool) throws -> [PixelBuffer] {
    precondition(!mipmapped || rows.count == height, "a part of a texture has no mipmaps")
    return try held.withLock { held in
      while mipmapped, let source = held.last?.interior, source.width > 1 || source.height > 1 {
        let next = try source.halved()
        next.fillBorder(wrap: wrap)
        held.append(next)
      }
      return mipmapped ? held : [held[0]]
    }
  }

  /// The levels as the kernels read them. Of those that are not held, they use only the full size.
  func levels(mipmapped: Bool) throws -> [TextureLevel] {
    let buffers = try buffers(mipmapped: mipmapped)
    let full = TextureLevel(texels: buffers[0].rows.start - rows.lowerBound * (width + 2), width: width, height: height)
    let smaller = buffers.dropFirst(firstLevel == 0 ? 1 : 0).map {
      TextureLevel(texels: $0.rows.start, width: $0.interior.width, height: $0.interior.height)
    }
    return Array(repeating: full, count: max(firstLevel, 1)) + smaller
  }
}

extension PixelBuffer {
  var interior: PixelRows { rows.part(x: 1, y: 1, width: rows.width - 2, height: rows.height - 2) }

  fileprivate func fillBorder(wrap: Texture.Wrap) {
    let right = rows.width - 2
    let bottom = rows.height - 2
    for y in 1...bottom {
      rows[0, y] = rows[wrap.u == .repeat ? right : 1, y]
      rows[right + 1, y] = rows[wrap.u == .repeat ? 1 : right, y]
    }
    rows.row(0).update(from: rows.row(wrap.v == .repeat ? bottom : 1), count: rows.width)
    rows.row(bottom + 1).update(from: rows.row(wrap.v == .repeat ? 1 : bottom), count: rows.width)
  }
}
