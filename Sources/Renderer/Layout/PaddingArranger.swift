import LaminaGeometry

/// One item, with room around it.
package struct PaddingArranger: Arranger, Sendable {
  private let corner, total: Point

  package init(top: Double, left: Double, bottom: Double, right: Double) {
    corner = Point(left, top)
    total = Point(left + right, top + bottom)
  }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    let inner = items[0].size(offer(from: proposal))
    return Size(width: inner.width + total.x, height: inner.height + total.y)
  }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    [Place(origin: corner, proposal: offer(from: proposal))]
  }

  private func offer(from proposal: Proposal) -> Proposal {
    Proposal(width: proposal.width.map { max($0 - total.x, 0) }, height: proposal.height.map { max($0 - total.y, 0) })
  }
}
