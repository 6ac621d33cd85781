internal import Lamina

/// Draws in immediate mode. Copies share a surface, but each has its own transform, clips and filters.
public struct GraphicsContext {
  public typealias BlendMode = SwiftUI.BlendMode

  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let inverse = Self(rawValue: 1)
  }

  public var transform = CGAffineTransform.identity
  public var opacity = 1.0
  public var blendMode = BlendMode.normal

  /// That of the canvas, in which views are resolved.
  let context: Context
  let symbols: [Element]
  private let size: CGSize
  private var surface = Kept<[Piece]>([])
  /// Clips and filters, in the surface's points. The last that was added acts first.
  private var steps: [([Piece]) -> [Piece]] = []

  init(size: CGSize, context: Context?, symbols: [Element] = []) {
    self.size = size
    self.context = context ?? Host(EmptyView(), on: .current).rootContext
    self.symbols = symbols
  }

  public var environment: EnvironmentValues { context.environment }
  public var clipBoundingRect: CGRect { CGRect(origin: .zero, size: size).applying(transform.inverted()) }

  var recorded: Layer {
    Layer(frame: Rect(size: Size(size)), sublayers: surface.value.layers).with {
      $0.masksToBounds = true
      $0.isIsolated = true
    }
  }

  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }
  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
    let kept = options.contains(.inverse) ? Path(clipBoundingRect).subtracting(path, eoFill: style.isEOFilled) : path
    steps.append { [outline = kept.applying(transform).core] in
      $0.clipped(to: outline, rule: FillRule(eoFill: style.isEOFilled))
    }
  }

  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    var mask = try layer(content).faded(to: opacity)
    if options.contains(.inverse) {
      mask =
        Ink(.black).pieces(CorePath(Rect(size: Size(size))), in: Rect(size: Size(size))) + mask.blended(.destinationOut)
    }
    steps.append { [mask = Layer(sublayers: mask.layers)] in $0.masked(by: mask) }
  }

  public mutating func addFilter(_ filter: Filter) {
    guard let inverse = transform.core.inverted() else { return }
    steps.append { [transform = transform.core, environment] pieces in
      pieces.map { filter.apply($0.applying(inverse), environment).applying(transform) }
    }
  }

  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows { finish(try layer(content)) }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    add(shading.pieces(path, rule: style.rule(on: context.device), stroke: nil, in: environment))
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    add(shading.pieces(path, rule: .nonZero, stroke: style, in: environment))
  }
  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func withCGContext(content: (CGContext) throws -> Void) rethrows { try content(CGContext(self)) }

  /// Draws pieces that are in the context's own points.
  func add(_ pieces: [Piece]) { finish(pieces.map { $0.applying(transform.core) }) }

  private func finish(_ pieces: [Piece]) {
    surface.value += steps.reversed().reduce(pieces) { $1($0) }.faded(to: opacity).blended(blendMode)
  }

  private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> [Piece] {
    var inner = GraphicsContext(size: size, context: context, symbols: symbols)
    inner.transform = transform
    try content(&inner)
    return inner.surface.value.merged { $0.isIsolated = true }
  }
}
