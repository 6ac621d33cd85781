import SwiftUI

/// Makes a view of each mark, and one of each line and area.
@MainActor struct MarkPainter {
  private struct Layer: Identifiable {
    enum Role { case mark, symbol, annotation }

    struct ID: Hashable {
      let mark: Int
      let role: Role
      var number = 0
    }

    let id: ID
    let zIndex: Double
    let view: AnyView
  }

  let plan: ChartPlan
  let geometry: PlotGeometry

  func view(of marks: [ChartMark]) -> AnyView {
    var traces: [Trace.Key: [ChartMark]] = [:]
    for mark in marks where mark.kind == .line || mark.kind == .area {
      traces[Trace.Key(mark), default: []].append(mark)
    }
    var layers: [Layer] = []
    var annotations: [Layer] = []
    var symbols: [Trace.Key: [Layer]] = [:]
    for mark in marks {
      guard let frame = geometry.frame(of: mark) else { continue }
      if mark.kind == .line || mark.kind == .area {
        // The first point of a series says how it looks.
        if let series = traces.removeValue(forKey: Trace.Key(mark)) {
          layers.append(layer(.mark, of: mark, trace(of: series)))
        }
        if mark.kind == .line, mark.look.hasSymbol {
          symbols[Trace.Key(mark), default: []].append(layer(.symbol, of: mark, symbol(of: mark, in: frame)))
        }
      } else {
        layers.append(layer(.mark, of: mark, single(mark, in: frame)))
      }
      annotations += self.annotations(of: mark, in: frame)
    }
    let lineSymbols = marks.map(Trace.Key.init).unique.flatMap { symbols[$0] ?? [] }
    let ordered = (layers + lineSymbols + annotations).sorted { $0.zIndex < $1.zIndex }
    return AnyView(
      ZStack { ForEach(ordered) { $0.view } }.frame(width: geometry.bounds.width, height: geometry.bounds.height))
  }

  private func layer(_ role: Layer.Role, of mark: ChartMark, _ content: AnyView) -> Layer {
    var view = mark.look.effects.reduce(content) { $1($0) }
    if let mask = mark.look.mask { view = AnyView(view.mask { self.view(of: ChartPlan.marks(of: mask)) }) }
    return Layer(id: Layer.ID(mark: mark.identity, role: role), zIndex: mark.look.zIndex, view: view)
  }

  private func single(_ mark: ChartMark, in frame: CGRect) -> AnyView {
    if let sector = geometry.sector(of: mark) { return paint(mark, in: geometry.bounds, sector) }
    switch mark.kind {
    case .point: return symbol(of: mark, in: frame)
    case .rule: return paint(mark, in: frame, Diagonal().stroke(style: plan.stroke(of: mark)))
    default: return paint(mark, in: frame, box(of: mark))
    }
  }

  /// A bar that grows from a base is round only at its far end.
  private func box(of mark: ChartMark) -> UnevenRoundedRectangle {
    let radius = mark.look.corner?.radius ?? (mark.kind == .bar ? Metrics.barRadius : 0)
    var radii = RectangleCornerRadii(
      topLeading: radius, bottomLeading: radius, bottomTrailing: radius, topTrailing: radius)
    if let axis = mark.stackAxis, let (start, end) = geometry.ends(of: mark) {
      let far = mark.isCovered ? 0 : radius
      let (before, after) = (axis == .vertical ? end.y < start.y : end.x < start.x) ? (far, 0) : (0, far)
      radii = RectangleCornerRadii(
        topLeading: before, bottomLeading: axis == .vertical ? after : before, bottomTrailing: after,
        topTrailing: axis == .vertical ? before : after)
    }
    return UnevenRoundedRectangle(cornerRadii: radii, style: mark.look.corner?.style ?? .continuous)
  }

  private func symbolFrame(of mark: ChartMark, at place: CGRect) -> CGRect {
    let size = plan.symbolSize(of: mark)
    return place.insetBy(dx: -size.width / 2, dy: -size.height / 2)
  }

  private func symbol(of mark: ChartMark, in place: CGRect) -> AnyView {
    if let view = mark.look.symbolView {
      return AnyView(ZStack { view }.foregroundStyle(plan.style(of: mark)).fixedSize().position(place.origin))
    }
    let shape = plan.symbol(of: mark)
    let (frame, unit) = (symbolFrame(of: mark, at: place), shape.perceptualUnitRect)
    let own = CGRect(
      x: frame.minX + unit.minX * frame.width, y: frame.minY + unit.minY * frame.height,
      width: unit.width * frame.width,
      height: unit.height * frame.height)
    return paint(mark, in: own, shape)
  }

  private func trace(of series: [ChartMark]) -> AnyView {
    let mark = series[0]
    let ends = series.compactMap(geometry.ends)
    let (points, floor) = (ends.map(\.end), mark.kind == .area ? ends.map(\.start) : [])
    let frame = CGRect(around: points + floor)
    func local(_ point: CGPoint) -> SIMD2<Double> { SIMD2(point.x - frame.minX, point.y - frame.minY) }
    let trace = Trace(points.map(local), floor: floor.map(local), interpolation: mark.look.interpolation)
    return mark.kind == .area
      ? paint(mark, in: frame, trace) : paint(mark, in: frame, trace.stroke(style: plan.stroke(of: mark)))
  }

  /// A gradient runs across the frame, unless the mark aligns its styles with the plot.
  private func paint(_ mark: ChartMark, in frame: CGRect, _ shape: some Shape) -> AnyView {
    let whole = frame.integral
    let shape = ExactShape(shape, at: frame, within: whole)
    func placed(_ view: some View) -> some View {
      view.frame(width: whole.width, height: whole.height).position(x: whole.midX, y: whole.midY)
    }
    func filled(with style: some ShapeStyle) -> AnyView {
      guard let clip = mark.look.clip else { return AnyView(placed(shape.fill(style))) }
      return AnyView(placed(shape.fill(style).clipShape(ExactShape(clip, at: frame, within: whole))))
    }
    guard mark.look.stylesWithPlot else { return filled(with: plan.style(of: mark)) }
    let reach = plan.stroke(of: mark).lineWidth
    return AnyView(Rectangle().inset(by: -reach).fill(plan.style(of: mark)).mask { filled(with: .black) })
  }

  private func annotations(of mark: ChartMark, in frame: CGRect) -> [Layer] {
    mark.look.annotations.enumerated().map { number, annotation in
      var (target, usual) = (frame, AnnotationPosition.top)
      if let sector = geometry.sector(of: mark) {
        target = CGRect(origin: sector.middle(in: geometry.bounds), size: .zero)
        usual = .overlay
      } else if mark.kind == .point || (mark.kind == .line && mark.look.hasSymbol) {
        target = symbolFrame(of: mark, at: frame)
      } else if mark.stackAxis == .horizontal {
        usual = .trailing
      }
      let layout = AnnotationLayout(
        target: target, side: annotation.position.side ?? usual.side ?? .zero, alignment: annotation.alignment,
        spacing: annotation.spacing, overflow: annotation.overflow)
      let view = layout { VStack { annotation.content(AnnotationContext(targetSize: target.size)) } }
      return Layer(
        id: Layer.ID(mark: mark.identity, role: .annotation, number: number), zIndex: mark.look.zIndex,
        view: AnyView(view))
    }
  }
}

extension Trace {
  fileprivate struct Key: Hashable {
    let kind: ChartMark.Kind
    let series: [Plotted?]

    init(_ mark: ChartMark) {
      kind = mark.kind
      series = mark.seriesKey
    }
  }
}
