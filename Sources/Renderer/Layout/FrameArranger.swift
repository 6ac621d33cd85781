import LaminaGeometry

/// One item, aligned in a frame.
package struct FrameArranger: Arranger, Sendable {
  /// A frame's limits along one axis.
  package struct Extent: Sendable {
    private let least, ideal, most: Double?

    package init(least: Double?, ideal: Double? = nil, most: Double?) {
      self.least = least
      self.ideal = ideal
      self.most = most
    }

    private func limited(_ length: Double) -> Double { max(min(length, most ?? .infinity), least ?? 0) }

    fileprivate func offer(_ offered: Double?) -> Double? {
      least != nil && least == most ? least : (offered ?? ideal).map(limited)
    }

    fileprivate func answer(offered: Double?, own: Double) -> Double {
      guard let offered else { return limited(ideal ?? own) }
      return limited(offered > own ? (most == nil ? own : offered) : (least == nil ? own : offered))
    }

    /// A side without limits passes the proposal on, so that the item gives the same answer again.
    fileprivate func finalOffer(_ offered: Double?, length: Double) -> Double? {
      least == nil && ideal == nil && most == nil ? offered : length
    }
  }

  private let across, down: Extent
  private let guides: Guides

  package init(across: Extent, down: Extent, aligning guides: Guides) {
    self.across = across
    self.down = down
    self.guides = guides
  }

  package func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    let own = items[0].size(Proposal(width: across.offer(proposal.width), height: down.offer(proposal.height)))
    return Size(
      width: across.answer(offered: proposal.width, own: own.width),
      height: down.answer(offered: proposal.height, own: own.height))
  }

  package func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    let offer = Proposal(
      width: across.finalOffer(proposal.width, length: size.width),
      height: down.finalOffer(proposal.height, length: size.height))
    return [Place(origin: guides.usualPoint(in: size) - guides.point(of: items[0], for: offer), proposal: offer)]
  }
}
