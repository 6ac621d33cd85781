import SwiftUI

public struct AreaMark: ChartContent {
  public let body: AnyChartContent

  private init(_ mark: ChartMark) { body = AnyChartContent(mark) }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, stacking: MarkStackingMethod = .standard
  ) {
    self.init(ChartMark(.area, x: .at(x.plotted), y: .at(y.plotted)).stacked(stacking))
  }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>,
    stacking: MarkStackingMethod = .standard
  ) {
    self.init(ChartMark(.area, x: .at(x.plotted), y: .at(y.plotted), series: series.plotted).stacked(stacking))
  }

  public init<Y>(x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    self.init(ChartMark(.area, x: .at(x.plotted), y: .between(yStart.plotted, yEnd.plotted)))
  }

  public init<Y>(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
    series: PlottableValue<some Plottable>
  ) {
    self.init(ChartMark(.area, x: .at(x.plotted), y: .between(yStart.plotted, yEnd.plotted), series: series.plotted))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>) {
    self.init(ChartMark(.area, x: .between(xStart.plotted, xEnd.plotted), y: .at(y.plotted)))
  }

  public init<X>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
    series: PlottableValue<some Plottable>
  ) {
    self.init(ChartMark(.area, x: .between(xStart.plotted, xEnd.plotted), y: .at(y.plotted), series: series.plotted))
  }
}
