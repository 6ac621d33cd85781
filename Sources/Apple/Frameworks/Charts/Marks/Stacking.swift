import SwiftUI

extension [ChartMark] {
  private struct Pile: Hashable {
    let kind: ChartMark.Kind
    let place: [Plotted]
    let group: Plotted?
  }

  /// Gives each bar, area and sector its start and its end.
  func stacked() -> [ChartMark] {
    var marks = self
    let piles = Dictionary(grouping: indices.filter { self[$0].stackAxis != nil }) { index in
      let mark = self[index]
      return Pile(
        kind: mark.kind, place: mark[mark.stackAxis?.other ?? .horizontal].values, group: mark.look.grouping?.key)
    }
    for pile in piles.values { marks.stack(pile) }
    marks.turnSectors()
    return marks
  }

  /// Negative values have a pile of their own, below zero.
  private mutating func stack(_ pile: [Int]) {
    guard let axis = self[pile[0]].stackAxis else { return }
    let values = pile.map { self[$0][axis].plainNumber ?? 0 }
    let total = values.map(abs).reduce(0, +)
    var reach = [false: 0.0, true: 0.0]
    var topmost: [Bool: Int] = [:]
    for (index, value) in zip(pile, values) {
      var ends = [0, value]
      if self[index].stacking != .unstacked {
        let isNegative = value < 0
        ends = ends.map { $0 + reach[isNegative, default: 0] }
        reach[isNegative] = ends[1]
        if value != 0, let below = topmost.updateValue(index, forKey: isNegative) { self[below].isCovered = true }
      }
      if self[index].stacking == .normalized { ends = ends.map { total > 0 ? 100 * $0 / total : 0 } }
      if self[index].stacking == .center { ends = ends.map { $0 - total / 2 } }
      self[index][axis] = .between(Plotted(datum: .number(ends[0])), Plotted(datum: .number(ends[1])))
    }
  }

  private mutating func turnSectors() {
    var reach = 0.0
    let spans = indices.compactMap { index -> (Int, ClosedRange<Double>)? in
      guard let value = self[index].sector?.value else { return nil }
      let span = value.bin ?? reach...(reach + Swift.max(value.datum.number ?? 0, 0))
      reach = Swift.max(reach, span.upperBound)
      return (index, span)
    }
    guard reach > 0, reach.isFinite else { return }
    for (index, span) in spans { self[index].sector?.turns = (span.lowerBound / reach)...(span.upperBound / reach) }
  }
}
