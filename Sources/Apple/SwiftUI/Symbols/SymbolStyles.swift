internal import Lamina

public enum SymbolRenderingMode: Sendable { case monochrome, multicolor, hierarchical, palette }

public struct SymbolVariants: Hashable, Sendable {
  private var enclosure: String?
  private var isFilled = false, isSlashed = false

  public static let none = Self(), circle = none.circle, square = none.square, rectangle = none.rectangle,
    fill = none.fill, slash = none.slash

  public var circle: Self { adding(Self(enclosure: "circle")) }
  public var square: Self { adding(Self(enclosure: "square")) }
  public var rectangle: Self { adding(Self(enclosure: "rectangle")) }
  public var fill: Self { adding(Self(isFilled: true)) }
  public var slash: Self { adding(Self(isSlashed: true)) }

  public func contains(_ other: Self) -> Bool { adding(other) == self }

  fileprivate func adding(_ other: Self) -> Self {
    Self(
      enclosure: other.enclosure ?? enclosure, isFilled: isFilled || other.isFilled,
      isSlashed: isSlashed || other.isSlashed)
  }

  func applied(to name: String) -> String {
    let words = name.split(separator: ".").map(String.init)
    return
      (words
      + [isSlashed ? "slash" : nil, enclosure, isFilled ? "fill" : nil].compactMap { $0 }.filter { !words.contains($0) })
      .joined(separator: ".")
  }
}

nonisolated extension View {
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }
  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    inEnvironment { $0.symbolVariants = variant == .none ? .none : $0.symbolVariants.adding(variant) }
  }
}

nonisolated extension Image {
  /// The room around a symbol that is not resizable, in ems.
  private static let bearing = 0.085

  func symbolElement(named name: String, in context: Context) -> Element {
    let environment = context.environment
    let font = environment.textLook.font(in: environment)
    let symbol = context.device[SymbolLibrary.self].symbol(
      named: environment.symbolVariants.applied(to: name), weight: font.shownWeight)
    let fontSize = environment.symbolSize ?? font.size(in: environment)
    let em = fontSize * (environment.imageScale == .small ? 0.8 : environment.imageScale == .large ? 1.3 : 1)
    let bounds =
      resizing == nil
      ? symbol.bounds.insetBy(dx: -Self.bearing * Symbol.em, dy: -Self.bearing * Symbol.em) : symbol.bounds
    let own = Size(width: bounds.width * em / Symbol.em, height: bounds.height * em / Symbol.em)
    let leaf = Leaf(in: context) {
      resizing == nil ? own : $0.taken(ideal: own)
    } draw: { frame in
      // Snapping must not change its size.
      let place =
        resizing == nil
        ? Rect(origin: Point(frame.width - own.width, frame.height - own.height) * 0.5, size: own)
        : Rect(size: frame.size)
      let pieces = layers(of: symbol, in: context).enumerated().flatMap { index, layer in
        context.ink(of: layer.style, run: index).pieces(
          layer.path.applying(Transform2D(from: bounds, to: place)), in: frame)
      }
      return pieces.count > 1 ? pieces.merged() : pieces
    }
    if resizing == nil { leaf.baseline = { $0.height / 2 + Font.capHeight * fontSize / 2 } }
    return leaf
  }

  /// From back to front.
  private func layers(of symbol: Symbol, in context: Context) -> [(path: CorePath, style: any ShapeStyle)] {
    let environment = context.environment
    if environment.redactionReasons.contains(.placeholder) {
      return [(CorePath(symbol.bounds), ForegroundStyle().opacity(0.16))]
    }
    let usual: SymbolRenderingMode =
      renderingMode == .original ? .multicolor : environment.foreground?.levels ?? 1 > 1 ? .palette : .monochrome
    let mode = symbolRenderingMode ?? environment.symbolRenderingMode ?? usual
    if mode == .multicolor { context.device.warn("symbols have no colours of their own here") }
    guard let (front, back) = symbol.layers,
      mode == .hierarchical || (mode == .palette && environment.foreground?.levels ?? 1 > 1)
    else {
      return [(symbol.path, ForegroundStyle())]
    }
    return [
      (back, mode == .palette ? HierarchicalShapeStyle(depth: 1) : ForegroundStyle().opacity(0.3)),
      (front, ForegroundStyle()),
    ]
  }
}
