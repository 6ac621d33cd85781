internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A view as layout sees it: one thing with a size. Elements last for one pass.
class Element: LayoutItem {
  let context: Context
  /// The same in every pass, for as long as the view stays in the tree. Modifiers keep it.
  let identity: Int
  var traits: Traits
  var spacing = Spacing()
  /// Whether `alignmentGuide` is used anywhere within. If not, only baselines need looking for.
  var hasGuides = false
  private let sizes = SizeMemory()

  init(in context: Context) {
    self.context = context
    identity = context.node.identity ?? context.host.newSerial()
    context.node.identity = identity
    traits = Traits(animation: context.transaction.animation)
  }

  /// An element that stands for another.
  init(modifying content: Element, in context: Context) {
    self.context = context
    identity = content.identity
    traits = content.traits
    spacing = content.spacing
    hasGuides = content.hasGuides
  }

  func measure(_ proposal: Proposal) -> Size { proposal.taken() }

  /// Where a guide lies, if something within says so.
  func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? { nil }

  func draw(at site: Site) -> [Piece] { [] }

  final var priority: Double { traits.priority }

  final func size(_ proposal: Proposal) -> Size { sizes.size(proposal, measure: measure) }

  final func position(of guide: Guide, for proposal: Proposal) -> Double {
    if let position = explicitPosition(of: guide, for: proposal) { return position }
    if case .custom(let type) = guide.name, let id = type as? any AlignmentID.Type {
      return id.defaultValue(in: ViewDimensions(of: self, for: proposal))
    }
    return guide.usualPosition(in: size(proposal))
  }

  /// Where layout has put it.
  final func frame(at site: Site) -> Rect { Rect(origin: site.origin, size: size(site.proposal)) }

  /// Where it shows: on whole pixels, and on its way there if it is moving.
  final func shownFrame(at site: Site) -> Rect { context.shown(frame(at: site)) }
}

extension Context {
  func shown(_ frame: Rect) -> Rect {
    let corners = [frame.minX, frame.minY, frame.maxX, frame.maxY].map { $0.isFinite ? device.snapped($0) : 0 }
    let now = animated(corners, as: .frame)
    return Rect(x: now[0], y: now[1], width: max(now[2] - now[0], 0), height: max(now[3] - now[1], 0))
  }
}

/// What a view tells the container that it is in.
struct Traits {
  enum Role { case row, header, footer }

  /// The animation under which it was made.
  var animation: Animation?
  var priority = 0.0
  var zIndex = 0.0
  var tag: AnyHashable?
  var transition: AnyTransition?
  var grid = GridTraits()
  /// The identity of the `Section` that it is in, and its part in that.
  var section: ObjectIdentifier?
  var role = Role.row
  var row = RowTraits()
  var tabItem: AnyView?
  var badge: Text?
  var placement: ToolbarItemPlacement?
  var previewName: String?
  /// By the type of their `LayoutValueKey`.
  var layoutValues: [ObjectIdentifier: Any] = [:]
}
