internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// An element that is laid out as its content is, and may draw it differently.
class Wrapper: Element {
  let content: Element
  private let drawing: (Site) -> [Piece]

  init(_ content: Element, in context: Context, draw: @escaping (Site) -> [Piece]) {
    self.content = content
    drawing = draw
    super.init(modifying: content, in: context)
  }

  override func measure(_ proposal: Proposal) -> Size { content.size(proposal) }
  override func draw(at site: Site) -> [Piece] { drawing(site) }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    content.explicitPosition(of: guide, for: proposal)
  }
}

nonisolated extension View {
  /// Takes over the drawing of each of the view's elements.
  func drawing(_ draw: @escaping (_ content: Element, Site, Context) -> [Piece]) -> Modified {
    eachElement { content, context in Wrapper(content, in: context) { draw(content, $0, context) } }
  }

  /// Changes what the view draws, given the frame that it shows in.
  func changingPieces(_ change: @escaping ([Piece], Rect, Context) -> [Piece]) -> Modified {
    drawing { content, site, context in change(content.draw(at: site), context.shown(content.frame(at: site)), context)
    }
  }
}

/// An element that has been made already, as a view, so that a container can dress it with modifiers.
nonisolated struct Existing: View {
  private let elements: [Element]

  init(_ elements: [Element]) { self.elements = elements }
  init(_ element: Element) { elements = [element] }

  var body: Primitive { Primitive { _ in elements } }
}
