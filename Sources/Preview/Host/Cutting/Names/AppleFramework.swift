/// The names that one of Apple's frameworks has. They tell what Lamina lacks from what is a mistake.
///
/// They are from the interfaces of iOS 17.4, with later ones that apps use. Names that Lamina has may be left out, but
/// for modifiers and environment values.
struct AppleFramework {
  let name: String
  let prefixes: [String]
  let names, modifiers, environmentValues, members: Set<String>

  init(
    _ name: String, prefixes: String = "", names: String = "", modifiers: String = "", environmentValues: String = "",
    members: String = ""
  ) {
    func words(_ text: String) -> [String] { text.split(whereSeparator: \.isWhitespace).map(String.init) }
    self.name = name
    self.prefixes = words(prefixes)
    self.names = Set(words(names))
    self.modifiers = Set(words(modifiers))
    self.environmentValues = Set(words(environmentValues))
    self.members = Set(words(members))
  }

  /// Those whose names an app may use with no more than SwiftUI's import.
  static let implied = [swiftUI, uiKit] + underlying

  /// Labels that Apple's forms of a view or a modifier have, and none of Lamina's.
  static let formsOfSwiftUI: Set = [
    "Button(intent:)", "ControlGroup(systemImage:)", "ForEach(sections:)", "Group(sections:)",
    "Menu(image:)", "NavigationSplitView(preferredCompactColumn:)", "Picker(image:)",
    "Picker(sources:)", "Picker(systemImage:)", "ProgressView(timerInterval:)", "ShareLink(items:)", "Stepper(format:)",
    "Toggle(image:)", "Toggle(intent:)", "Toggle(sources:)", "ToolbarItem(showsByDefault:)",
    "contextMenu(forSelectionType:)", "scrollTransition(topLeading:)",
    "TextEditor(selection:)", "TextField(selection:)", "searchable(tokens:)", "toolbar(id:)", "toolbar(removing:)",
  ]

  /// The same for the initializers of other frameworks, each with its framework.
  static let otherForms = [
    "sockaddr_in(sin_len:)": "Foundation", "NSAttributedString(data:)": "UIKit",
    "CGContext(mediaBox:)": "CoreGraphics",
  ]

  static func named(_ name: String) -> AppleFramework? {
    let aliases = ["OSLog": "os", "Photos": "PhotosUI", "AVFAudio": "AVFoundation", "Darwin": "Foundation"]
    return (imported + implied).first { $0.name == aliases[name, default: name] }
  }

  /// Whether a name starts as this framework's do: `AVPlayer`, but not `AVATAR`.
  func hasPrefix(of name: String) -> Bool {
    prefixes.contains { prefix in
      let rest = name.dropFirst(prefix.count)
      return name.hasPrefix(prefix) && rest.first?.isUppercase == true && rest.contains(where: \.isLowercase)
    }
  }
}
