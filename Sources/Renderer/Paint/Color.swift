import LaminaSupport

/// An sRGB colour with straight alpha. The named colours are those of CSS.
public struct Color: Hashable, Sendable, BitwiseCopyable {
  /// A channel, from 0 to 1.
  public var red, green, blue, opacity: Double

  /// A colour from channels between 0 and 1.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.opacity = opacity
  }

  /// A grey.
  public init(white: Double, opacity: Double = 1) { self.init(red: white, green: white, blue: white, opacity: opacity) }

  /// A colour written as `0xRRGGBB`.
  public init(hex: UInt32, opacity: Double = 1) {
    func channel(_ shift: UInt32) -> Double { Double(hex >> shift & 0xFF) / 255 }
    self.init(red: channel(16), green: channel(8), blue: channel(0), opacity: opacity)
  }

  /// A colour from hue, saturation and brightness between 0 and 1.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    func channel(_ offset: Double) -> Double {
      let sector = (offset + hue * 6).wrapped(period: 6)
      return brightness * (1 - saturation * min(sector, 4 - sector).clamped(0, 1))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
  }

  /// The colour with its opacity multiplied.
  public func opacity(_ factor: Double) -> Color {
    Color(red: red, green: green, blue: blue, opacity: opacity * factor)
  }

  /// No colour.
  public static let clear = Color(white: 0, opacity: 0)
  /// A colour of CSS.
  public static let black = Color(hex: 0), white = Color(hex: 0xFFFFFF), gray = Color(hex: 0x808080),
    red = Color(hex: 0xFF0000), green = Color(hex: 0x008000), blue = Color(hex: 0x0000FF),
    yellow = Color(hex: 0xFFFF00), orange = Color(hex: 0xFFA500), purple = Color(hex: 0x800080),
    pink = Color(hex: 0xFFC0CB), cyan = Color(hex: 0x00FFFF), teal = Color(hex: 0x008080),
    indigo = Color(hex: 0x4B0082), brown = Color(hex: 0xA52A2A)
}

extension Color {
  /// The channels, each brought into 0...1.
  package var channels: SIMD4<Double> {
    SIMD4(red.clamped(0, 1), green.clamped(0, 1), blue.clamped(0, 1), opacity.clamped(0, 1))
  }

  package var premultipliedChannels: SIMD4<Double> { Self.premultiplied(channels) }
  package var premultiplied: UInt32 { Self.pixel(straight: channels) }
  package var isOpaque: Bool { premultiplied >= 0xFF00_0000 }

  @inline(__always) static func pixel(straight channels: SIMD4<Double>) -> UInt32 {
    // Adding 2⁵² leaves the nearest whole number in the low bits. The small bias sends halves up.
    let bytes = unsafeBitCast(premultiplied(channels) * 255 + 1e-9 + 0x1p52, to: SIMD4<UInt64>.self)
    return UInt32(truncatingIfNeeded: bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24)
  }

  @inline(__always) private static func premultiplied(_ channels: SIMD4<Double>) -> SIMD4<Double> {
    channels * SIMD4(channels.w, channels.w, channels.w, 1)
  }
}
