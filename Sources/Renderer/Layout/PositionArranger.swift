import LaminaGeometry

/// One item, centred on a point of all the room that is proposed.
package struct PositionArranger: Arranger, Sendable {
  private let center: Point

  package init(center: Point) { self.center = center }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size { proposal.taken() }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    let offer = Proposal(size)
    return [Place(origin: center - UnitPoint.center.point(in: items[0].size(offer)), proposal: offer)]
  }
}
