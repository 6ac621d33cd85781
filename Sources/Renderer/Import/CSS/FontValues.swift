import LaminaSupport

/// The names in a CSS `font-family` list.
func fontFamilies(_ list: String) -> [String] { list.split(separator: ",").map { String($0).unquoted } }

/// Nil if it cannot be a BCP 47 tag. A locale's underscore does as a hyphen.
func languageTag(_ text: String) -> String? {
  let parts = text.utf8.split(omittingEmptySubsequences: false) { $0 == UInt8(ascii: "-") || $0 == UInt8(ascii: "_") }
  let isWellFormed = parts.allSatisfy { (1...8).contains($0.count) && $0.allSatisfy { $0.isLetter || $0.isDigit } }
  guard isWellFormed, parts.count <= 8, parts[0].count <= 3 else { return nil }
  return parts.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "-")
}

/// `bolder` and `lighter` are told from `inherited`.
func fontWeight(_ text: String, inherited: Double = 400) -> Double? {
  switch text {
  case "normal": 400
  case "bold": 700
  case "bolder": inherited < 350 ? 400 : inherited < 550 ? 700 : 900
  case "lighter": inherited < 550 ? 100 : inherited < 750 ? 400 : 700
  default: Double(text).flatMap { (1...1000).contains($0) ? $0 : nil }
  }
}

/// As a percentage.
func fontStretch(_ text: String) -> Double? {
  let names: [String: Double] = [
    "ultra-condensed": 50, "extra-condensed": 62.5, "condensed": 75, "narrower": 75, "semi-condensed": 87.5,
    "normal": 100, "semi-expanded": 112.5, "expanded": 125, "wider": 125, "extra-expanded": 150, "ultra-expanded": 200,
  ]
  return names[text] ?? dimension(text).flatMap { $1 == "%" && $0 > 0 ? min($0, 1000) : nil }
}

func isItalic(fontStyle text: String) -> Bool? {
  text == "normal" ? false : text == "italic" || text.hasPrefix("oblique") ? true : nil
}

/// Reads `"wdth" 80, "tnum"`.
func taggedValues(_ text: String) -> [String: Double]? {
  var values: [String: Double] = [:]
  for setting in text.commaSeparated where text != "normal" {
    let words = setting.spaceSeparated
    guard let tag = words.first?.unquoted, tag.utf8.count == 4,
      let value = words.count == 1 ? 1 : ["on": 1, "off": 0][words[1]] ?? dimension(words[1])?.number
    else { return nil }
    values[tag] = value
  }
  return values
}
