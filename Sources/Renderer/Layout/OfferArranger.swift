import LaminaGeometry

/// One item, which is offered something else than was proposed, and whose answer stands.
package struct OfferArranger: Arranger {
  private let offer: (Proposal, any LayoutItem) -> Proposal

  package init(offer: @escaping (Proposal, any LayoutItem) -> Proposal) { self.offer = offer }

  /// Offers the largest room of a ratio that fits, or the smallest that covers. Nil is the item's own ratio.
  package init(aspectRatio: Double?, fills: Bool) {
    offer = { proposal, item in
      let ideal = item.size(.ideal)
      let ratio = aspectRatio ?? ideal.width / ideal.height
      let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
      let width = (fills ? widths.max() : widths.min()) ?? ideal.width
      return Proposal(width: width, height: width / ratio)
    }
  }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    items[0].size(offer(proposal, items[0]))
  }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    [Place(proposal: offer(proposal, items[0]))]
  }
}
