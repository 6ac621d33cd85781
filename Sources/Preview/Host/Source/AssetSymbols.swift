import LaminaOutline
import LaminaRuntime
import SwiftUI

/// What Xcode declares for a catalogue, such as `Image(.logo)` and `Color.brand`. It leaves out the names that the
/// program does not use, or declares itself.
struct AssetSymbols {
  private let index: AssetIndex
  private let usedNames: Set<String>
  private let types: [SourceOutline.TypeDeclaration]

  private static let systemNames: Set = [
    "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
    "white", "black", "clear", "primary", "secondary", "tertiary", "background", "foreground", "tint",
  ]

  init(of target: Target) {
    index = AssetIndex(folders: target.assetFolders)
    usedNames = Set(target.sources.flatMap(\.outline.usedMembers))
    types = target.sources.flatMap(\.outline.types)
  }

  var source: String {
    let images = used(index.imageSets.keys, kind: "Image").flatMap(imageDeclarations)
    let colors = used(index.colorSets.keys, kind: "Color").flatMap(colorDeclarations)
    return (images + colors).joined(separator: "\n")
  }

  private func imageDeclarations(symbol: String, name: String) -> [String] {
    let resource = "ImageResource(name: \(name.debugDescription), bundle: .main)"
    var lines: [String] = []
    if !isDeclared(symbol, in: ["ImageResource"]) {
      lines.append("extension ImageResource { static let `\(symbol)` = \(resource) }")
    }
    if !isDeclared(symbol, in: ["UIImage"]), !Self.systemNames.contains(symbol) {
      lines.append("extension UIImage { static var `\(symbol)`: UIImage { .init(resource: \(resource)) } }")
    }
    return lines
  }

  private func colorDeclarations(symbol: String, name: String) -> [String] {
    let resource = "ColorResource(name: \(name.debugDescription), bundle: .main)"
    var lines: [String] = []
    if !isDeclared(symbol, in: ["ColorResource"]) {
      lines.append("extension ColorResource { static let `\(symbol)` = \(resource) }")
    }
    if !isDeclared(symbol, in: ["Color", "ShapeStyle"]), !Self.systemNames.contains(symbol) {
      let property = "static var `\(symbol)`: Self { Self(\(resource)) }"
      lines.append("extension ShapeStyle where Self == SwiftUI.Color { \(property) }")
    }
    return lines
  }

  /// Of names that have the same symbol, the first is taken.
  private func used(_ names: some Sequence<String>, kind: String) -> [(symbol: String, name: String)] {
    var seen: Set<String> = []
    return names.sorted()
      .map { (symbol: Self.symbol(for: $0, dropping: kind), name: $0) }
      .filter { !$0.symbol.isEmpty && usedNames.contains($0.symbol) && seen.insert($0.symbol).inserted }
  }

  private func isDeclared(_ symbol: String, in owners: [String]) -> Bool {
    types.contains { owners.contains($0.name) && $0.staticProperties.contains(symbol) }
  }

  /// "Brand Blue-Color" becomes `brandBlue`.
  private static func symbol(for name: String, dropping suffix: String) -> String {
    let joined = name.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let stem = joined.hasSuffix(suffix) && joined != suffix ? String(joined.dropLast(suffix.count)) : joined
    let capitals = stem.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && stem.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return (stem.first?.isNumber == true ? "_" : "") + stem.prefix(lowered).lowercased() + stem.dropFirst(lowered)
  }
}
