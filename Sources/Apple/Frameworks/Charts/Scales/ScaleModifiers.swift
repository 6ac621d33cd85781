import SwiftUI

extension View {
  public func chartXScale(
    domain: (any ScaleDomain)? = nil, range: (any PositionScaleRange)? = nil, type: ScaleType? = nil
  ) -> some View {
    changingChart { $0.x.setScale(domain, range, type) }
  }

  public func chartYScale(
    domain: (any ScaleDomain)? = nil, range: (any PositionScaleRange)? = nil, type: ScaleType? = nil
  ) -> some View {
    changingChart { $0.y.setScale(domain, range, type) }
  }

  public func chartForegroundStyleScale(_ mapping: KeyValuePairs<some Plottable, some ShapeStyle>) -> some View {
    changingChart { $0.styles = LookSettings(mapping.map { ($0.datum, AnyShapeStyle($1)) }) }
  }

  public func chartForegroundStyleScale(
    domain: (any ScaleDomain)? = nil, range: [some ShapeStyle], type: ScaleType? = nil
  ) -> some View {
    type?.warnUnlessEven()
    let colors = (range as? [Color]).map(Gradient.init(colors:))
    return changingChart {
      $0.styles = LookSettings(
        domain: domain?._domain ?? _Domain(), range: range.map { AnyShapeStyle($0) },
        blend: colors.map { colors in { AnyShapeStyle(colors.color(at: $0)) } })
    }
  }

  public func chartForegroundStyleScale(domain: (any ScaleDomain)? = nil, range: Gradient, type: ScaleType? = nil)
    -> some View
  {
    type?.warnUnlessEven()
    return changingChart {
      $0.styles = LookSettings(domain: domain?._domain ?? _Domain(), blend: { AnyShapeStyle(range.color(at: $0)) })
    }
  }

  public func chartForegroundStyleScale(domain: any ScaleDomain, type: ScaleType? = nil) -> some View {
    type?.warnUnlessEven()
    return changingChart { $0.styles.domain = domain._domain }
  }

  public func chartForegroundStyleScale<Value: Plottable>(mapping: @escaping (Value) -> some ShapeStyle) -> some View {
    changingChart { $0.styles.mapping = { Value($0).map { AnyShapeStyle(mapping($0)) } } }
  }

  public func chartForegroundStyleScale<Values: Collection>(
    domain: Values, mapping: @escaping (Values.Element) -> some ShapeStyle
  ) -> some View
  where Values.Element: Plottable {
    changingChart { $0.styles = LookSettings(domain.map { ($0.datum, AnyShapeStyle(mapping($0))) }) }
  }

  public func chartSymbolScale(_ mapping: KeyValuePairs<some Plottable, any ChartSymbolShape>) -> some View {
    changingChart { $0.symbols = LookSettings(mapping.map { ($0.datum, AnyChartSymbolShape($1)) }) }
  }

  public func chartSymbolScale(domain: (any ScaleDomain)? = nil, range: [any ChartSymbolShape] = []) -> some View {
    changingChart {
      $0.symbols = LookSettings(domain: domain?._domain ?? _Domain(), range: range.map { AnyChartSymbolShape($0) })
    }
  }

  public func chartSymbolSizeScale(_ mapping: KeyValuePairs<some Plottable, CGFloat>) -> some View {
    changingChart { $0.areas = LookSettings(mapping.map { ($0.datum, $1) }) }
  }

  public func chartSymbolSizeScale(
    domain: (any ScaleDomain)? = nil, range: ClosedRange<CGFloat>? = nil, type: ScaleType? = nil
  ) -> some View {
    type?.warnUnlessEven()
    return changingChart { $0.areas = LookSettings(domain: domain?._domain ?? _Domain(), blend: range?.value(at:)) }
  }

  public func chartLineStyleScale(_ mapping: KeyValuePairs<some Plottable, StrokeStyle>) -> some View {
    changingChart { $0.strokes = LookSettings(mapping.map { ($0.datum, $1) }) }
  }

  public func chartLineStyleScale(domain: (any ScaleDomain)? = nil, range: [StrokeStyle] = []) -> some View {
    changingChart { $0.strokes = LookSettings(domain: domain?._domain ?? _Domain(), range: range) }
  }
}

extension LookSettings {
  fileprivate init(_ pairs: [(Datum, Look)]) {
    let looks = Dictionary(pairs) { first, _ in first }
    self.init(domain: _Domain(values: pairs.map(\.0)), mapping: { looks[$0] })
  }
}

extension AxisSettings {
  fileprivate mutating func setScale(
    _ domain: (any ScaleDomain)?, _ range: (any PositionScaleRange)?, _ type: ScaleType?
  ) {
    self.domain = domain?._domain ?? self.domain
    self.range = range ?? self.range
    self.type = type ?? self.type
  }
}

extension ClosedRange<CGFloat> {
  func value(at share: Double) -> CGFloat { lowerBound + (upperBound - lowerBound) * share }
}
