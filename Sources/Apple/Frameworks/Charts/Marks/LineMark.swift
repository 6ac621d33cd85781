import SwiftUI

public struct LineMark: ChartContent {
  public let body: AnyChartContent

  public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
    body = AnyChartContent(ChartMark(.line, x: .at(x.plotted), y: .at(y.plotted)))
  }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>
  ) {
    body = AnyChartContent(ChartMark(.line, x: .at(x.plotted), y: .at(y.plotted), series: series.plotted))
  }
}
