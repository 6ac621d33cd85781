import SwiftUI

public struct RectangleMark: ChartContent {
  public let body: AnyChartContent

  private init(_ x: Extent, _ y: Extent) { body = AnyChartContent(ChartMark(.rectangle, x: x, y: y)) }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
    height: MarkDimension = .automatic
  ) {
    self.init(.at(x.plotted, width), .at(y.plotted, height))
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic
  ) {
    self.init(.at(x.plotted, width), .points(yStart, yEnd))
  }

  public init<Y>(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
    width: MarkDimension = .automatic
  ) {
    self.init(.at(x.plotted, width), .between(yStart.plotted, yEnd.plotted))
  }

  public init(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>, height: MarkDimension = .automatic
  ) {
    self.init(.points(xStart, xEnd), .at(y.plotted, height))
  }

  public init<X>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
    height: MarkDimension = .automatic
  ) {
    self.init(.between(xStart.plotted, xEnd.plotted), .at(y.plotted, height))
  }

  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
  ) {
    self.init(.between(xStart.plotted, xEnd.plotted), .between(yStart.plotted, yEnd.plotted))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    self.init(.between(xStart.plotted, xEnd.plotted), .points(yStart, yEnd))
  }

  public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    self.init(.points(xStart, xEnd), .between(yStart.plotted, yEnd.plotted))
  }

  public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    self.init(.points(xStart, xEnd), .points(yStart, yEnd))
  }
}
