internal import Lamina

/// Where an image comes from. It is what SwiftUI's `Image` and `UIImage` both hold.
package enum ImageSource: Equatable, Sendable {
  case named(String)
  case symbol(String)
  case picture(ScaledImage)

  /// A symbol takes its size and its weight from the font.
  package func picture(isDark: Bool, font: FontRequest = FontRequest(.style(.body)), at textSize: TextSize = .large)
    -> ScaledImage
  {
    switch self {
    case .picture(let picture):
      return picture
    case .named(let name):
      return Device.current.assets.picture(named: name, isDark: isDark) ?? .empty
    case .symbol(let name):
      let symbol = Device.current[SymbolLibrary.self].symbol(named: name, weight: font.shownWeight)
      let size = symbol.paddedBounds.size(atEm: font.size(at: textSize))
      let outline = symbol.path.applying(Transform2D(from: symbol.paddedBounds, to: Rect(size: size)))
      let layer = Layer(content: .path(outline, fill: .color(.black)))
      return ScaledImage(layer, size: size, scale: Device.current.scale, isTemplate: true)
    }
  }
}
