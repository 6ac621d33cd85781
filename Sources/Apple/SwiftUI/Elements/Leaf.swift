internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// An element that draws in its frame, and holds no other.
final class Leaf: Element, @unchecked Sendable {
  private let sizing: (Proposal) -> Size
  private let drawing: (Rect) -> Output
  /// From its top, if that is not its bottom.
  var baseline: ((Size) -> Double)?

  init(in context: Context, size: @escaping (Proposal) -> Size = { $0.taken() }, output: @escaping (Rect) -> Output) {
    sizing = size
    drawing = output
    super.init(in: context)
  }

  /// One that takes no touches.
  convenience init(in context: Context, size: @escaping (Proposal) -> Size, draw: @escaping (Rect) -> [Piece]) {
    self.init(in: context, size: size, output: { Output(pieces: draw($0)) })
  }

  override func measure(_ proposal: Proposal) -> Size { sizing(proposal) }
  override func output(at site: Site) -> Output { drawing(shownFrame(at: site)) }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guide.isBaseline ? baseline?(size(proposal)) : nil
  }
}

/// An element that places its content by itself, and may make it only then.
final class Placer: Element, @unchecked Sendable {
  private let sizing: (Proposal) -> Size
  private let placing: (Rect, Site) -> Output

  init(
    in context: Context, size: @escaping (Proposal) -> Size = { $0.taken() }, place: @escaping (Rect, Site) -> Output
  ) {
    sizing = size
    placing = place
    super.init(in: context)
  }

  override func measure(_ proposal: Proposal) -> Size { sizing(proposal) }
  override func output(at site: Site) -> Output { placing(frame(at: site), site) }
}

extension Guide {
  var isBaseline: Bool { name == .firstBaseline || name == .lastBaseline }
}

extension Context {
  /// What the last drawing here found out about its own layout, or `initial` before there was one.
  func lastFound<Value: Equatable>(or initial: Value) -> Value { stored { Cell(initial) }.value }

  /// If it is not what `lastFound` gave, the element is drawn again within this pass.
  func found<Value: Equatable>(_ value: Value) { _ = cell(following: value) }
}
