/// A property that can change a still picture and is not drawn. Those that cannot, such as `cursor`, `transition` and
/// the notes of editors, are not listed.
struct UndrawnProperty {
  /// The elements on which it has an effect.
  enum Scope {
    case any
    /// Those that hold text.
    case text
    /// CSS's boxes: the root, and HTML.
    case box
    case html
    /// A text with no lines laid out in it already, as Inkscape does for other readers.
    case unwrappedText
  }

  let name: String
  let scope: Scope

  /// Nil if the property is not such a one, or changes nothing with this value.
  init?(name written: String, value: @autoclosure () -> String) {
    name = written.hasPrefix("-webkit-") ? String(written.dropFirst("-webkit-".count)) : written
    guard let (scope, usual) = Self.all[name] else { return nil }
    let words = value().lowercased().spaceSeparated
    guard !words.allSatisfy({ $0 == usual || Self.neutral.contains($0) || dimension($0)?.number == 0 }),
      !(name.hasPrefix("border") || name.hasPrefix("outline"))
        || !words.contains(where: { $0 == "none" || $0 == "transparent" })
    else { return nil }
    self.scope = scope
  }

  private static let neutral: Set = ["none", "normal", "auto", "initial", "inherit", "unset", "revert"]

  /// A name may have, after a colon, its value that changes nothing.
  private static let names: KeyValuePairs<Scope, String> = [
    .any: """
    all animation animation-name clip color-interpolation:srgb content-visibility:visible mask-border \
    mask-clip:border-box mask-composite:add mask-image mask-mode:match-source mask-origin:border-box mask-position \
    mask-size offset offset-path outline outline-style perspective backface-visibility:visible zoom:1 box-reflect
    """,
    .text: """
    font-palette font-size-adjust font-optical-sizing font-synthesis-weight font-synthesis-style \
    font-variant-alternates font-variant-east-asian font-variant-emoji font-variant-position font-width:100% \
    font-language-override glyph-orientation-horizontal glyph-orientation-vertical text-combine-upright \
    text-decoration-thickness text-emphasis text-emphasis-style text-security text-shadow text-underline-offset \
    text-underline-position white-space-collapse:collapse
    """,
    .unwrappedText: "inline-size shape-inside",
    .box: """
    background-blend-mode background-clip:border-box border-style border-image border-top border-right border-bottom \
    border-left border-top-left-radius border-top-right-radius border-bottom-left-radius border-bottom-right-radius
    """,
    .html: """
    align-content align-self aspect-ratio bottom column-count column-gap columns flex flex-basis flex-flow:row flex-grow \
    flex-wrap:nowrap float gap hyphens:manual inset left line-clamp margin-block margin-inline min-height min-width \
    overflow-x:visible overflow-y:visible padding-block padding-inline right row-gap text-align-last text-fill-color \
    text-indent text-overflow:clip text-stroke text-stroke-width text-wrap:wrap top
    """,
  ]

  private static let all: [String: (scope: Scope, usual: String?)] = Dictionary(
    uniqueKeysWithValues: names.flatMap { scope, list in
      list.split(separator: " ").map { entry in
        let parts = entry.split(separator: ":").map(String.init)
        return (parts[0], (scope, parts.dropFirst().first))
      }
    })
}
