internal import Lamina
internal import LaminaLayout

/// Cells in rows and columns, each as large as its largest cell.
struct GridArranger: Arranger {
  let alignment: Alignment
  let gaps: Size

  private struct Cell {
    let element: Element
    let row: Int
    var columns: Range<Int>

    var traits: GridTraits { element.traits[GridKey.self] }
    func tracks(along axis: LayoutAxis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
  }

  func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    let (widths, heights) = tracks(of: cells(items), for: proposal)
    return Size(width: length(of: widths[...], along: .horizontal), height: length(of: heights[...], along: .vertical))
  }

  func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    let cells = cells(items)
    let (widths, heights) = tracks(of: cells, for: proposal)
    func offer(to cell: Cell) -> Proposal {
      Proposal(width: length(of: widths[cell.columns], along: .horizontal), height: heights[cell.row])
    }
    let rows = Dictionary(grouping: cells, by: \.row)
    var columnAlignments: [Range<Int>: HorizontalAlignment] = [:]
    for cell in cells where cell.columns.count == 1 {
      columnAlignments[cell.columns] = columnAlignments[cell.columns] ?? cell.traits.columnAlignment
    }
    return cells.map { cell in
      let proposal = offer(to: cell)
      let room = proposal.taken()
      let corner = Point(
        widths[..<cell.columns.lowerBound].reduce(0) { $0 + $1 + gaps.width },
        heights[..<cell.row].reduce(0) { $0 + $1 + gaps.height })
      if let anchor = cell.traits.anchor {
        return Place(
          origin: corner + anchor.point(in: Rect(size: room))
            - anchor.point(in: Rect(size: cell.element.size(proposal))), proposal: proposal)
      }
      let guides = Alignment(
        horizontal: columnAlignments[cell.columns] ?? alignment.horizontal,
        vertical: cell.traits.rowAlignment ?? alignment.vertical
      ).guides
      var meeting = guides.usualPoint(in: room)
      if guides.vertical.isBaseline {
        meeting.y = rows[cell.row]?.map { $0.element.position(of: guides.vertical, for: offer(to: $0)) }.max() ?? 0
      }
      return Place(origin: corner + meeting - guides.point(of: cell.element, for: proposal), proposal: proposal)
    }
  }

  private func cells(_ items: [any LayoutItem]) -> [Cell] {
    var cells: [Cell] = []
    for case let element as Element in items {
      let last = cells.last
      let continues = element.traits[GridKey.self].row != nil && element.traits[GridKey.self].row == last?.traits.row
      let start = continues ? last?.columns.upperBound ?? 0 : 0
      cells.append(
        Cell(
          element: element, row: (last?.row ?? -1) + (continues ? 0 : 1),
          columns: start..<start + element.traits[GridKey.self].span))
    }
    let count = cells.map(\.columns.upperBound).max() ?? 0
    for index in cells.indices where cells[index].traits.row == nil { cells[index].columns = 0..<count }
    return cells
  }

  private func length(of tracks: ArraySlice<Double>, along axis: LayoutAxis) -> Double {
    tracks.reduce(0, +) + gaps[axis] * Double(max(tracks.count - 1, 0))
  }

  private func tracks(of cells: [Cell], for proposal: Proposal) -> (widths: [Double], heights: [Double]) {
    let widths = tracks(of: cells, along: .horizontal, in: proposal.width) {
      $0.element.size(Proposal(width: $1, height: nil)).width
    }
    let heights = tracks(of: cells, along: .vertical, in: proposal.height) {
      $0.element.size(Proposal(width: length(of: widths[$0.columns], along: .horizontal), height: $1)).height
    }
    return (widths, heights)
  }

  /// Shares out a length as a stack does, and then widens the tracks that a spanning cell needs more of.
  private func tracks(of cells: [Cell], along axis: LayoutAxis, in whole: Double?, measure: (Cell, Double?) -> Double)
    -> [Double]
  {
    let count = cells.map { $0.tracks(along: axis).upperBound }.max() ?? 0
    let sized = cells.filter { !$0.traits.unsizedAxes.axes.contains(axis) }
    let members = Dictionary(grouping: sized) { $0.tracks(along: axis) }
    func answer(_ track: Int, to offer: Double?) -> Double {
      members[track..<track + 1]?.map { measure($0, offer) }.max() ?? 0
    }
    var tracks = [Double](repeating: 0, count: count)
    let flexibility = tracks.indices.map { answer($0, to: .infinity) - answer($0, to: 0) }
    func spare() -> Double? { whole.map { max($0 - length(of: tracks[...], along: axis), 0) } }
    for (served, track) in tracks.indices.sorted(by: { flexibility[$0] < flexibility[$1] }).enumerated() {
      tracks[track] = answer(track, to: spare().map { $0 / Double(count - served) })
    }
    for cell in sized where cell.tracks(along: axis).count > 1 {
      let span = cell.tracks(along: axis)
      let own = length(of: tracks[span], along: axis)
      let missing = measure(cell, spare().map { own + $0 }) - own
      for track in span where missing > 0 { tracks[track] += missing / Double(span.count) }
    }
    return tracks
  }
}
