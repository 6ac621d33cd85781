import LaminaGeometry
import LaminaSupport

/// The glyphs that stand for one or more characters and cannot be parted. Its measures are in ems.
struct Cluster: Sendable {
  var typeface: Typeface
  var glyphs: [(id: UInt32, offset: Point)] = []
  var advance: Double = 0
  var level: Int8
  var isSpace: Bool
  var mayStartLine: Bool
}

/// Shaped text with no forced line break in it, in the order of reading.
struct Paragraph: Sendable {
  private(set) var clusters: [Cluster] = []
  let level: Int8

  /// Characters that are shaped together.
  private struct Run {
    var range: Range<Int>
    var typeface: Typeface
    var level: Int8
    var script: UInt32?
  }

  init(_ text: Substring, fonts: inout FontStack, tracking: Double = 0) throws {
    let harfBuzz = try HarfBuzz.shared.get()
    // Tabs and other controls have no glyphs.
    let characters = text.compactMap {
      $0 == "\t" ? " " : $0.unicodeScalars.first?.properties.generalCategory == .control ? nil : $0
    }
    let scalars = characters.flatMap(\.unicodeScalars)
    let (levels, base) = try Bidi.levels(of: scalars.map(\.value))
    level = base

    var runs: [Run] = []
    var lineStarts: Set<Int> = []
    for (index, character) in characters.enumerated() {
      let start = runs.last?.range.upperBound ?? 0
      let run = Run(
        range: start..<start + character.unicodeScalars.count, typeface: fonts.typeface(for: character),
        level: levels[start],
        script: harfBuzz.script(of: scalars[start]))
      if index > 0, LineBreaks.allowed(between: characters[index - 1], and: character) { lineStarts.insert(start) }
      if let last = runs.last, last.typeface === run.typeface, last.level == run.level,
        (run.script ?? last.script) == (last.script ?? run.script)
      {
        runs[runs.count - 1].range = last.range.lowerBound..<run.range.upperBound
        runs[runs.count - 1].script = last.script ?? run.script
      } else {
        runs.append(run)
      }
    }

    let values = scalars.map(\.value)
    for run in runs {
      var shaped: [Cluster] = []
      var previous: Int?
      for glyph in run.typeface.shape(values, range: run.range, isRightToLeft: run.level & 1 == 1) {
        if glyph.cluster != previous {
          shaped.append(
            Cluster(
              typeface: run.typeface, level: run.level, isSpace: scalars[glyph.cluster].properties.isWhitespace,
              mayStartLine: lineStarts.contains(glyph.cluster)))
        }
        previous = glyph.cluster
        shaped[shaped.count - 1].glyphs.append((glyph.id, glyph.offset + Point(shaped[shaped.count - 1].advance, 0)))
        shaped[shaped.count - 1].advance += glyph.advance
      }
      for index in shaped.indices { shaped[index].advance += tracking }
      clusters += run.level & 1 == 1 ? shaped.reversed() : shaped
    }
  }

  /// Fills lines of a width in ems. A word that is longer than a line is cut, and `cutsWord` says so.
  func lines(width: Double) -> (lines: [ArraySlice<Cluster>], cutsWord: Bool) {
    var lines = [ArraySlice<Cluster>]()
    var cutsWord = false
    var start = 0
    var index = 0
    var lastBreak = 0
    var used = 0.0
    while index < clusters.count {
      if clusters[index].mayStartLine { lastBreak = index }
      used += clusters[index].advance
      if used > width + 1e-6, index > start, !clusters[index].isSpace {
        cutsWord = cutsWord || lastBreak <= start
        index = lastBreak > start ? lastBreak : index
        lines.append(clusters[start..<index])
        start = index
        used = 0
      } else {
        index += 1
      }
    }
    return (lines + [clusters[start...]], cutsWord)
  }
}

/// The common cases of Unicode's line-breaking algorithm.
private enum LineBreaks {
  private static let glue: Set<Character> = ["\u{A0}", "\u{2007}", "\u{202F}", "\u{2060}"]
  private static let closers = Set(",.;:!?)]}%…»”’、。，．：；？！）］｝〉》」』】〕・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ")
  private static let openers = Set("([{«“‘（［｛〈《「『【〔")

  static func allowed(between before: Character, and after: Character) -> Bool {
    if before.asciiValue?.isLetter == true, after.isASCII { return false }
    guard !after.isWhitespace, !glue.contains(before), !glue.contains(after) else { return false }
    if before.isWhitespace || before == "\u{200B}" { return true }
    guard !closers.contains(after), !openers.contains(before) else { return false }
    return standsAlone(before) || standsAlone(after) || ("-‐–—/".contains(before) && after.isLetter)
  }

  /// Ideographs, kana and emoji, which are written without spaces.
  private static func standsAlone(_ character: Character) -> Bool {
    switch character.unicodeScalars.first?.value ?? 0 {
    case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFF01...0xFF9F, 0x20000...0x3FFFF: true
    default: character.isEmoji
    }
  }
}
