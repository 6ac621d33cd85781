// HarfBuzz's constants, and its structures as C lays them out. `SystemLibraryTests` holds them against its headers.
extension HarfBuzz {
  enum Code {
    static let copyTheBytes: UInt32 = 0
    static let leftToRight: UInt32 = 4
    static let rightToLeft: UInt32 = 5
    static let topToBottom: UInt32 = 6
    static let commonScript = tag("Zyyy")
    static let inheritedScript = tag("Zinh")
    static let unknownScript = tag("Zzzz")
    static let weight = tag("wght")
    static let width = tag("wdth")
    static let italic = tag("ital")
    static let slant = tag("slnt")

    /// Cut or filled up to four letters.
    static func tag(_ letters: String) -> UInt32 {
      (letters + "    ").utf8.prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
    }
  }

  struct Feature {
    var tag, value: UInt32
    var start: UInt32 = 0
    var end = UInt32.max
  }

  struct GlyphInfo {
    var id, mask, cluster: UInt32
    var reserved: (UInt32, UInt32)
  }

  struct GlyphPosition {
    var xAdvance, yAdvance, xOffset, yOffset: Int32
    var reserved: UInt32
  }

  struct FontExtents {
    var ascender: Int32 = 0
    var descender: Int32 = 0
    var lineGap: Int32 = 0
    var reserved: (Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32, Int32) = (0, 0, 0, 0, 0, 0, 0, 0, 0)
  }

  struct GlyphExtents {
    var left: Int32 = 0
    var top: Int32 = 0
    var width: Int32 = 0
    var height: Int32 = 0
  }

  struct Axis {
    var index: UInt32 = 0
    var tag: UInt32 = 0
    var name: UInt32 = 0
    var flags: UInt32 = 0
    var least: Float = 0
    var usual: Float = 0
    var most: Float = 0
    var reserved: UInt32 = 0
  }
}
