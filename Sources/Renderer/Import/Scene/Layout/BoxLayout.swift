import LaminaGeometry
import LaminaLayers
import LaminaLayout
import LaminaSupport
import LaminaText

/// Measures and places a `LayoutBox`, and all in it.
///
/// As in CSS, what fills its stack counts with its own size while the stack is being fitted, and is stretched afterwards.
final class BoxLayout {
  private struct Question: Hashable {
    var proposal: Proposal
    /// Which of the proposal's extents the box has whatever is in it.
    var hasWidth, hasHeight: Bool
  }

  /// The box as its stack sees it.
  private struct Item: LayoutItem {
    let layout: BoxLayout
    let fills: (width: Bool, height: Bool)

    var priority: Double { 0 }
    var spacing: Spacing { Spacing() }

    func size(_ proposal: Proposal) -> Size {
      func settled(_ extent: LayoutBox.Extent, offer: Double?, fills: Bool) -> Double? {
        if case .points(let points) = extent { points } else { extent == .fill && fills ? offer : nil }
      }
      let width = settled(layout.box.width, offer: proposal.width, fills: fills.width)
      let height = settled(layout.box.height, offer: proposal.height, fills: fills.height)
      let offer = Proposal(width: width ?? proposal.width, height: height ?? proposal.height)
      return layout.answer(Question(proposal: offer, hasWidth: width != nil, hasHeight: height != nil))
    }

    func position(of guide: Guide, for proposal: Proposal) -> Double {
      let size = size(proposal)
      return (guide.name == .firstBaseline ? layout.baseline(in: size) : nil) ?? guide.usualPosition(in: size)
    }
  }

  private let box: LayoutBox
  private let content: MeasuredContent?
  private let children: [BoxLayout?]
  private let budget: Budget
  private var answers: [Question: Size] = [:]
  private var baselines: [Proposal: Double?] = [:]

  private static let workPerItem = 400
  private static let purpose = "the layout of the stacks"

  init(_ box: LayoutBox, shaper: TextShaper, budget: Budget) throws {
    self.box = box
    self.budget = budget
    content = try box.content.flatMap { try MeasuredContent($0, padding: box.padding, shaper: shaper, budget: budget) }
    children = try box.children.map { try $0.map { try BoxLayout($0, shaper: shaper, budget: budget) } }
  }

  func placed(in frame: Rect) throws -> PlacedBox {
    var frames = frames(in: frame.size)[...]
    try budget.spend(1, of: .work, on: Self.purpose)
    return PlacedBox(frame: frame, children: try children.map { try $0?.placed(in: frames.popFirst() ?? .zero) })
  }

  private func items(fillingWidth: Bool, height: Bool) -> [any LayoutItem] {
    children.compactMap { $0.map { Item(layout: $0, fills: (fillingWidth, height)) } }
  }

  /// Measuring cannot throw, so it gives up once the budget is spent, and `placed` tells of that.
  private func mayMeasure() -> Bool {
    (try? budget.spend(Self.workPerItem * (children.count + 1), of: .work, on: Self.purpose)) != nil
  }

  private func frames(in size: Size) -> [Rect] {
    guard let arranger = box.stack?.arranger, mayMeasure() else { return [] }
    let room = box.padding.inside(size)
    let items = items(fillingWidth: true, height: true)
    return zip(items, arranger.places(of: items, in: room.size, for: Proposal(room.size))).map {
      Rect(origin: room.origin + $1.origin, size: $0.size($1.proposal))
    }
  }

  private func answer(_ question: Question) -> Size {
    if let known = answers[question] { return known }
    let width = question.hasWidth ? question.proposal.width : nil
    let height = question.hasHeight ? question.proposal.height : nil
    var size = box.padding.around(.zero)
    if width == nil || height == nil, mayMeasure() {
      for part in [content?.size(question.proposal, width: width, height: height), sizeOfStack(question)] {
        size = Size(width: max(size.width, part?.width ?? 0), height: max(size.height, part?.height ?? 0))
      }
    }
    size = Size(width: width ?? size.width, height: height ?? size.height)
    answers[question] = size
    return size
  }

  /// The width comes first, since the height of text depends on it.
  private func sizeOfStack(_ question: Question) -> Size? {
    guard let arranger = box.stack?.arranger else { return nil }
    let room = box.padding.inside(question.proposal.taken(ideal: .zero))
    // An offer that the padding uses up is still no offer of nothing.
    var offer = Proposal(
      width: question.proposal.width.map { max(room.width, min($0, Proposal.squeezed)) },
      height: question.proposal.height.map { max(room.height, min($0, Proposal.squeezed)) })
    if !question.hasWidth || offer.width == .infinity {
      let natural = arranger.size(of: items(fillingWidth: false, height: false), for: offer)
      guard children.contains(where: { $0?.box.width == .fill }) else { return box.padding.around(natural) }
      offer.width = natural.width
    }
    let height = arranger.size(of: items(fillingWidth: true, height: false), for: offer).height
    return box.padding.around(Size(width: offer.width ?? 0, height: height))
  }

  /// That of its first line of text, or else of its first sublayer that has one.
  private func baseline(in size: Size) -> Double? {
    if let known = baselines[Proposal(size)] { return known }
    var found = content?.baseline(in: size)
    if found == nil, size.width.isFinite, size.height.isFinite {
      for (child, frame) in zip(children.compactMap { $0 }, frames(in: size)) where found == nil {
        found = child.baseline(in: frame.size).map { $0 + frame.minY }
      }
    }
    baselines[Proposal(size)] = .some(found)
    return found
  }
}
