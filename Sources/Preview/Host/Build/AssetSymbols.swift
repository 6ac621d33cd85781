import LaminaOutline
import LaminaRuntime
import SwiftUI

/// What Xcode declares for a catalogue, such as `Image(.logo)` and `Color.brand`. It leaves out the names that the
/// program does not use, or declares itself.
struct AssetSymbols {
  private struct Symbol {
    /// Those of the folders that provide a namespace.
    let namespaces: [String]
    let name: String
    /// The expression of its resource.
    let resource: String
  }

  private let images: [Symbol]
  private let colors: [Symbol]
  private let types: [SourceOutline.TypeDeclaration]

  // As in Xcode, an asset does not hide one of the system's.
  private static let colors: Set = [
    "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
    "white", "black", "clear", "primary", "secondary",
  ]
  private static let styles: Set = [
    "tertiary", "quaternary", "quinary", "background", "foreground", "tint", "link", "fill", "selection", "separator",
    "placeholder", "bar",
  ]
  private static let uiColors: Set = [
    "red", "orange", "yellow", "green", "cyan", "blue", "purple", "brown", "gray", "white", "black", "clear", "magenta",
    "darkGray", "lightGray", "darkText", "lightText", "label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel",
    "link", "separator", "opaqueSeparator", "placeholderText",
  ]

  init(of module: Module, sources: ArraySlice<SourceFile>) {
    let index = AssetIndex(folders: module.assetFolders)
    let usedNames = Set(sources.flatMap(\.outline.usedMembers))
    let imageNames = Array(index.imageSets.keys) + index.symbolSets.keys
    images = Self.symbols(for: imageNames, kind: "Image", module: module.name, among: usedNames)
    colors = Self.symbols(for: index.colorSets.keys, kind: "Color", module: module.name, among: usedNames)
    types = sources.flatMap(\.outline.types)
  }

  /// By each name, text that changes when what the name means does.
  var kinds: [String: String] {
    Dictionary((images + colors).map { ($0.name, $0.resource) }, uniquingKeysWith: +)
  }

  var source: String {
    let ownColors = colors.filter { !$0.namespaces.isEmpty || !Self.colors.contains($0.name) }
    let styles = ownColors.filter { $0.namespaces.isEmpty && !Self.styles.contains($0.name) }
    let uiColors = colors.filter {
      !$0.namespaces.isEmpty || !(Self.uiColors.contains($0.name) || $0.name.hasPrefix("system"))
    }
    return [
      declaring(images, in: "ImageResource") { $0 },
      declaring(images, in: "UIImage") { ".init(resource: \($0))" },
      declaring(colors, in: "ColorResource") { $0 },
      declaring(ownColors, in: "Color") { ".init(\($0))" },
      declaring(styles, in: "Color", extending: "ShapeStyle where Self == SwiftUI.Color") { ".init(\($0))" },
      declaring(uiColors, in: "UIColor") { ".init(resource: \($0))" },
    ].joined(separator: "\n")
  }

  private func declaring(
    _ symbols: [Symbol], in type: String, extending owner: String? = nil, value: (_ resource: String) -> String
  ) -> String {
    let fullType = type == "Color" ? "SwiftUI.Color" : type
    func members(_ symbols: [Symbol], depth: Int) -> [String] {
      let properties = symbols.filter { $0.namespaces.count == depth }.map {
        "static var `\($0.name)`: \(fullType) { \(value($0.resource)) }"
      }
      let groups = Dictionary(grouping: symbols.filter { $0.namespaces.count > depth }) { $0.namespaces[depth] }
      return properties
        + groups.sorted { $0.key < $1.key }.flatMap { ["enum `\($0)` {"] + members($1, depth: depth + 1) + ["}"] }
    }
    let free = symbols.filter { !$0.namespaces.isEmpty || !isDeclared($0.name, in: type) }
    guard !free.isEmpty else { return "" }
    return (["nonisolated extension \(owner ?? fullType) {"] + members(free, depth: 0) + ["}"]).joined(separator: "\n")
  }

  /// Of names that have the same symbol, the first is taken.
  private static func symbols(
    for names: some Sequence<String>, kind: String, module: String, among usedNames: Set<String>
  ) -> [Symbol] {
    var seen: Set<[String]> = []
    // Xcode drops both words from `avatarImageColor`.
    let symbols = [[kind], ["Color", "Image"]].flatMap { suffixes in
      names.sorted().map { name in
        let path = name.split(separator: "/").map(String.init)
        return Symbol(
          namespaces: path.dropLast().map(Self.typeName), name: Self.symbol(for: path.last ?? "", dropping: suffixes),
          resource: "\(kind)Resource(name: \(name.debugDescription), bundle: _Bundles.of(module: \"\(module)\"))")
      }
    }
    return symbols.filter { symbol in
      let words = symbol.namespaces + [symbol.name]
      return words.allSatisfy(usedNames.contains) && seen.insert(words).inserted
    }
  }

  private func isDeclared(_ symbol: String, in type: String) -> Bool {
    let owners = type == "Color" ? [type, "ShapeStyle"] : [type]
    return types.contains { owners.contains($0.name) && $0.staticProperties.contains(symbol) }
  }

  private static func joinedWords(of name: String) -> String {
    name.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }

  static func typeName(for folder: String) -> String {
    (folder.first?.isNumber == true ? "_" : "") + joinedWords(of: folder)
  }

  /// "Brand Blue-Color" becomes `brandBlue`.
  static func symbol(for name: String, dropping suffixes: [String]) -> String {
    // "EBA72B" keeps its capitals, and becomes `EBA_72_B`.
    if suffixes.count == 1, name.contains(where: \.isUppercase), !name.contains(where: \.isLowercase) {
      return (name.first?.isNumber == true ? "_" : "") + name.matches(of: /\p{L}+|\d+/).map(\.0).joined(separator: "_")
    }
    let stem = suffixes.reduce(joinedWords(of: name)) {
      $0.hasSuffix($1) && $0 != $1 ? String($0.dropLast($1.count)) : $0
    }
    let capitals = stem.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && stem.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return (stem.first?.isNumber == true ? "_" : "") + stem.prefix(lowered).lowercased() + stem.dropFirst(lowered)
  }
}
