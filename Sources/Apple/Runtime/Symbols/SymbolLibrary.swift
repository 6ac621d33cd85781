internal import Lamina

/// Finds an icon for an SF Symbols name: among the user's assets, or made from Bootstrap Icons.
package final class SymbolLibrary: DeviceService {
  private var symbols: [FontWeight: [String: Symbol]] = [:]

  private static let folder = environmentVariable("LAMINA_ICONS") ?? "/usr/share/bootstrap-icons/svg"
  /// The thickness of Bootstrap's lines.
  private static let iconLine = Symbol.em / 16

  /// Some icons, such as those of a player, are drawn much smaller than the rest.
  private static let leastSize = 0.74 * Symbol.em

  /// The thickness of SF Symbols' lines at the regular weight, and what each unit of weight adds, in ems.
  private static let regularLine = 0.085
  private static let linePerWeight = 0.00014

  package init() {}

  package func symbol(named name: String, weight: FontWeight) -> Symbol {
    if let symbol = symbols[weight]?[name] { return symbol }
    let extraWeight = weight.rawValue - FontWeight.regular.rawValue
    let line = max(Symbol.em * (Self.regularLine + extraWeight * Self.linePerWeight), Self.iconLine)
    let words = name.split(separator: ".").map(String.init)
    let symbol =
      own(name, weight: weight) ?? derived(words, isFilled: false, line: line) ?? placeholder(for: name, line: line)
    symbols[weight, default: [:]][name] = symbol
    return symbol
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
    return outline(inFile: file.path).map { Symbol($0) }
  }

  /// A name is a base and then variants, so it is taken apart from its end.
  private func derived(_ words: [String], isFilled: Bool, line: Double) -> Symbol? {
    guard let last = words.last else { return nil }
    let name = words.joined(separator: ".")
    let rest = Array(words.dropLast())
    if let icon = SymbolNames.icons[name] { return self.icon(icon, isFilled: isFilled, line: line) }
    if let outline = Self.enclosures[name] { return Symbol(outline.enclosure(isFilled: isFilled, line: line)) }
    if name == "equal" { return glyphs("=") }
    if name.wholeMatch(of: /[a-z]|\d\d?/) != nil { return glyphs(name.uppercased()) }
    if let index = words.firstIndex(of: "badge"),
      let base = derived(Array(words[..<index]), isFilled: isFilled, line: line)
    {
      let sign = words[(index + 1)...].filter { $0 != "fill" }
      return derived(sign + ["circle"], isFilled: true, line: line).map(base.badged(with:))
    }
    switch last {
    case "fill": return derived(rest, isFilled: true, line: line)
    case "inverse": return derived(rest, isFilled: isFilled, line: line)
    case "slash": return derived(rest, isFilled: isFilled, line: line)?.slashed(line: line)
    default:
      return Self.enclosures[last].flatMap {
        derived(rest, isFilled: isFilled, line: line)?.enclosed(in: $0, isFilled: isFilled, line: line)
      }
    }
  }

  private static let enclosures: [String: CorePath] = {
    func box(_ width: Double, _ height: Double) -> Rect {
      Rect(x: (1 - width) / 2, y: (1 - height) / 2, width: width, height: height)
    }
    let outlines = [
      "circle": CorePath(ellipseIn: box(0.92, 0.92)),
      "square": CorePath(roundedRect: box(0.82, 0.82), cornerRadius: 0.13),
      "app": CorePath(roundedRect: box(0.82, 0.82), cornerRadius: 0.22),
      "rectangle": CorePath(roundedRect: box(1.08, 0.82), cornerRadius: 0.13),
      "rectangle.portrait": CorePath(roundedRect: box(0.78, 1), cornerRadius: 0.13),
      "capsule": CorePath(roundedRect: box(1.1, 0.72), cornerRadius: 1),
      "oval": CorePath(ellipseIn: box(1.1, 0.8)),
    ]
    return outlines.mapValues { $0.applying(Transform2D(scaleX: Symbol.em, y: Symbol.em)) }
  }()

  private func icon(_ icon: String, isFilled: Bool, line: Double) -> Symbol? {
    let filled = "\(Self.folder)/\(icon)-fill.svg"
    let file = isFilled && Files.kind(of: filled) != nil ? filled : "\(Self.folder)/\(icon).svg"
    guard Files.kind(of: file) != nil, let symbol = outline(inFile: file).map({ Symbol($0) }) else { return nil }
    let isSmall = max(symbol.bounds.width, symbol.bounds.height) < Self.leastSize
    // Thickening a solid icon would close its gaps.
    let path = isSmall ? symbol.fitted(to: Self.leastSize) : symbol.path
    return Symbol(path.thickened(lineWidth: file.hasSuffix("-fill.svg") ? 0 : line - Self.iconLine))
  }

  private func outline(inFile file: String) -> CorePath? {
    do {
      let svg = try SVG(contentsOfFile: file, options: Device.current.readOptions)
      let scale = Transform2D(scaleX: Symbol.em / svg.size.height, y: Symbol.em / svg.size.height)
      return svg.pieces.reduce(CorePath()) { whole, piece in
        let fill = piece.fill.map { _ in piece.path.applying(scale).normalized(eoFill: piece.rule == .evenOdd) }
        let stroke = piece.stroke.map { piece.path.strokedPath($0.style).applying(scale) }
        return whole.union(fill ?? CorePath()).union(stroke ?? CorePath())
      }
    } catch {
      Device.current.warn("\(error)")
      return nil
    }
  }

  private func glyphs(_ text: String) -> Symbol? {
    let font = CoreFont(source: .families(["Inter", "sans-serif"]), size: Symbol.em)
    guard let path = try? Text(text).font(font).path() else { return nil }
    return Symbol(path.normalized(eoFill: false))
  }

  private func placeholder(for name: String, line: Double) -> Symbol {
    guard !name.isEmpty else { return Symbol(CorePath()) }
    let advice =
      Files.isFolder(Self.folder)
      ? "put \(name).svg among the assets" : "install Bootstrap Icons (on Debian: apt-get install bootstrap-icons)"
    Device.current.warn("the symbol \(name.quoted) is drawn as a dashed box; \(advice)")
    let dashed = StrokeStyle(lineWidth: line, dash: [2 * line, line])
    return Symbol(Self.enclosures["square"]?.strokeOutline(dashed) ?? CorePath())
  }
}
