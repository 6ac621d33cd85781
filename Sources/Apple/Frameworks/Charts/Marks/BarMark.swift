import SwiftUI

public struct BarMark: ChartContent {
  public let body: AnyChartContent

  private init(_ mark: ChartMark) { body = AnyChartContent(mark) }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
    height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
  ) {
    self.init(ChartMark(.bar, x: .at(x.plotted, width), y: .at(y.plotted, height)).stacked(stacking))
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) {
    self.init(ChartMark(.bar, x: .at(x.plotted, width), y: .points(yStart, yEnd)).stacked(stacking))
  }

  public init(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>, height: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) {
    self.init(ChartMark(.bar, x: .points(xStart, xEnd), y: .at(y.plotted, height)).stacked(stacking))
  }

  public init<X>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
    height: MarkDimension = .automatic
  ) {
    self.init(ChartMark(.bar, x: .between(xStart.plotted, xEnd.plotted), y: .at(y.plotted, height)))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    self.init(ChartMark(.bar, x: .between(xStart.plotted, xEnd.plotted), y: .points(yStart, yEnd)))
  }

  public init<Y>(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
    width: MarkDimension = .automatic
  ) {
    self.init(ChartMark(.bar, x: .at(x.plotted, width), y: .between(yStart.plotted, yEnd.plotted)))
  }

  public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    self.init(ChartMark(.bar, x: .points(xStart, xEnd), y: .between(yStart.plotted, yEnd.plotted)))
  }
}
