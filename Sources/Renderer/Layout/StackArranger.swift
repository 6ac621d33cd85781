import LaminaGeometry

/// Items in a row or a column.
package struct StackArranger: Arranger {
  /// How the length is shared out. Both serve the least flexible item first.
  package enum Sharing {
    /// SwiftUI's way: by priority, and each is offered an even share of all that is left.
    case byPriority
    /// Each keeps its minimum and is offered an even share of the spare room, so a stack overflows only if it must.
    /// If the minimums are too much, those that can be squeezed give way alike.
    case aboveMinimums
  }

  private let axis: LayoutAxis
  private let guide: Guide
  private let spacing: Double?
  private let sharing: Sharing

  /// What rounding may add to a length that was measured before.
  static let tolerance = 1e-6

  /// The stack runs across its guide's axis. Without `spacing`, the items choose their gaps.
  package init(aligning guide: Guide, spacing: Double?, sharing: Sharing = .byPriority) {
    axis = guide.axis.across
    self.guide = guide
    self.spacing = spacing
    self.sharing = sharing
  }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    let offers = offers(to: items, from: proposal)
    var size = Size.zero
    size[axis] = zip(items, offers).reduce(gaps(between: items).reduce(0, +)) { $0 + $1.0.size($1.1)[axis] }
    size[axis.across] = Reach(of: items, offers, around: guide).length
    return size
  }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    let offers = offers(to: items, from: proposal)
    let line = Reach(of: items, offers, around: guide).line(in: size)
    var along = 0.0
    return zip(zip(items, offers), gaps(between: items) + [0]).map { pair, gap in
      var place = Place(proposal: pair.1)
      place.origin[axis] = along
      place.origin[axis.across] = line - pair.0.position(of: guide, for: pair.1)
      along += pair.0.size(pair.1)[axis] + gap
      return place
    }
  }

  private func gaps(between items: [any LayoutItem]) -> [Double] {
    zip(items, items.dropFirst()).map { spacing ?? $0.spacing.gap(to: $1.spacing, along: axis) }
  }

  private func offers(to items: [any LayoutItem], from proposal: Proposal) -> [Proposal] {
    var offers = [Proposal](repeating: proposal, count: items.count)
    guard let whole = proposal[axis], whole.isFinite, items.count > 1 || sharing == .aboveMinimums else {
      return offers
    }
    func offer(_ length: Double, to index: Int) -> Double {
      offers[index][axis] = length
      return items[index].size(offers[index])[axis]
    }
    let least = items.indices.map { offer(0, to: $0) }
    let flexibility = items.indices.map { offer(.infinity, to: $0) - least[$0] }
    var left = whole - gaps(between: items).reduce(0, +)
    switch sharing {
    case .byPriority:
      var reserved = least.reduce(0, +)
      for (_, group) in Dictionary(grouping: items.indices, by: { items[$0].priority }).sorted(by: { $0.key > $1.key })
      {
        reserved -= group.reduce(0) { $0 + least[$1] }
        for (served, index) in group.sorted(by: { flexibility[$0] < flexibility[$1] }).enumerated() {
          left -= offer(max(0, left - reserved) / Double(group.count - served), to: index)
        }
      }
    case .aboveMinimums where whole > 0 && least.reduce(0, +) > left + Self.tolerance:
      let squeezed = items.indices.map { offer(Proposal.squeezed, to: $0) }
      left -= squeezed.reduce(0, +)
      let order = items.indices.sorted { least[$0] - squeezed[$0] < least[$1] - squeezed[$1] }
      for (served, index) in order.enumerated() {
        let share = max(left, 0) / Double(order.count - served)
        left -= offer(min(squeezed[index] + share, least[index]), to: index) - squeezed[index]
      }
    case .aboveMinimums:
      left -= least.reduce(0, +)
      let order = items.indices.sorted { flexibility[$0] < flexibility[$1] }
      // Those that have an end to their wants share among themselves, and those that take anything share the rest.
      let bounded = flexibility.count(where: \.isFinite)
      for (served, index) in order.enumerated() {
        let rivals = (served < bounded ? bounded : order.count) - served
        left -= offer(least[index] + max(left, 0) / Double(rivals), to: index) - least[index]
      }
    }
    return offers
  }
}
