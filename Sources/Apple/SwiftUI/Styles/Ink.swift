internal import Lamina
import LaminaRuntime

/// What every style resolves to: colours and numbers that can animate, and the way to make a paint of them.
struct Ink: ShapeStyle {
  typealias Maker = @Sendable (_ colors: [CoreColor], _ numbers: [Double], _ bounds: Rect) -> Paint

  private(set) var colors: [CoreColor]
  private var numbers: [Double]
  private let make: Maker
  /// For paints that have no colours to fade.
  private var opacity = 1.0
  private var shadows: [(isInner: Bool, shadow: Layer.Shadow)] = []
  /// What the paint is fitted to, in place of the view's bounds.
  var bounds: Rect?
  var blendMode = BlendMode.normal
  /// What becomes of that which lies behind a material.
  var frosting: Theme.Frosting?

  init(colors: [CoreColor] = [], numbers: [Double] = [], make: @escaping Maker) {
    self.colors = colors
    self.numbers = numbers
    self.make = make
  }

  init(_ color: CoreColor) { self.init(colors: [color]) { colors, _, _ in .color(colors[0]) } }

  var isOpaque: Bool { opacity >= 1 && blendMode == .normal && colors.allSatisfy { $0.opacity >= 1 } }

  func resolve(in environment: EnvironmentValues) -> Ink { self }
  func paint(in size: Size) -> Paint { make(colors, numbers, bounds ?? Rect(size: size)) }

  func faded(to factor: Double) -> Ink {
    var ink = self
    ink.colors = colors.map { $0.opacity(factor) }
    if colors.isEmpty { ink.opacity *= factor }
    return ink
  }

  func adding(_ style: ShadowStyle, in environment: EnvironmentValues) -> Ink {
    let shadow = Layer.Shadow(color: style.color.core(in: environment), blur: style.radius, offset: style.offset)
    var ink = self
    ink.shadows.append((style.isInner, shadow))
    return ink
  }

  /// A path in a frame's own points, filled or stroked.
  func pieces(_ path: CorePath, in frame: Rect, rule: FillRule = .nonZero, stroke: StrokeStyle? = nil) -> [Piece] {
    let paint = paint(in: frame.size)
    if case .color(let color) = paint.kind, color.opacity <= 0, frosting == nil { return [] }
    let content = Layer.Content.path(
      path, fill: stroke == nil ? paint : nil, fillRule: rule,
      stroke: stroke.map { Layer.Stroke(paint, style: $0.core) })
    let pieces = finishing(Layer(frame: frame, content: content))
    guard let frosting else { return pieces }
    let outline = stroke.map { path.strokedPath($0.core) } ?? path
    let placed = outline.offsetBy(dx: frame.minX, dy: frame.minY)
    return [Piece(blurringBehind: placed, rule: rule, as: frosting)] + pieces
  }

  /// A layer that is painted with this ink, with all that the paint itself cannot do.
  func finishing(_ layer: Layer) -> [Piece] {
    let shaded = shadows.reduce(layer) { $0.shaded(by: $1.shadow, inside: $1.isInner) }
    return [Piece(shaded).faded(to: opacity)].blended(blendMode)
  }

  fileprivate func animated(in context: Context, run: Int) -> Ink {
    let target = colors.flatMap(\.premultipliedNumbers) + numbers
    // Inks of different forms cannot be mixed, so each count of values has a motion of its own.
    let shown = context.child(.index(-target.count)).animated(target, as: .ink(run))
    guard shown != target else { return self }
    var rest = shown[...]
    var ink = self
    ink.colors = colors.map { _ in CoreColor(takingPremultipliedNumbersFrom: &rest) }
    ink.numbers = Array(rest)
    return ink
  }
}

/// Colours animate with their alpha multiplied in, so that the hue of a clear one never shows.
extension CoreColor {
  fileprivate var premultipliedNumbers: [Double] { [red * opacity, green * opacity, blue * opacity, opacity] }

  fileprivate init(takingPremultipliedNumbersFrom numbers: inout ArraySlice<Double>) {
    let red = numbers.removeFirst()
    let green = numbers.removeFirst()
    let blue = numbers.removeFirst()
    let alpha = numbers.removeFirst()
    func straight(_ value: Double) -> Double { alpha > 0 ? (value / alpha).clamped(0, 1) : 0 }
    self.init(red: straight(red), green: straight(green), blue: straight(blue), opacity: alpha.clamped(0, 1))
  }
}

extension Context {
  /// A style as it looks now. A view with several tells them apart by `run`.
  func ink(of style: any ShapeStyle, run: Int = 0) -> Ink { style.ink(in: environment).animated(in: self, run: run) }
}

extension Layer {
  fileprivate func shaded(by shadow: Shadow, inside isInner: Bool) -> Layer {
    guard isInner else { return wrapped { $0.shadow = shadow } }
    var graph = FilterGraph()
    let cover = graph.addShadow(
      of: FilterGraph.source, color: .black, sigma: Point(shadow.blur, shadow.blur), offset: shadow.offset)
    let tinted = graph.add(.color(FilterGraph.source, .matrices([.tint(shadow.color)])))
    let rim = graph.add(.mix(front: tinted, back: cover, Mixing(.sourceOut)))
    graph.add(.mix(front: rim, back: FilterGraph.source, Mixing(.sourceAtop)))
    return wrapped { $0.filter = graph }
  }
}
