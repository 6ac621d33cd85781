import Foundation
import SwiftUI

extension Project {
  /// The source of what Xcode declares for a catalogue, such as `Image(.logo)` and `Color.brand`. It leaves out the names
  /// that the program does not use, or declares itself.
  var assetSymbols: String {
    let index = AssetIndex(folders: assetFolders)
    let text = sources.map(\.text).joined(separator: "\n")
    func declare(
      _ names: some Sequence<String>, kind: String,
      _ line: (_ symbol: String, _ resource: String, _ isFree: Bool) -> String
    ) -> [String] {
      let symbols = Dictionary(names.sorted().map { (Self.symbol(for: $0, dropping: kind), $0) }) { first, _ in first }
      return symbols.sorted { $0.key < $1.key }.filter { !$0.key.isEmpty && text.contains("." + $0.key) }.map {
        symbol, name in
        let isFree =
          !["let ", "var "].contains { text.contains("static " + $0 + symbol) } && !Self.systemNames.contains(symbol)
        return line("`\(symbol)`", "\(kind)Resource(name: \(name.debugDescription), bundle: .main)", isFree)
      }
    }
    let images = declare(index.imageSets.keys, kind: "Image") { symbol, resource, isFree in
      "extension ImageResource { static let \(symbol) = \(resource) }\n"
        + (isFree ? "extension UIImage { static var \(symbol): UIImage { .init(resource: .\(symbol)) } }" : "")
    }
    let colors = declare(index.colorSets.keys, kind: "Color") { symbol, resource, isFree in
      "extension ColorResource { static let \(symbol) = \(resource) }\n"
        + (isFree
          ? "extension ShapeStyle where Self == SwiftUI.Color { static var \(symbol): Self { Self(\(resource)) } }"
          : "")
    }
    return (images + colors).joined(separator: "\n")
  }

  private static let systemNames = Set(
    "red orange yellow green mint teal cyan blue indigo purple pink brown gray white black clear primary secondary tertiary background foreground tint"
      .split(separator: " ").map(String.init))

  /// "Brand Blue-Color" becomes `brandBlue`.
  private static func symbol(for name: String, dropping suffix: String) -> String {
    let joined = name.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let stem = joined.hasSuffix(suffix) && joined != suffix ? String(joined.dropLast(suffix.count)) : joined
    let capitals = stem.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && stem.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return (stem.first?.isNumber == true ? "_" : "") + stem.prefix(lowered).lowercased() + stem.dropFirst(lowered)
  }
}
