internal import Lamina
import LaminaRuntime

/// It draws nothing, and keeps its sublayers in its parent's 3D space.
open class CATransformLayer: CALayer {}

public enum CAShapeLayerFillRule: Sendable { case nonZero, evenOdd }
public typealias CAShapeLayerLineCap = CGLineCap
public typealias CAShapeLayerLineJoin = CGLineJoin

open class CAShapeLayer: CALayer {
  open var path: CGPath?
  open var fillColor: CGColor? = CGColor(.black) { didSet { changed("fillColor", from: oldValue) } }
  open var strokeColor: CGColor? { didSet { changed("strokeColor", from: oldValue) } }
  open var strokeStart: CGFloat = 0 { didSet { changed("strokeStart", from: oldValue) } }
  open var strokeEnd: CGFloat = 1 { didSet { changed("strokeEnd", from: oldValue) } }
  open var lineWidth: CGFloat = 1 { didSet { changed("lineWidth", from: oldValue) } }
  open var lineDashPhase: CGFloat = 0 { didSet { changed("lineDashPhase", from: oldValue) } }
  open var fillRule = CAShapeLayerFillRule.nonZero
  open var lineCap = CAShapeLayerLineCap.butt
  open var lineJoin = CAShapeLayerLineJoin.miter
  open var miterLimit: CGFloat = 10
  open var lineDashPattern: [NSNumber]?

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer.merging([
    "path": .path(\CAShapeLayer.path), "fillColor": .color(\CAShapeLayer.fillColor),
    "strokeColor": .color(\CAShapeLayer.strokeColor),
    "strokeStart": .number(\CAShapeLayer.strokeStart), "strokeEnd": .number(\CAShapeLayer.strokeEnd),
    "lineWidth": .number(\CAShapeLayer.lineWidth),
    "lineDashPhase": .number(\CAShapeLayer.lineDashPhase), "miterLimit": .number(\CAShapeLayer.miterLimit),
  ]) { $1 }

  override func ownContent() -> Layer? {
    guard let path = path?.path else { return nil }
    let dash = lineDashPattern?.map { CGFloat($0.doubleValue) } ?? []
    let style = StrokeStyle(
      lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit, dash: dash,
      dashPhase: lineDashPhase)
    let line = strokeStart <= 0 && strokeEnd >= 1 ? path : path.trimmedPath(from: strokeStart, to: strokeEnd)
    let fill = fillColor.map {
      Layer(content: .path(path.core, fill: .color($0.core), fillRule: FillRule(eoFill: fillRule == .evenOdd)))
    }
    let stroke = strokeColor.map {
      Layer(content: .path(line.core, stroke: Layer.Stroke(.color($0.core), style: style.core)))
    }
    return Layer(sublayers: [fill, stroke].compactMap { $0 })
  }
}

public enum CAGradientLayerType: Sendable { case axial, radial, conic }

open class CAGradientLayer: CALayer {
  open var colors: [Any]? { didSet { changed("colors", from: oldValue) } }
  open var locations: [NSNumber]? { didSet { changed("locations", from: oldValue) } }
  open var startPoint = CGPoint(x: 0.5, y: 0) { didSet { changed("startPoint", from: oldValue) } }
  open var endPoint = CGPoint(x: 0.5, y: 1) { didSet { changed("endPoint", from: oldValue) } }
  open var type = CAGradientLayerType.axial

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer.merging([
    "colors": LayerProperty(\CAGradientLayer.colors) { $0.colors }, "startPoint": .point(\CAGradientLayer.startPoint),
    "endPoint": .point(\CAGradientLayer.endPoint),
    "locations": LayerProperty(\CAGradientLayer.locations) { $0.numbers.values.map { NSNumber(value: $0) } },
  ]) { $1 }

  override func ownContent() -> Layer? {
    let colors = LayerValue(colors).colors.map(\.core)
    guard !colors.isEmpty else { return nil }
    let gradient = CoreGradient(colors, at: locations?.map(\.doubleValue))
    let start = Point(startPoint)
    let reach = Point(endPoint) - start
    let paint: Paint =
      switch type {
      case .axial: .linearGradient(gradient, from: start, to: start + reach)
      case .radial:
        .radialGradient(gradient, center: .zero, radius: 1).applying(
          Transform2D(translation: start).scaledBy(x: abs(reach.x), y: abs(reach.y)))
      case .conic: .conicGradient(gradient, center: start, angle: .radians(atan2(reach.y, reach.x)))
      }
    return Layer(
      frame: Rect(bounds),
      content: .path(outline(), fill: paint.applying(Transform2D(scaleX: bounds.width, y: bounds.height))))
  }
}

open class CAReplicatorLayer: CALayer {
  open var instanceCount = 1
  open var instanceDelay: CFTimeInterval = 0
  open var instanceTransform = CATransform3DIdentity { didSet { changed("instanceTransform", from: oldValue) } }
  open var instanceColor: CGColor? = CGColor(.white)
  open var instanceRedOffset: Float = 0, instanceGreenOffset: Float = 0, instanceBlueOffset: Float = 0,
    instanceAlphaOffset: Float = 0
  open var preservesDepth = false

  private static let mostInstances = 10_000

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer.merging([
    "instanceTransform": .transform(\CAReplicatorLayer.instanceTransform),
    "instanceColor": .color(\CAReplicatorLayer.instanceColor),
    "instanceAlphaOffset": .number(\CAReplicatorLayer.instanceAlphaOffset),
    "instanceDelay": .number(\CAReplicatorLayer.instanceDelay),
  ]) { $1 }

  override func presentedSublayers(at time: Double) -> [Layer] {
    if instanceCount > Self.mostInstances {
      Device.current.warn("a replicator makes at most \(Self.mostInstances) copies")
    }
    let step = instanceTransform.core.about(anchor, z: anchorPointZ)
    let offsets = Vector4(SIMD4(instanceRedOffset, instanceGreenOffset, instanceBlueOffset, instanceAlphaOffset))
    let transforms = sequence(first: Transform3D.identity) { $0.concatenating(step) }
    return zip(0..<min(max(instanceCount, 1), Self.mostInstances), transforms).flatMap { index, transform in
      let tint = ((instanceColor?.core ?? .white).channels + Double(index) * offsets).clamped(
        lowerBound: .zero, upperBound: .one)
      return super.presentedSublayers(at: time - Double(index) * instanceDelay).map { layer in
        layer.with {
          $0.transform = layer.transform.concatenating(transform)
          if tint != .one {
            $0.sublayers = [
              Piece(Layer(sublayers: layer.sublayers)).recolored(by: LaminaPaint.ColorMatrix(slopes: tint)).finished
            ]
          }
        }
      }
    }
  }
}

public enum CATextLayerAlignmentMode: Sendable { case left, natural, center, right, justified }

open class CATextLayer: CALayer {
  open var string: Any?
  open var font: Any?
  open var fontSize: CGFloat = 36
  open var foregroundColor: CGColor? = CGColor(.white)
  open var alignmentMode = CATextLayerAlignmentMode.natural
  open var isWrapped = false

  override func ownContent() -> Layer? {
    guard let string else { return nil }
    if !(string is String) { Device.current.warn(notDrawn: "the attributes of a text layer's string") }
    if alignmentMode == .justified, isWrapped { Device.current.warn(notDrawn: "the justification of text") }
    let text = Text((string as? NSAttributedString)?.string ?? "\(string)").foregroundStyle(
      Color(foregroundColor?.core ?? .clear))
    let alignment: TextAlignment = alignmentMode == .center ? .center : alignmentMode == .right ? .trailing : .leading
    return text.font((font as? UIFont ?? .systemFont(ofSize: fontSize)).withSize(fontSize).font).multilineTextAlignment(
      alignment
    ).fixedSize(horizontal: !isWrapped, vertical: true)
      .layer(in: bounds, alignment: Alignment(horizontal: alignment.horizontal, vertical: .top))
  }
}
