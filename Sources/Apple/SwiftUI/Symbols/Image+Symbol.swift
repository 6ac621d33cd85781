internal import Lamina
import LaminaRuntime

nonisolated extension Image {
  /// That of the part behind, in a hierarchical symbol.
  private static let secondLevelOpacity = 0.3

  func symbolElement(named name: String, in context: Context) -> Element {
    let environment = context.environment
    let font = environment.textLook.font(in: environment)
    let library = context.device[SymbolLibrary.self]
    let fullName = library.name(of: environment.symbolVariants.applied(to: name), orElse: name)
    let symbol = library.symbol(named: fullName, weight: font.request.shownWeight)
    let fontSize = environment.symbolSize ?? font.size(in: environment)
    let isResizable = resizing != nil
    let bounds = isResizable ? symbol.bounds : symbol.paddedBounds
    let own = bounds.size(atEm: fontSize * environment.imageScale.factor)
    let leaf = Leaf(in: context) { proposal in
      isResizable ? proposal.taken(ideal: own) : own
    } draw: { frame in
      // Snapping must not change its size.
      let size = isResizable ? frame.size : own
      let place = Rect(origin: Point(frame.width - size.width, frame.height - size.height) * 0.5, size: size)
      let pieces = parts(of: symbol, in: environment).enumerated().flatMap { index, part in
        let path = part.path.applying(Transform2D(from: bounds, to: place))
        return context.ink(of: part.style, run: index).pieces(path, in: frame)
      }
      return pieces.count > 1 ? pieces.merged() : pieces
    }
    if !isResizable { leaf.baseline = { $0.height / 2 + SystemFont.capHeight * fontSize / 2 } }
    return leaf
  }

  /// From back to front.
  private func parts(of symbol: Symbol, in environment: EnvironmentValues) -> [(path: CorePath, style: any ShapeStyle)]
  {
    if environment.redactionReasons.contains(.placeholder) {
      return [(CorePath(symbol.bounds), ForegroundStyle().opacity(Self.placeholderOpacity))]
    }
    guard let backStyle = styleBehind(in: environment), let (front, back) = symbol.layers else {
      return [(symbol.path, ForegroundStyle())]
    }
    return [(back, backStyle), (front, ForegroundStyle())]
  }

  /// Nil if all of a symbol has one style.
  private func styleBehind(in environment: EnvironmentValues) -> (any ShapeStyle)? {
    let usual: SymbolRenderingMode = renderingMode == .original ? .multicolor : .palette
    switch symbolRenderingMode ?? environment.symbolRenderingMode ?? usual {
    case .monochrome:
      return nil
    case .multicolor:
      unsupported("symbols' own colours", instead: "they take the foreground style")
      return nil
    case .hierarchical:
      return ForegroundStyle().opacity(Self.secondLevelOpacity)
    case .palette:
      let levels = environment.foreground?.levels ?? 1
      return levels > 1 ? HierarchicalShapeStyle.secondary : nil
    }
  }
}

extension Image.Scale {
  fileprivate var factor: Double {
    switch self {
    case .small: 0.8
    case .medium: 1
    case .large: 1.3
    }
  }
}
