internal import Lamina
internal import LaminaLayout

/// Where an element is drawn. All of a tree is laid out in the window's points, and transforms act on what is drawn.
struct Site {
  struct Space: Equatable {
    /// From its own points to the screen's.
    let transform: Transform2D
    let size: Size
  }

  var origin: Point
  var proposal: Proposal
  /// What the effects above do to the window's points.
  var transform = Transform2D.identity
  /// By name.
  var spaces: [AnyHashable: Space] = [:]
  /// What can be seen, which is all that lazy containers draw.
  var window: Rect
  /// The room that bars leave, and the room with theirs.
  var safeArea: (inner: Rect, outer: Rect)?

  func at(_ place: Place) -> Site {
    var site = self
    site.origin = origin + place.origin
    site.proposal = place.proposal
    return site
  }

  func filling(_ frame: Rect) -> Site { at(Place(origin: frame.origin - origin, proposal: Proposal(frame.size))) }

  /// A frame that reaches under the bars that it touches.
  func extending(_ frame: Rect, into edges: Edge.Set) -> Rect {
    guard let (inner, outer) = safeArea else { return frame }
    let touch = 0.5
    let top = edges.contains(.top) && frame.minY <= inner.minY + touch ? min(outer.minY, frame.minY) : frame.minY
    let bottom = edges.contains(.bottom) && frame.maxY >= inner.maxY - touch ? max(outer.maxY, frame.maxY) : frame.maxY
    return Rect(x: frame.minX, y: top, width: frame.width, height: bottom - top)
  }
}
