import LaminaGeometry

/// How far items that are aligned on a guide reach to either side of it.
struct Reach {
  private var before = -Double.infinity
  private var after = -Double.infinity
  private var longest = 0.0
  /// Whether every item has the guide in its usual place.
  private var isPlain = true
  private let guide: Guide

  init(of items: [any LayoutItem], _ offers: [Proposal], around guide: Guide) {
    self.guide = guide
    for (item, offer) in zip(items, offers) {
      let size = item.size(offer)
      longest = max(longest, size[guide.axis])
      guard size[guide.axis].isFinite else { continue }
      let position = item.position(of: guide, for: offer)
      before = max(before, position)
      after = max(after, size[guide.axis] - position)
      isPlain = isPlain && position == guide.usualPosition(in: size)
    }
  }

  var length: Double { isPlain ? longest : max(longest, before + after) }

  /// Where the guide lies in a container of this size.
  func line(in size: Size) -> Double { isPlain ? guide.usualPosition(in: size) : before }
}
