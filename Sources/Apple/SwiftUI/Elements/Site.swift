internal import Lamina
internal import LaminaLayout

/// Where an element is drawn. All of a tree is laid out in the window's points, and transforms act on what is drawn.
struct Site {
  var origin: Point
  var proposal: Proposal
  var safeArea: SafeArea?
  private var unreadViewport: SiteViewport

  init(origin: Point = .zero, proposal: Proposal, window: Rect) {
    self.origin = origin
    self.proposal = proposal
    unreadViewport = SiteViewport(visible: window)
  }

  /// An element that asks for it is drawn again when something above it scrolls or is transformed. No other is.
  var viewport: SiteViewport {
    (Reader.current as? Element)?.noteUseOfViewport()
    return unreadViewport
  }

  func changingViewport(_ change: (inout SiteViewport) -> Void) -> Site {
    var site = self
    change(&site.unreadViewport)
    return site
  }

  func isSame(as other: Site, inViewport: Bool) -> Bool {
    origin == other.origin && proposal == other.proposal && safeArea == other.safeArea
      && (!inViewport || unreadViewport == other.unreadViewport)
  }

  func at(_ place: Place) -> Site {
    var site = self
    site.origin = origin + place.origin
    site.proposal = place.proposal
    return site
  }

  func filling(_ frame: Rect) -> Site {
    var site = self
    site.origin = frame.origin
    site.proposal = Proposal(frame.size)
    return site
  }
}

/// How the points that an element is laid out in lie on the screen.
struct SiteViewport: Equatable {
  struct Space: Equatable {
    /// From its own points to the screen's.
    let transform: Transform2D
    let size: Size
  }

  /// What can be seen, which is all that lazy containers make.
  var visible: Rect
  /// What the nearest scroll view shows between its bars.
  var scrolled: Rect?
  /// To the screen's points.
  private(set) var transform = Transform2D.identity
  /// By name.
  private(set) var spaces: [AnyHashable: Space] = [:]

  init(visible: Rect) { self.visible = visible }

  /// For content whose drawing is then transformed.
  mutating func apply(_ step: Transform2D) {
    transform = step.concatenating(transform)
    guard let inverse = step.inverted() else { return }
    visible = Box(visible).applying(inverse).rect
    scrolled = scrolled.map { Box($0).applying(inverse).rect }
  }

  mutating func name(_ name: AnyHashable, frame: Rect) {
    spaces[name] = Space(transform: Transform2D(translation: frame.origin).concatenating(transform), size: frame.size)
  }
}
