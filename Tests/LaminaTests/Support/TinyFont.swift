import Lamina

func words(_ numbers: Int...) -> [UInt8] { numbers.flatMap { bigEndian($0, count: 2) } }

/// A TrueType font of 1000 units an em, whose only letter is "I": a bar 100 wide and 800 high.
struct TinyFont {
  var family: String
  /// The style's name in English and in German.
  var style = ("Regular", "Standard")
  /// How far the top of the bar lies to the right. A font that leans says that it is italic.
  var lean = 0
  /// Adds axes of weight and slant, and an instance named Italic, in which the top lies this far to the right.
  var variableLean: Int?
  /// A `COLR` table, whose palette is red and blue.
  var colors: [UInt8]?

  private func zeros(_ count: Int) -> [UInt8] { Array(repeating: 0, count: count) }

  private var tables: [(key: String, value: [UInt8])] {
    let outline =
      words(1, 100, 0, 200 + lean, 800, 3, 0) + [1, 1, 1, 1] + words(100, lean, 100, -lean, 0, 800, 0, -800)
    let isItalic = lean == 0 ? 0 : 1
    var tables: [String: [UInt8]] = [
      "head": words(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, 1000) + zeros(16)
        + words(0, 0, 500, 800, 2 * isItalic, 8, 2, 0, 0),
      "hhea": words(1, 0, 800, -200, 0, 500) + zeros(22) + words(2),
      "maxp": words(1, 0, 2, 4, 1, 0, 0, 2) + zeros(16),
      "hmtx": words(500, 0, 500, 100),
      "loca": words(0, 0, outline.count / 2),
      "glyf": outline,
      "cmap": words(0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 0x49, 0, 0x49, 0, 1),
      "OS/2": words(0, 500, 400, 5) + zeros(54) + words(isItalic == 1 ? 1 : 64, 0x49, 0x49, 800, -200, 0, 800, 200),
      "post": words(3, 0) + zeros(28),
      "name": names,
    ]
    if let variableLean {
      let axes = "wght".utf8 + words(100, 0, 400, 0, 900, 0, 0, 256) + "slnt".utf8 + words(-12, 0, 0, 0, 0, 0, 0, 256)
      tables["fvar"] = words(1, 0, 16, 2, 2, 20, 1, 12) + axes + words(257, 0, 400, 0, -12, 0)
      // At the far end of the slant axis, the two top corners move; four more points carry the advances.
      let moves: [UInt8] = [0, 0x47] + words(0, variableLean, variableLean, 0, 0, 0, 0, 0) + [0x87, 0]
      let variation = words(1, 12, moves.count, 0xA000, 0, -0x4000) + moves
      tables["gvar"] = words(1, 0, 2, 0, 0, 26, 2, 0, 0, 26, 0, 0, variation.count / 2) + variation
    }
    if let colors {
      tables["COLR"] = colors
      tables["CPAL"] = words(0, 2, 1, 2, 0, 14, 0) + [0, 0, 255, 255, 255, 0, 0, 255]
    }
    return tables.sorted { $0.key < $1.key }
  }

  /// With its tables stored as they are.
  var woff: [UInt8] {
    var directory: [UInt8] = []
    var data: [UInt8] = []
    let start = 44 + 20 * tables.count
    for (tag, table) in tables {
      directory += tag.utf8 + words(0, start + data.count, 0, table.count, 0, table.count, 0, 0)
      data += table + zeros(-table.count & 3)
    }
    return "wOFF".utf8 + words(1, 0, 0, start + data.count, tables.count, 0, 0, bytes.count) + zeros(24) + directory
      + data
  }

  var bytes: [UInt8] {
    var directory = words(1, 0, tables.count, 0, 0, 0)
    var data: [UInt8] = []
    for (tag, table) in tables {
      directory += tag.utf8 + zeros(4) + bigEndian(12 + 16 * tables.count + data.count) + bigEndian(table.count)
      data += table + zeros(-table.count & 3)
    }
    return directory + data
  }

  private var names: [UInt8] {
    let (english, german) = (0x409, 0x407)
    let entries = [
      (german, 2, style.1), (english, 1, family), (english, 2, style.0), (english, 256, "Axis"),
      (english, 257, "Italic"),
    ]
    var records = words(0, entries.count, 6 + 12 * entries.count)
    var text: [UInt8] = []
    for (language, id, name) in entries {
      records += words(3, 1, language, id, 2 * name.utf16.count, text.count)
      text += name.utf16.flatMap { words(Int($0)) }
    }
    return records + text
  }
}
