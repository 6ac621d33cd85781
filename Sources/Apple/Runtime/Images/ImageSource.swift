internal import Lamina

/// Where an image comes from. It is what SwiftUI's `Image` and `UIImage` both hold.
package enum ImageSource: Equatable, Sendable {
  case named(AssetName)
  case symbol(String)
  case picture(ScaledImage)

  /// Nil unless it is one of the system's symbols, or of a symbol set.
  package var name: String? {
    switch self {
    case .named(let asset): asset.name
    case .symbol(let name): name
    case .picture: nil
    }
  }

  package var symbolName: String? {
    switch self {
    case .named(let asset): Device.current.assets.hasSymbol(named: asset) ? asset.name : nil
    case .symbol(let name): name
    case .picture: nil
    }
  }

  /// A symbol takes its size and its weight from the font.
  package func picture(
    isDark: Bool, isRightToLeft: Bool = false, font: FontRequest = FontRequest(.style(.body)),
    at textSize: TextSize = .large
  ) -> ScaledImage {
    switch symbolName.map(Self.symbol) ?? self {
    case .picture(let picture):
      return picture
    case .named(let name):
      return Device.current.assets.picture(named: name, isDark: isDark, isRightToLeft: isRightToLeft) ?? .empty
    case .symbol(let name):
      let symbol = Device.current[SymbolLibrary.self].symbol(
        named: name, weight: font.shownWeight, isRightToLeft: isRightToLeft)
      let size = symbol.paddedBounds.size(atEm: font.size(at: textSize))
      let outline = symbol.path.applying(Transform2D(from: symbol.paddedBounds, to: Rect(size: size)))
      let layer = Layer(content: .path(outline, fill: .color(.black)))
      return ScaledImage(layer, size: size, scale: Device.current.scale, isTemplate: true)
    }
  }
}
