internal import Lamina

/// Finds a symbol by its name: among the user's assets, or made from open icons.
package final class SymbolLibrary: DeviceService {
  private var symbols: [FontWeight: [String: Symbol]] = [:]
  private let icons = IconSets()

  /// The thickness of SF Symbols' lines by weight, in ems, as the stems of San Francisco are.
  private static let lines = RecordedCurve([100: 0.022, 300: 0.064, 400: 0.085, 700: 0.127, 900: 0.155])

  package init() {}

  package func symbol(named name: String, weight: FontWeight, isRightToLeft: Bool = false) -> Symbol {
    let line = Symbol.em * Self.lines[weight.rawValue]
    let symbol =
      symbols[weight]?[name] ?? own(name, weight: weight) ?? SymbolMaker(icons: icons, line: line).symbol(named: name)
      ?? placeholder(for: name, line: line)
    symbols[weight, default: [:]][name] = symbol
    return isRightToLeft && SymbolMaker.isMirroredRightToLeft(name) ? symbol.mirrored : symbol
  }

  /// A symbol set without the variant that is asked for gives its plain form.
  package func name(of variant: String, orElse plain: String) -> String {
    let assets = Device.current.assets
    return assets.symbolSet(named: plain) != nil && assets.symbolSet(named: variant) == nil ? plain : variant
  }

  private func own(_ name: String, weight: FontWeight) -> Symbol? {
    if let folder = Device.current.assets.symbolSet(named: name) {
      do { return try Symbol(symbolSet: folder, weight: weight, on: .current) } catch {
        Device.current.warn("\(error)")
      }
    }
    guard let file = Device.current.assets.index.files[name + ".svg"] else { return nil }
    return IconSets.outline(inFile: file.path).map { Symbol($0) }
  }

  private func placeholder(for name: String, line: Double) -> Symbol {
    guard !name.isEmpty else { return Symbol(CorePath()) }
    let missing = IconSets.missingPackages.joined(separator: " ")
    let advice =
      missing.isEmpty ? "put \(name).svg among the assets" : "install the icons (on Debian: apt-get install \(missing))"
    Device.current.warn("the symbol \(name.quoted) is drawn as a dashed box; \(advice)")
    let dashed = StrokeStyle(lineWidth: line, dash: [2 * line, line])
    return Symbol(SymbolMaker.enclosures["square"]?.strokeOutline(dashed) ?? CorePath())
  }
}
