import SwiftUI

public struct PointMark: ChartContent {
  public let body: AnyChartContent

  private init(_ x: Extent, _ y: Extent) { body = AnyChartContent(ChartMark(.point, x: x, y: y)) }

  public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
    self.init(.at(x.plotted), .at(y.plotted))
  }
  public init(x: PlottableValue<some Plottable>, y: CGFloat? = nil) { self.init(.at(x.plotted), .point(y)) }
  public init(x: CGFloat? = nil, y: PlottableValue<some Plottable>) { self.init(.point(x), .at(y.plotted)) }
}
