import Lamina

/// The options of `lamina preview`. The command checks them at once, and the program that it starts obeys them.
package struct PreviewOptions {
  package let drawing: Drawing
  package let inputs, assets: [String]
  package let name: String?
  package let screen: Size?
  package let duration: Double
  package let lists, fits, isDark, watches: Bool

  /// In an output's name, it stands for each preview's.
  package static let namePlaceholder = "{{name}}"

  package static let all =
    [
      Option("--name", "NAME", "Which preview is drawn (the first); \(namePlaceholder) in OUT draws them all."),
      Option("--list", nil, "Names the previews."),
      Option("--size", "WxH", "The screen in points (393x852)."),
      Option("--fit", nil, "Makes the picture the view's own size."),
      Option("--dark", nil, "Uses the dark colour scheme."),
      Option("--duration", "SECONDS", "The length of an animation (3)."),
      Option(
        "--assets", "PATH", "An .xcassets or a plain folder of images (those beside the first file); may be repeated."),
      Option("--watch", nil, "Draws again on each save."),
    ] + Drawing.options

  package init(_ arguments: Arguments) throws {
    drawing = try Drawing(arguments)
    inputs = arguments.operands
    assets = arguments.texts("--assets")
    name = arguments.text("--name")
    screen = try arguments.parsed("--size") { text in
      let sides = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map { Double($0) ?? 0 }
      guard sides.count == 2, sides.allSatisfy({ $0 > 0 && $0.isFinite }) else {
        throw LaminaError("expected a width and a height, such as 393x852, found \(text.quoted)")
      }
      return Size(width: sides[0], height: sides[1])
    }
    duration = try arguments.number("--duration", .positive) ?? 3
    lists = arguments.has("--list")
    fits = arguments.has("--fit")
    isDark = arguments.has("--dark")
    watches = arguments.has("--watch")
    for path in inputs where Files.kind(of: path) == nil { throw LaminaError.system("cannot read \(path)") }
    for path in assets where !Files.isFolder(path) { throw LaminaError("--assets: \(path) is not a folder") }
    guard !lists else { return }
    let output = try drawing.checkedOutput()
    guard !watches || !OutputTarget.isStandardOutput(output) else {
      throw LaminaError("--watch needs a file as -o OUT")
    }
    _ = try Destination(output)
  }
}
