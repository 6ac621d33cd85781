import LaminaPaint
import LaminaSupport

/// Scenes of format 1 may part a colour's numbers by any mix of commas, slashes and spaces, and give those of `rgb()`
/// and `hsl()` any unit. This spells such colours as CSS does.
enum ColorMigration {
  static func color(_ text: String) -> Color? { Color.parse(css: text) ?? Color.parse(css: respelled(text)) }

  /// All but the colours in the text stays as it is.
  static func respelled(_ text: String) -> String {
    text.replacingCalls(of: colorFunctions) { "\($0)(\(arguments($1, of: $0)))" }
  }

  private static func arguments(_ text: String, of function: String) -> String {
    var words = text.split { $0.isWhitespace || $0 == "," || $0 == "/" }.map(String.init)
    if function.hasPrefix("rgb") || function.hasPrefix("hsl") {
      words = words.enumerated().map { index, word in
        let isHue = index == 0 && function.hasPrefix("hsl")
        guard let (number, unit) = dimension(word), isHue ? radiansPerUnit[unit] == nil : unit != "%" else {
          return word
        }
        return number.text
      }
    }
    let opacityIndex = function == "color" ? 4 : 3
    if words.count > opacityIndex { words.insert("/", at: opacityIndex) }
    return words.joined(separator: " ")
  }
}
