import LaminaGeometry

/// Items on top of each other.
package struct OverlapArranger: Arranger {
  private let guides: Guides

  package init(aligning guides: Guides) { self.guides = guides }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    let (across, down) = reach(of: items, for: proposal)
    return Size(width: across.length, height: down.length)
  }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    // An item that was asked for its ideal fills the room that the others have made.
    let offer = Proposal(size)
    let (across, down) = reach(of: items, for: offer)
    let meeting = Point(across.line(in: size), down.line(in: size))
    return items.map { Place(origin: meeting - guides.point(of: $0, for: offer), proposal: offer) }
  }

  /// Only the items of the highest priority count.
  private func reach(of items: [any LayoutItem], for proposal: Proposal) -> (Reach, Reach) {
    // A spacer gives way only along a row.
    func priority(_ item: any LayoutItem) -> Double { item.priority.isFinite ? item.priority : 0 }
    let highest = items.map(priority).max()
    let counted = items.filter { priority($0) == highest }
    let offers = counted.map { _ in proposal }
    return (Reach(of: counted, offers, around: guides.horizontal), Reach(of: counted, offers, around: guides.vertical))
  }
}
