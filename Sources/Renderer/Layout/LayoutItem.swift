import LaminaGeometry
import LaminaSupport

/// Something that answers a proposal with a size.
package protocol LayoutItem {
  func size(_ proposal: Proposal) -> Size
  /// From its top left.
  func position(of guide: Guide, for proposal: Proposal) -> Double
  /// Items of higher priority are offered room first.
  var priority: Double { get }
  var spacing: Spacing { get }
}

/// Where an item goes, and what it is offered there.
package struct Place {
  package var origin: Point
  package var proposal: Proposal

  package init(origin: Point = .zero, proposal: Proposal) {
    self.origin = origin
    self.proposal = proposal
  }
}

/// A way to lay items out.
package protocol Arranger {
  func size(of items: [any LayoutItem], for proposal: Proposal) -> Size
  /// A place for each item, given the size that the proposal was answered with.
  func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place]
}

/// An item's answers so far. Stacks ask several times, which would multiply with each level.
package final class SizeMemory {
  private var answers: [Proposal: Size] = [:]

  package init() {}

  package func size(_ proposal: Proposal, measure: (Proposal) -> Size) -> Size {
    if let size = answers[proposal] { return size }
    let answer = measure(proposal)
    let size = Size(width: answer.width.clamped(0, .infinity), height: answer.height.clamped(0, .infinity))
    answers[proposal] = size
    return size
  }
}
