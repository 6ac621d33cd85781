internal import Lamina
import LaminaRuntime

public struct FillStyle: Equatable, Sendable {
  public var isEOFilled, isAntialiased: Bool

  public init(eoFill: Bool = false, antialiased: Bool = true) {
    isEOFilled = eoFill
    isAntialiased = antialiased
  }

  func rule(on device: Device) -> FillRule {
    if !isAntialiased { device.warn("edges are antialiased, even where `antialiased` is false") }
    return FillRule(eoFill: isEOFilled)
  }
}

public struct StrokeStyle: Equatable, Animatable, Sendable {
  public var lineWidth: CGFloat
  public var lineCap: CGLineCap
  public var lineJoin: CGLineJoin
  public var miterLimit: CGFloat
  public var dash: [CGFloat]
  public var dashPhase: CGFloat

  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.lineJoin = lineJoin
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }

  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(lineWidth, AnimatablePair(miterLimit, dashPhase)) }
    set { (lineWidth, miterLimit, dashPhase) = (newValue.first, newValue.second.first, newValue.second.second) }
  }

  var core: LaminaGeometry.StrokeStyle {
    LaminaGeometry.StrokeStyle(
      lineWidth: lineWidth, lineCap: LineCap.allCases[Int(lineCap.rawValue)],
      lineJoin: LineJoin.allCases[Int(lineJoin.rawValue)],
      miterLimit: miterLimit, dash: dash.map { Double($0) }, dashPhase: dashPhase)
  }
}

public enum RoundedCornerStyle: Sendable {
  case circular, continuous

  var core: LaminaGeometry.RoundedCornerStyle { self == .circular ? .circular : .continuous }
}

public struct RectangleCornerRadii: Equatable, Animatable, Sendable {
  public var topLeading, bottomLeading, bottomTrailing, topTrailing: CGFloat

  public init(
    topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
  ) {
    (self.topLeading, self.bottomLeading, self.bottomTrailing, self.topTrailing) = (
      topLeading, bottomLeading, bottomTrailing, topTrailing
    )
  }

  public var animatableData: AnimatablePair<AnimatablePair<CGFloat, CGFloat>, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(AnimatablePair(topLeading, bottomLeading), AnimatablePair(bottomTrailing, topTrailing)) }
    set {
      (topLeading, bottomLeading) = (newValue.first.first, newValue.first.second)
      (bottomTrailing, topTrailing) = (newValue.second.first, newValue.second.second)
    }
  }
}
