import LaminaSupport

extension Path {
  /// The dashes as subpaths, or nil if there are more than `allowance`, which is reduced by their number. A pattern
  /// with a negative length or with no length is solid.
  package func dashed(_ style: StrokeStyle, allowance: inout Int) -> Path? {
    let pattern = style.dash.count.isMultiple(of: 2) ? style.dash : style.dash + style.dash
    let period = pattern.reduce(0, +)
    guard period > 0, period.isFinite, pattern.allSatisfy({ $0 >= 0 }) else { return self }
    let measured = contours.map(MeasuredContour.init)
    let count = measured.reduce(0) { $0 + ($1.length / period + 1) * Double(pattern.count / 2) }
    guard count <= Double(min(allowance, 1 << 40)) else { return nil }
    allowance -= Int(count)
    let phase = style.dashPhase.isFinite ? style.dashPhase.wrapped(period: period) : 0
    var result = Path()
    for part in measured {
      for dash in part.dashes(pattern, phase: phase, dotLength: style.lineWidth * 1e-6) { result.add(dash) }
    }
    return result
  }

  /// The outline of the path's stroke, to be filled by the nonzero rule. Curves become short lines.
  public func strokedPath(_ style: StrokeStyle) -> Path {
    var allowance = Limits().dashes
    let box = controlBox.outset(by: style.lineWidth)
    guard box.hasArea else { return Path() }
    var stroker = Stroker()
    stroker.stroke(
      dashed(style, allowance: &allowance) ?? self, style: style,
      detail: Detail(tolerance: max(box.width, box.height) * 1e-5))
    var result = Path()
    for polygon in stroker.polygons.arrays { result.addPath(Path(polygon: polygon)) }
    return result
  }
}

extension MeasuredContour {
  fileprivate func dashes(_ pattern: [Double], phase: Double, dotLength: Double) -> [Contour] {
    var spans: [(start: Double, end: Double)] = []
    var distance = -phase
    var index = 0
    while distance < length || (distance == length && (pattern[index] == 0 || length == 0)) {
      let end = distance + pattern[index]
      if end > 0 || distance == 0 { spans.append((max(distance, 0), min(end, length))) }
      distance = end + pattern[index + 1]
      index = (index + 2) % pattern.count
    }
    if let only = spans.first, only == (0, length) { return [contour] }
    var dashes = spans.map { start, end in
      guard end == start else { return Contour(open: curves(from: start, to: end)) }
      // A dot keeps a trace of length, so that square caps follow the path.
      return Contour(open: [Curve(lineFrom: point(at: start), to: point(at: start) + direction(at: start) * dotLength)])
    }
    if contour.isClosed, spans.count > 1, spans[0].start == 0, spans[spans.count - 1].end == length {
      // A dot has no corner to turn.
      let last = dashes.removeLast()
      if spans[0].end == 0 {
        dashes[0] = last
      } else if spans[spans.count - 1].start < length {
        dashes[0] = Contour(open: last.curves + dashes[0].curves)
      }
    }
    return dashes
  }
}
