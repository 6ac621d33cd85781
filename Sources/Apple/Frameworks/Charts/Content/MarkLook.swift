import SwiftUI

/// What modifiers have said of a mark. Each key is a value that one of the chart's scales turns into a look.
struct MarkLook {
  struct Grouping {
    let key: Plotted
    let axis: Axis?
    let span: MarkDimension
  }

  var style: AnyShapeStyle?
  var stroke: StrokeStyle?
  var symbol: AnyChartSymbolShape?
  var symbolView: AnyView?
  var symbolSize: CGSize?
  var styleKey, strokeKey, symbolKey, sizeKey: Plotted?
  var grouping: Grouping?
  var interpolation = InterpolationMethod.linear
  var corner: (radius: CGFloat, style: RoundedCornerStyle)?
  var clip: AnyShape?
  var offset = EdgeInsets()
  var zIndex = 0.0
  var stylesWithPlot = false
  var annotations: [MarkAnnotation] = []
  /// For the mark's view, from the innermost.
  var effects: [@MainActor (AnyView) -> AnyView] = []
  var mask: AnyChartContent?

  var hasSymbol: Bool { symbol != nil || symbolView != nil || symbolKey != nil }
}

extension ChartContent {
  /// An inner modifier comes later, and so wins.
  func changingLook(_ change: @escaping @MainActor (inout MarkLook) -> Void) -> some ChartContent {
    AnyChartContent { list in
      let outer = list.look
      change(&list.look)
      _addMarks(to: &list)
      list.look = outer
    }
  }

  private func withEffect(_ effect: @escaping @MainActor (AnyView) -> some View) -> some ChartContent {
    changingLook { $0.effects.insert({ AnyView(effect($0)) }, at: 0) }
  }

  public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
    changingLook { $0.style = AnyShapeStyle(style) }
  }

  public func foregroundStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
    changingLook {
      $0.styleKey = value.plotted
      $0.style = nil
    }
  }

  public func lineStyle(_ style: StrokeStyle) -> some ChartContent { changingLook { $0.stroke = style } }

  public func lineStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
    changingLook { $0.strokeKey = value.plotted }
  }

  public func symbol(_ symbol: some ChartSymbolShape) -> some ChartContent {
    changingLook { $0.symbol = AnyChartSymbolShape(symbol) }
  }

  public func symbol(by value: PlottableValue<some Plottable>) -> some ChartContent {
    changingLook { $0.symbolKey = value.plotted }
  }

  public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
    let view = AnyView(symbol())
    return changingLook { $0.symbolView = view }
  }

  public func symbolSize(_ area: CGFloat) -> some ChartContent { symbolSize(CGSize(circleOfArea: area)) }
  public func symbolSize(_ size: CGSize) -> some ChartContent { changingLook { $0.symbolSize = size } }

  public func symbolSize(by value: PlottableValue<some Plottable>) -> some ChartContent {
    changingLook { $0.sizeKey = value.plotted }
  }

  public func position(by value: PlottableValue<some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic)
    -> some ChartContent
  {
    changingLook { $0.grouping = MarkLook.Grouping(key: value.plotted, axis: axis, span: span) }
  }

  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
    changingLook { $0.interpolation = method }
  }

  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
    changingLook { $0.corner = (radius, style) }
  }

  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    changingLook { $0.clip = AnyShape(shape) }
  }

  public func mask(@ChartContentBuilder content: () -> some ChartContent) -> some ChartContent {
    let mask = AnyChartContent(content())
    return changingLook { $0.mask = mask }
  }

  public func offset(_ value: CGSize) -> some ChartContent { offset(x: value.width, y: value.height) }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: y, yEnd: y)
  }

  @_disfavoredOverload public func offset(x: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: yStart, yEnd: yEnd)
  }

  @_disfavoredOverload public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, y: CGFloat) -> some ChartContent {
    offset(xStart: xStart, xEnd: xEnd, yStart: y, yEnd: y)
  }

  @_disfavoredOverload public func offset(xStart: CGFloat, xEnd: CGFloat, yStart: CGFloat = 0, yEnd: CGFloat = 0)
    -> some ChartContent
  {
    changingLook {
      $0.offset.leading += xStart
      $0.offset.trailing += xEnd
      $0.offset.bottom += yStart
      $0.offset.top += yEnd
    }
  }

  public func zIndex(_ value: Double) -> some ChartContent { changingLook { $0.zIndex = value } }

  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
    changingLook { $0.stylesWithPlot = aligns }
  }

  public func opacity(_ value: Double) -> some ChartContent { withEffect { $0.opacity(value) } }
  public func blur(radius: CGFloat) -> some ChartContent { withEffect { $0.blur(radius: radius) } }

  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some ChartContent
  {
    withEffect { $0.shadow(color: color, radius: radius, x: x, y: y) }
  }

  public func accessibilityLabel(_ label: Text) -> some ChartContent { withEffect { $0.accessibilityLabel(label) } }
  public func accessibilityLabel(_ key: LocalizedStringKey) -> some ChartContent { accessibilityLabel(Text(key)) }

  @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol) -> some ChartContent {
    accessibilityLabel(Text(label))
  }

  public func accessibilityValue(_ value: Text) -> some ChartContent { withEffect { $0.accessibilityValue(value) } }
  public func accessibilityValue(_ key: LocalizedStringKey) -> some ChartContent { accessibilityValue(Text(key)) }

  @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some ChartContent {
    accessibilityValue(Text(value))
  }

  public func accessibilityHidden(_ isHidden: Bool) -> some ChartContent {
    withEffect { $0.accessibilityHidden(isHidden) }
  }

  public func accessibilityIdentifier(_ identifier: String) -> some ChartContent {
    withEffect { $0.accessibilityIdentifier(identifier) }
  }
}

extension CGSize {
  init(circleOfArea area: CGFloat) {
    let diameter = area.isFinite ? 2 * (max(area, 0) / .pi).squareRoot() : 0
    self.init(width: diameter, height: diameter)
  }
}
