internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// An element that draws in its frame, and holds no other.
final class Leaf: Element {
  private let sizing: (Proposal) -> Size
  private let drawing: (Rect) -> [Piece]
  /// From its top, if that is not its bottom.
  var baseline: ((Size) -> Double)?

  init(in context: Context, size: @escaping (Proposal) -> Size = { $0.taken() }, draw: @escaping (Rect) -> [Piece]) {
    sizing = size
    drawing = draw
    super.init(in: context)
  }

  override func measure(_ proposal: Proposal) -> Size { sizing(proposal) }
  override func draw(at site: Site) -> [Piece] { drawing(shownFrame(at: site)) }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guide.isBaseline ? baseline?(size(proposal)) : nil
  }
}

/// An element whose content is made only once its place is known.
final class Deferred: Element {
  private let sizing: (Proposal) -> Size
  private let drawing: (Rect, Site) -> [Piece]

  init(
    in context: Context, size: @escaping (Proposal) -> Size = { $0.taken() }, draw: @escaping (Rect, Site) -> [Piece]
  ) {
    sizing = size
    drawing = draw
    super.init(in: context)
  }

  override func measure(_ proposal: Proposal) -> Size { sizing(proposal) }
  override func draw(at site: Site) -> [Piece] { drawing(frame(at: site), site) }
}

extension Guide {
  var isBaseline: Bool { name == .firstBaseline || name == .lastBaseline }
}
