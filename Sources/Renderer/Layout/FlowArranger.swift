import LaminaGeometry

/// Stacks that place their items in all of their length, and that may wrap onto more lines.
package struct FlowArranger: Arranger {
  /// Where a line's spare length goes.
  package enum Justification: String, CaseIterable, Sendable {
    case start, center, end, between
  }

  private let axis: LayoutAxis
  private let guide: Guide
  private let spacing: Double
  private let justification: Justification
  private let wraps: Bool

  /// The lines run across the guide's axis. `spacing` lies between items, and between lines.
  package init(aligning guide: Guide, spacing: Double, justification: Justification = .start, wraps: Bool) {
    axis = guide.axis.across
    self.guide = guide
    self.spacing = spacing
    self.justification = justification
    self.wraps = wraps
  }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    let sizes = lines(of: items, for: proposal).map { stack(for: $0).size(of: $0, for: lineOffer(from: proposal)) }
    var size = Size.zero
    size[axis] = sizes.map { $0[axis] }.max() ?? 0
    size[axis.across] = sizes.reduce(spacing * Double(max(sizes.count - 1, 0))) { $0 + $1[axis.across] }
    return size
  }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    var across = 0.0
    return lines(of: items, for: proposal).flatMap { line in
      let stack = stack(for: line)
      let own = stack.size(of: line, for: lineOffer(from: proposal))
      var offer = proposal
      var room = size
      if wraps { offer[axis.across] = own[axis.across] }
      if wraps || guide.name != .fraction { room[axis.across] = own[axis.across] }
      defer { across += own[axis.across] + spacing }
      return stack.places(of: line, in: room, for: offer).enumerated().map { index, place in
        var place = place
        place.origin[axis] += shift(of: index, among: line.count, spare: size[axis] - own[axis])
        place.origin[axis.across] += across
        return place
      }
    }
  }

  private func shift(of index: Int, among count: Int, spare: Double) -> Double {
    switch justification {
    case .start: 0
    case .center: spare / 2
    case .end: spare
    case .between: max(spare, 0) * Double(index) / Double(max(count - 1, 1))
    }
  }

  /// An item that is alone is offered the whole length, even if that is below its minimum.
  private func stack(for line: [any LayoutItem]) -> StackArranger {
    StackArranger(aligning: guide, spacing: spacing, sharing: line.count > 1 ? .aboveMinimums : .byPriority)
  }

  private func lineOffer(from proposal: Proposal) -> Proposal {
    var offer = proposal
    if wraps { offer[axis.across] = nil }
    return offer
  }

  private func lines(of items: [any LayoutItem], for proposal: Proposal) -> [[any LayoutItem]] {
    guard wraps, let whole = proposal[axis] else { return items.isEmpty ? [] : [items] }
    var lines: [[any LayoutItem]] = []
    var used = 0.0
    for item in items {
      let length = item.size(.ideal)[axis]
      used += spacing + length
      if lines.isEmpty || used > whole + StackArranger.tolerance {
        lines.append([])
        used = length
      }
      lines[lines.count - 1].append(item)
    }
    return lines
  }
}
