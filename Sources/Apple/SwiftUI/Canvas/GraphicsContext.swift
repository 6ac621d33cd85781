internal import Lamina
import LaminaRuntime

/// Draws in immediate mode. Copies share a surface, but each has its own transform, clips and filters.
public struct GraphicsContext {
  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let inverse = Self(rawValue: 1)
  }

  public var blendMode = BlendMode.normal { didSet { sketch.blending = blendMode.core } }

  /// That of the canvas, in which views are resolved.
  let context: Context
  let symbols: [Element]
  private(set) var sketch: Sketch

  /// What `body` draws on a new surface.
  static func recording(
    size: CGSize, isOpaque: Bool, in context: Context, symbols: [Element] = [], _ body: (inout GraphicsContext) -> Void
  ) -> Layer {
    let sketch = Sketch(size: Size(size))
    var graphics = GraphicsContext(context: context, symbols: symbols, sketch: sketch)
    if isOpaque { graphics.fill(Path(graphics.clipBoundingRect), with: .color(.black)) }
    body(&graphics)
    return sketch.recorded
  }

  public var environment: EnvironmentValues { context.environment }
  public var clipBoundingRect: CGRect { CGRect(sketch.clipBounds) }

  public var opacity: Double {
    get { sketch.opacity }
    set { sketch.opacity = newValue }
  }

  public var transform: CGAffineTransform {
    get { CGAffineTransform(sketch.transform) }
    set { sketch.transform = newValue.core }
  }

  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }
  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
    let kept = options.contains(.inverse) ? Path(clipBoundingRect).subtracting(path, eoFill: style.isEOFilled) : path
    sketch.clip(to: kept.core, rule: style.rule())
  }

  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    sketch.clip(to: try group(content), opacity: opacity, isInverse: options.contains(.inverse))
  }

  public mutating func addFilter(_ filter: Filter) {
    sketch.addFilter { [environment] piece in filter.apply(piece, environment) }
  }

  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows { sketch.add(try group(content)) }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    let rule = style.rule()
    sketch.add(shading.pieces(path, rule: rule, stroke: nil, in: environment), within: path.core, rule: rule)
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    let pieces = shading.pieces(path, rule: .nonZero, stroke: style, in: environment)
    sketch.add(pieces, within: path.strokedPath(style).core)
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func withCGContext(content: (CGContext) throws -> Void) rethrows { try content(CGContext(sketch)) }

  private func group(_ content: (inout GraphicsContext) throws -> Void) rethrows -> Sketch {
    let group = sketch.newGroup()
    var inner = GraphicsContext(context: context, symbols: symbols, sketch: group)
    try content(&inner)
    return group
  }
}
