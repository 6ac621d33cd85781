import SwiftUI

public struct SectorMark: ChartContent {
  struct Measures {
    let value: Plotted
    let innerRadius, outerRadius: MarkDimension
    let inset: CGFloat
    /// In whole turns from the top, once all the sectors are known.
    var turns = 0.0...0.0
  }

  public let body: AnyChartContent

  public init(
    angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
    outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
  ) {
    var mark = ChartMark(.sector, x: .point(nil), y: .point(nil))
    mark.sector = Measures(
      value: angle.plotted, innerRadius: innerRadius, outerRadius: outerRadius, inset: angularInset ?? 0)
    body = AnyChartContent(mark)
  }
}
