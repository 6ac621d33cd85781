internal import Lamina
internal import LaminaLayout
import LaminaRuntime

public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let sectionHeaders = Self(rawValue: 1)
  public static let sectionFooters = Self(rawValue: 2)
}

/// The element of a list, a lazy stack or a lazy grid. It draws only the lines that can be seen.
final class LazyContainer: Element, @unchecked Sendable {
  private let rows: LazyRows
  private let style: any LineStyle
  private var axis: LayoutAxis { style.axis }

  /// A row may draw outside its frame, as a shadow does.
  private static let margin = 100.0
  /// A smaller error in an estimated length is not worth another round.
  private static let tolerance = 0.01

  init(_ rows: [Element], style: any LineStyle, in context: Context) {
    self.rows = LazyRows(rows, style: style, in: context)
    self.style = style
    super.init(in: context)
  }

  var firstRow: Element? { rows.first }

  override func measure(_ proposal: Proposal) -> Size {
    let breadth = breadth(in: proposal)
    let lines = rows.lines(in: breadth, covering: 0...context.device.screen.size[axis])
    var size = Size.zero
    size[axis] = lines.last?.end ?? 0
    size[axis.across] = lines.reduce(proposal[axis.across] ?? 0) { max($0, $1.breadth) }
    return size
  }

  override func output(at site: Site) -> Output {
    let frame = frame(at: site)
    let viewport = site.viewport
    let visible = span(of: viewport.visible, in: frame)
    let range = (visible.lowerBound - Self.margin)...(visible.upperBound + Self.margin)
    let lines = rows.lines(in: frame.size[axis.across], covering: range)
    let isSettled = abs((lines.last?.end ?? 0) - frame.size[axis]) <= Self.tolerance
    if !isSettled, breadth(in: site.proposal) == frame.size[axis.across] { invalidateInPass() }

    let scrolled = viewport.scrolled.map { span(of: $0, in: frame) }
    let moves = context.stored { RowMoves() }
    moves.update(to: lines, in: context)
    var members: [Roster.Member] = []
    var pinned = Output()
    for section in sections(of: lines) {
      let rowLines = section.filter { $0.part.role == .row }
      let rowsFrame = parts(of: frame)(rowLines.first?.start ?? 0, rowLines.last?.end ?? 0)
      for line in section {
        let shift = scrolled.map { pinningShift(of: line, in: section, to: $0) } ?? 0
        for (element, var place) in line.cells {
          place.origin[axis] += line.start
          let site = site.at(element.mirrored(place, in: frame.width, for: context.environment))
          var output = Output()
          if moves.passes(element, endingAt: line.start + shift, length: line.length, through: range) {
            output = element.draw(at: site)
            style.finish(&output, of: line, amongRowsIn: rowsFrame)
            output = output.moved(by: offset(moves.lag(ofDrawn: element, in: context)))
          }
          if shift != 0 { pinned += output.moved(by: offset(shift)) }
          var member = Roster.Member(element, at: site, output: shift == 0 ? output : Output())
          member.mayArrive = !moves.isUncovered(element)
          members.append(member)
        }
      }
    }
    var output = context.roster.output(of: members, in: context) + pinned
    if !context.environment.scrollRequests.isEmpty { output.preferences.add(target(among: lines, in: frame)) }
    return output
  }

  private var isReversed: Bool { axis == .horizontal && context.environment.layoutDirection == .rightToLeft }

  private func breadth(in proposal: Proposal) -> Double? { proposal[axis.across].flatMap { $0.isFinite ? $0 : nil } }

  private func offset(_ length: Double) -> Point {
    var offset = Point.zero
    offset[axis] = context.device.snapped(isReversed ? -length : length)
    return offset
  }

  /// How far along the lines a rectangle starts and ends.
  private func span(of rect: Rect, in frame: Rect) -> ClosedRange<Double> {
    let start = isReversed ? frame.maxX - rect.maxX : rect.origin[axis] - frame.origin[axis]
    let end = start + rect.size[axis]
    return start <= end ? start...end : 0...0
  }

  /// Gives the part of the frame that lies between two places along the lines.
  private func parts(of whole: Rect) -> (_ start: Double, _ end: Double) -> Rect {
    { [axis, isReversed] start, end in
      var frame = whole
      frame.origin[axis] += isReversed ? whole.width - end : start
      frame.size[axis] = end - start
      return frame
    }
  }

  private func sections(of lines: [LazyLine]) -> [ArraySlice<LazyLine>] {
    var sections: [ArraySlice<LazyLine>] = []
    var rest = lines[...]
    while let first = rest.first {
      let section = rest.prefix { $0.part.section == first.part.section }
      sections.append(section)
      rest = rest.dropFirst(section.count)
    }
    return sections
  }

  /// How far a header or a footer moves to stay in view, within its section.
  private func pinningShift(of line: LazyLine, in section: ArraySlice<LazyLine>, to visible: ClosedRange<Double>)
    -> Double
  {
    guard let first = section.first, let last = section.last else { return 0 }
    switch line.part.role {
    case .header where style.pinned.contains(.sectionHeaders):
      return (visible.lowerBound - line.start).clamped(0, last.end - line.end)
    case .footer where style.pinned.contains(.sectionFooters):
      let earliest = first.part.role == .header ? first.end : first.start
      return (visible.upperBound - line.end).clamped(min(earliest - line.start, 0), 0)
    default:
      return 0
    }
  }

  /// Finds the rows that are not drawn too. The place of one that is not made is an estimate.
  private func target(among lines: [LazyLine], in whole: Rect) -> ScrollTarget {
    let part = parts(of: whole)
    func unmadeItem(foundBy find: (RowRun) -> Int?) -> Rect? {
      for line in lines {
        guard let (run, offsets) = line.unmade, let offset = find(run), offsets.contains(offset) else { continue }
        let pitch = line.length / Double(offsets.count)
        let start = line.start + pitch * Double(offset - offsets.lowerBound)
        return part(start, start + pitch)
      }
      return nil
    }
    return ScrollTarget { id in
      let line = lines.first { $0.cells.contains { $0.element.traits[IDKey.self].contains(id) } }
      return line.map { part($0.start, $0.end) } ?? unmadeItem { $0.offset(id) }
    } search: { id in
      unmadeItem { $0.search(id) }
    }
  }
}
