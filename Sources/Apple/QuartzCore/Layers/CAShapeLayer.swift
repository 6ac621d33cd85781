internal import Lamina
import LaminaRuntime

public enum CAShapeLayerFillRule: Sendable { case nonZero, evenOdd }

public enum CAShapeLayerLineCap: Sendable {
  case butt, round, square

  fileprivate var core: LineCap {
    switch self {
    case .butt: .butt
    case .round: .round
    case .square: .square
    }
  }
}

public enum CAShapeLayerLineJoin: Sendable {
  case miter, round, bevel

  fileprivate var core: LineJoin {
    switch self {
    case .miter: .miter
    case .round: .round
    case .bevel: .bevel
    }
  }
}

open class CAShapeLayer: CALayer {
  open var path: CGPath?
  open var fillColor: CGColor? = CGColor(.black) { didSet { changed("fillColor", from: oldValue) } }
  open var fillRule = CAShapeLayerFillRule.nonZero
  open var strokeColor: CGColor? { didSet { changed("strokeColor", from: oldValue) } }
  open var strokeStart: CGFloat = 0 { didSet { changed("strokeStart", from: oldValue) } }
  open var strokeEnd: CGFloat = 1 { didSet { changed("strokeEnd", from: oldValue) } }
  open var lineWidth: CGFloat = 1 { didSet { changed("lineWidth", from: oldValue) } }
  open var lineCap = CAShapeLayerLineCap.butt
  open var lineJoin = CAShapeLayerLineJoin.miter
  open var miterLimit: CGFloat = 10 { didSet { changed("miterLimit", from: oldValue) } }
  open var lineDashPattern: [NSNumber]?
  open var lineDashPhase: CGFloat = 0 { didSet { changed("lineDashPhase", from: oldValue) } }

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer(and: [
    "path": .path(\CAShapeLayer.path),
    "fillColor": .color(\CAShapeLayer.fillColor),
    "strokeColor": .color(\CAShapeLayer.strokeColor),
    "strokeStart": .number(\CAShapeLayer.strokeStart),
    "strokeEnd": .number(\CAShapeLayer.strokeEnd),
    "lineWidth": .number(\CAShapeLayer.lineWidth),
    "miterLimit": .number(\CAShapeLayer.miterLimit),
    "lineDashPhase": .number(\CAShapeLayer.lineDashPhase),
  ])

  override func ownContent() -> Layer? {
    guard let path = path?.core else { return nil }
    var layer = Layer()
    if let fillColor {
      let rule: FillRule = fillRule == .evenOdd ? .evenOdd : .nonZero
      layer.sublayers.append(Layer(content: .path(path, fill: .color(fillColor.core), fillRule: rule)))
    }
    if let strokeColor {
      let isWhole = strokeStart <= 0 && strokeEnd >= 1
      let line = isWhole ? path : path.trimmedPath(from: strokeStart, to: strokeEnd)
      let stroke = Layer.Stroke(.color(strokeColor.core), style: strokeStyle)
      layer.sublayers.append(Layer(content: .path(line, stroke: stroke)))
    }
    return layer
  }

  private var strokeStyle: StrokeStyle {
    StrokeStyle(
      lineWidth: lineWidth,
      lineCap: lineCap.core,
      lineJoin: lineJoin.core,
      miterLimit: miterLimit,
      dash: lineDashPattern?.map(\.doubleValue) ?? [],
      dashPhase: lineDashPhase)
  }
}
