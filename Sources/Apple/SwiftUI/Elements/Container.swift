internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// An arrangement whose children come and go with transitions, and are drawn in the order of their `zIndex`.
final class Container: Arrangement {
  /// Whether children that cannot be seen are left out, and so do not appear.
  var isLazy = false

  /// With an `axis`, the children are a row or a column.
  init(_ children: [Element], in context: Context, arranger: any Arranger, axis: LayoutAxis? = nil) {
    super.init(children, in: context, arranger: arranger)
    guard let first = children.first, let last = children.last else { return }
    if children.count == 1, first.priority.isFinite { traits.priority = first.priority }
    if axis == .vertical || children.allSatisfy({ $0.spacing.wantsNone || $0.spacing.isText }) {
      let texts = axis == .vertical ? [first, last] : children.filter(\.spacing.isText)
      spacing.top = texts.first?.spacing.top ?? .plain
      spacing.bottom = texts.last?.spacing.bottom ?? .plain
    }
  }

  override func draw(at site: Site) -> [Piece] {
    let drawn = zip(children, sites(in: site)).map { child, site in
      let frame = child.frame(at: site)
      let isSkipped = isLazy && !Box(frame).intersects(Box(site.window).outset(by: Self.margin))
      return Roster.Member(child, frame: frame, site: site, pieces: isSkipped ? [] : child.draw(at: site))
    }
    let shown = context.stored { Roster() }.update(to: drawn, in: context)
    return shown.sorted { $0.zIndex < $1.zIndex }.flatMap(\.pieces)
  }

  /// A child may draw outside its frame, as a shadow does.
  private static let margin = 100.0
}

extension Spacing {
  fileprivate var isText: Bool { if case .text = top { true } else { false } }
}

extension Context {
  /// The elements of a container's content. Spacers and dividers among them follow `axis`.
  func children(of content: some View, along axis: LayoutAxis?) -> [Element] {
    var context = self
    if environment.stackAxis != axis { context.environment.stackAxis = axis }
    return context.elements(of: content)
  }

  /// Views on top of each other, as one element.
  func overlapping(_ content: some View, alignment: Alignment = .center) -> Element {
    Container(children(of: content, along: nil), in: self, arranger: OverlapArranger(aligning: alignment.guides))
  }
}
