import LaminaGeometry
import LaminaSupport
import Synchronization

/// A rectangle of 8-bit sRGB pixels with straight alpha. As a view, it is one point a pixel.
public struct Image: Sendable {
  /// One pixel, with straight alpha.
  public struct Pixel: Hashable, Sendable {
    /// A channel.
    public var red, green, blue, alpha: UInt8

    /// A pixel from its channels.
    public init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
      self.red = red
      self.green = green
      self.blue = blue
      self.alpha = alpha
    }

    package init(word: UInt32) {
      func byte(_ shift: UInt32) -> UInt8 { UInt8(truncatingIfNeeded: word >> shift) }
      self.init(red: byte(0), green: byte(8), blue: byte(16), alpha: byte(24))
    }

    package var word: UInt32 { UInt32(red) | UInt32(green) << 8 | UInt32(blue) << 16 | UInt32(alpha) << 24 }
  }

  package private(set) var buffer: PixelBuffer
  /// Whether a file of the image needs an alpha channel.
  package private(set) var hasAlpha: Bool
  private let attached = Attachment()

  /// The number of columns.
  public var width: Int { buffer.rows.width }
  /// The number of rows.
  public var height: Int { buffer.rows.height }

  /// The pixel in a column and row; transparent outside the image.
  public subscript(x: Int, y: Int) -> Pixel {
    Pixel(word: (0..<width).contains(x) && (0..<height).contains(y) ? buffer.rows[x, y] : 0)
  }

  /// The pixels row by row, as red, green, blue and alpha bytes.
  public var rgba: [UInt8] { withExtendedLifetime(buffer) { Array(bytes) } }

  /// An image of bytes laid out as in `rgba`.
  public init(width: Int, height: Int, rgba: [UInt8], limits: Limits = Limits()) throws {
    let buffer = try PixelBuffer(checkingWidth: width, height: height, limits: limits)
    guard rgba.count == width * height * 4 else {
      throw LaminaError("an image of \(width)×\(height) needs \(width * height * 4) bytes, not \(rgba.count)")
    }
    memcpy(buffer.rows.start, rgba, rgba.count)
    self.init(buffer)
  }

  /// An image whose every pixel is computed from its column and row.
  public init(width: Int, height: Int, limits: Limits = Limits(), pixel: (_ x: Int, _ y: Int) -> Pixel) throws {
    let buffer = try PixelBuffer(checkingWidth: width, height: height, limits: limits)
    for y in 0..<height {
      for x in 0..<width { buffer.rows[x, y] = pixel(x, y).word }
    }
    self.init(buffer)
  }

  package init(_ buffer: PixelBuffer, hasAlpha: Bool? = nil) {
    self.buffer = buffer
    self.hasAlpha = hasAlpha ?? !buffer.rows.isOpaque
  }

  package var size: Size { Size(width: Double(width), height: Double(height)) }

  /// What the rasterizer keeps with the image. It is made on first use, and shared by every copy.
  package func attachment<Value: Sendable>(_ make: () -> Value) -> Value {
    attached.value.withLock { held in
      let value = held as? Value ?? make()
      held = value
      return value
    }
  }

  private final class Attachment: Sendable { let value = Mutex<(any Sendable)?>(nil) }

  /// Gives up the pixels' memory to a new picture, if it fits and no copy of the image shares it.
  package mutating func reusableBuffer(width: Int, height: Int) -> PixelBuffer? {
    (width, height) == (self.width, self.height) && isKnownUniquelyReferenced(&buffer) ? buffer : nil
  }

  private var bytes: UnsafeRawBufferPointer {
    UnsafeRawBufferPointer(start: buffer.rows.start, count: width * height * 4)
  }
}

extension Image: Equatable {
  /// Whether two images have the same size and the same bytes.
  public static func == (a: Image, b: Image) -> Bool {
    withExtendedLifetime((a, b)) {
      (a.width, a.height) == (b.width, b.height)
        && (0..<a.height).allSatisfy { a.buffer.rows.hasSameRow($0, as: b.buffer.rows) }
    }
  }
}

extension PixelBuffer {
  /// Floats hold positions to 1/128 pixel up to here.
  package static let longestSide: Int = 65_535

  package convenience init(checkingWidth width: Int, height: Int, limits: Limits) throws {
    try Self.check(width: Double(width), height: Double(height), against: .pixels, of: limits)
    try self.init(width: width, height: height)
  }

  package static func check(width: Double, height: Double, against limit: Limit, of limits: Limits) throws {
    var name: String { "a picture of \(width.text)×\(height.text) pixels" }
    guard width >= 1, height >= 1 else { throw LaminaError("\(name) is empty") }
    try limits.check(width * height, against: limit, name)
    guard max(width, height) <= Double(longestSide) else {
      throw LaminaError("\(name): over the fixed limit of \(longestSide) pixels a side", kind: .limit)
    }
  }
}
