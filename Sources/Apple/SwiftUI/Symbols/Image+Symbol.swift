internal import Lamina
internal import LaminaLayout
import LaminaRuntime

nonisolated extension Image {
  /// That of the part behind, in a hierarchical symbol.
  private static let secondLevelOpacity = 0.3

  func symbolElement(named name: String, in context: Context) -> Element {
    let environment = context.environment
    let font = environment.textLook.font(in: environment)
    let library = context.device[SymbolLibrary.self]
    let fullName = library.name(of: environment.symbolVariants.applied(to: name), orElse: name)
    let symbol = library.symbol(
      named: fullName, weight: font.request.shownWeight, isRightToLeft: environment.layoutDirection == .rightToLeft)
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
      let pieces = parts(of: symbol, named: fullName, in: environment).enumerated().flatMap { index, part in
        let path = part.path.applying(Transform2D(from: bounds, to: place))
        return context.ink(of: part.style, run: index).pieces(path, in: frame)
      }
      let whole = pieces.count > 1 ? pieces.merged() : pieces
      return context.replacing(whole, of: fullName, in: frame).following(environment.symbolEffects, in: frame, context)
    }
    if !isResizable { leaf.baseline = { $0.height / 2 + SystemFont.capHeight * fontSize / 2 } }
    if !isResizable { leaf.spacing = Spacing(ofTextAt: fontSize, lineGap: 0) }
    return leaf
  }

  /// From back to front.
  private func parts(of symbol: Symbol, named name: String, in environment: EnvironmentValues)
    -> [(path: CorePath, style: any ShapeStyle)]
  {
    if environment.redactionReasons.contains(.placeholder) {
      return [(CorePath(symbol.bounds), ForegroundStyle().opacity(Self.placeholderOpacity))]
    }
    let styles = styles(of: name, in: environment)
    guard styles.count > 1, let (front, back) = symbol.layers else { return [(symbol.path, styles[0])] }
    return [(back, styles[1]), (front, styles[0])]
  }

  /// From front to back.
  private func styles(of name: String, in environment: EnvironmentValues) -> [any ShapeStyle] {
    let usual: SymbolRenderingMode = renderingMode == .original ? .multicolor : .palette
    switch symbolRenderingMode ?? environment.symbolRenderingMode ?? usual {
    case .monochrome:
      return [ForegroundStyle()]
    case .multicolor:
      if let colors = SymbolNames.colors(of: name) { return colors.map(Color.init(dynamic:)) }
      unsupported("most symbols' own colours", instead: "they take the foreground style")
      return [ForegroundStyle()]
    case .hierarchical:
      return [ForegroundStyle(), ForegroundStyle().opacity(Self.secondLevelOpacity)]
    case .palette:
      let levels = environment.foreground?.levels ?? 1
      return levels > 1 ? [ForegroundStyle(), HierarchicalShapeStyle.secondary] : [ForegroundStyle()]
    }
  }
}

extension Image.Scale {
  fileprivate var factor: Double {
    switch self {
    case .small: Symbol.smallScale
    case .medium: 1
    case .large: Symbol.largeScale
    }
  }
}
