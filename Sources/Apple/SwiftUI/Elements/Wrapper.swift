internal import Lamina
internal import LaminaLayout

/// An element that is laid out as its content is, and may draw it differently.
class Wrapper: Element, @unchecked Sendable {
  let content: Element
  private let drawing: ((Site) -> Output)?

  init(_ content: Element, in context: Context, draw: ((Site) -> Output)? = nil) {
    self.content = content
    drawing = draw
    super.init(modifying: content, in: context)
  }

  override func measure(_ proposal: Proposal) -> Size { content.size(proposal) }
  override func output(at site: Site) -> Output { drawing?(site) ?? content.draw(at: site) }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    content.explicitPosition(of: guide, for: proposal)
  }
}

/// Elements that have been made already, as a view, so that a container can dress them with modifiers.
nonisolated struct Existing: View {
  private let elements: [Element]

  init(_ elements: [Element]) { self.elements = elements }
  init(_ element: Element) { elements = [element] }

  var body: Primitive { Primitive { _ in elements } }
}

extension Context {
  /// Draws something of a size within the modifiers that `dress` puts around it.
  func draw(
    in frame: Rect, at site: Site, _ content: @escaping (Site) -> Output, dressed dress: (AnyView) -> some View
  ) -> Output {
    let placeholder = Primitive { context in
      [Placer(in: context, size: { _ in frame.size }, place: { content($1) })]
    }
    let dressed = Reader.observing { dress(AnyView(placeholder)) }
    return elements(ofNew: dressed).reduce(into: Output()) { $0 += $1.draw(at: site.filling(frame)) }
  }
}
