import SwiftUI

/// All of a chart that does not depend on its size.
struct ChartPlan {
  let marks: [ChartMark]
  let x, y: PositionScale
  let axisItems: [AxisItem]
  let styles: LookScale<AnyShapeStyle>
  let symbols: LookScale<AnyChartSymbolShape>
  private let areas: LookScale<CGFloat>
  private let strokes: LookScale<StrokeStyle>

  @MainActor init(_ content: some ChartContent, _ settings: ChartSettings, in calendar: Calendar) {
    let marks = Self.marks(of: content)
    // What a mask plots counts for the scales too.
    let plotted = marks + marks.compactMap(\.look.mask).prefix(1).flatMap(Self.marks)
    func axis(_ axis: Axis, _ own: AxisSettings) -> (scale: PositionScale, items: [AxisItem]) {
      var scale = PositionScale(axis, for: plotted.flatMap { $0[axis].values }, own)
      if own.scrolls, let length = own.visibleLength { scale.narrow(to: length, from: own.scrollPosition) }
      let items = AxisItem.all(of: own, on: &scale, in: calendar)
      return (scale, items)
    }
    let (across, down) = (axis(.horizontal, settings.x), axis(.vertical, settings.y))
    self.marks = marks
    x = across.scale
    y = down.scale
    axisItems = across.items + down.items
    styles = LookScale(
      for: marks.compactMap(\.look.styleKey), settings.styles, usual: Metrics.colors.map { AnyShapeStyle($0) }
    ) {
      AnyShapeStyle(Metrics.gradient.color(at: $0))
    }
    symbols = LookScale(
      for: marks.compactMap(\.look.symbolKey), settings.symbols,
      usual: BasicChartSymbolShape.all.map { AnyChartSymbolShape($0) })
    areas = LookScale(
      for: marks.compactMap(\.look.sizeKey), settings.areas, usual: (1...5).map { CGFloat($0) * Metrics.symbolArea },
      blend: Metrics.symbolAreas.value(at:))
    strokes = LookScale(
      for: marks.compactMap(\.look.strokeKey), settings.strokes,
      usual: Metrics.dashes.map { StrokeStyle(lineWidth: Metrics.lineWidth, dash: $0) })
  }

  @MainActor static func marks(of content: some ChartContent) -> [ChartMark] {
    var list = _MarkList()
    content._addMarks(to: &list)
    return list.marks.stacked()
  }

  func style(of mark: ChartMark) -> AnyShapeStyle {
    mark.look.style ?? styles.look(of: mark.look.styleKey?.datum) ?? AnyShapeStyle(UsualStyle())
  }

  func symbol(of mark: ChartMark) -> AnyChartSymbolShape {
    mark.look.symbol ?? symbols.look(of: mark.look.symbolKey?.datum) ?? AnyChartSymbolShape(Circle())
  }

  func symbolSize(of mark: ChartMark) -> CGSize {
    mark.look.symbolSize ?? CGSize(circleOfArea: areas.look(of: mark.look.sizeKey?.datum) ?? Metrics.symbolArea)
  }

  func stroke(of mark: ChartMark) -> StrokeStyle {
    mark.look.stroke ?? strokes.look(of: mark.look.strokeKey?.datum)
      ?? StrokeStyle(lineWidth: Metrics.lineWidth, lineCap: mark.kind == .line ? .round : .butt, lineJoin: .round)
  }
}

/// The foreground style that is set around the chart, or else the tint.
private struct UsualStyle: ShapeStyle {
  func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    environment._hasForegroundStyle ? AnyShapeStyle(.foreground) : AnyShapeStyle(.tint)
  }
}
