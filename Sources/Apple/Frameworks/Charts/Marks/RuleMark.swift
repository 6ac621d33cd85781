import SwiftUI

public struct RuleMark: ChartContent {
  public let body: AnyChartContent

  private init(_ x: Extent, _ y: Extent) { body = AnyChartContent(ChartMark(.rule, x: x, y: y)) }

  public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>) {
    self.init(.points(xStart, xEnd), .at(y.plotted))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>) {
    self.init(.between(xStart.plotted, xEnd.plotted), .at(y.plotted))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: CGFloat? = nil) {
    self.init(.between(xStart.plotted, xEnd.plotted), .point(y))
  }

  public init(x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    self.init(.at(x.plotted), .points(yStart, yEnd))
  }

  public init<Y>(x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    self.init(.at(x.plotted), .between(yStart.plotted, yEnd.plotted))
  }

  public init<Y>(x: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    self.init(.point(x), .between(yStart.plotted, yEnd.plotted))
  }
}
