internal import Lamina
internal import LaminaLayout
import LaminaRuntime

extension Region {
  /// What lies around a menu or a popover, and closes it at a tap.
  init(outside screen: Rect, close: @escaping () -> Void) {
    self.init(.button, frame: screen, label: "Dismiss")
    onTap(close)
  }
}

/// Puts a card beside the view that has presented it.
struct PopoverPlacement {
  var anchor = PopoverAttachmentAnchor.rect(.bounds)
  /// The card's edge that faces the view. Nil is whichever leaves more room.
  var arrowEdge: Edge?
  var hasArrow = true
  /// From the view, where there is no arrow. Nil covers the view.
  var gap: CGFloat?
  /// Nil is its content's own.
  var width: CGFloat?
  var radius = Theme.current.popover.radius
  var material = Material(\.popover.frosting)

  private var metrics: Theme.Popover { Theme.current.popover }

  func output(of content: Element, in safe: Rect, at site: Site, _ context: Context) -> Output {
    let room = safe.insetBy(dx: metrics.screenMargin, dy: metrics.screenMargin)
    let source = source(at: site) ?? room
    let ideal = min(width.map { Double($0) } ?? content.size(.ideal).width, room.width)
    let size = Size(width: ideal, height: min(content.size(Proposal(width: ideal, height: nil)).height, room.height))
    let edge = edge(facing: source, in: room, context.environment)
    let frame = frame(of: size, at: edge, of: source, in: room)
    var inner = site
    inner.safeArea = nil
    let fits = content.size(Proposal(size)).height <= size.height
    let drawn = (fits ? content : content.scrolling(in: context)).draw(centredAt: inner.filling(frame))
    let outline = Balloon(radius: radius, edge: hasArrow ? edge : nil, target: CGPoint(source.center - frame.origin))
    var output = context.child("card").draw(in: frame, at: inner) { _ in
      drawn
    } dressed: {
      $0.clipShape(RoundedRectangle(cornerRadius: radius))
        .background { Pane(shape: outline, material: material, shadow: (metrics.shadow, metrics.shadowRadius)) }
        .environment(\.layoutDirection, .leftToRight)
    }
    output.preferences.add(Presentation.Manner(entrance: .grow(from: 0.2, about: source.center)))
    return output
  }

  func liesAbove(in safe: Rect, at site: Site, _ context: Context) -> Bool {
    let room = safe.insetBy(dx: metrics.screenMargin, dy: metrics.screenMargin)
    return edge(facing: source(at: site) ?? room, in: room, context.environment) == .bottom
  }

  func source(at site: Site) -> Rect? {
    guard let space = site.viewport.spaces[Presentation.SourceName()] else { return nil }
    let frame = Rect(origin: Point(space.transform.tx, space.transform.ty), size: space.size)
    switch anchor {
    case .point(let point): return Rect(origin: point.point(in: frame), size: .zero)
    case .rect(let part): return Rect(part.value(CGRect(frame)))
    }
  }

  /// Leading is left.
  private func edge(facing source: Rect, in room: Rect, _ environment: EnvironmentValues) -> Edge {
    guard let arrowEdge else { return room.maxY - source.maxY >= source.minY - room.minY ? .top : .bottom }
    return arrowEdge.axis == .horizontal && environment.layoutDirection == .rightToLeft ? arrowEdge.opposite : arrowEdge
  }

  private func frame(of size: Size, at edge: Edge, of source: Rect, in room: Rect) -> Rect {
    let distance: Double = hasArrow ? metrics.arrowSize.height : gap ?? -source.height
    var origin = source.center - Point(size.width, size.height) * 0.5
    switch edge {
    case .top: origin.y = source.maxY + distance
    case .bottom: origin.y = source.minY - distance - size.height
    case .leading: origin.x = source.maxX + distance
    case .trailing: origin.x = source.minX - distance - size.width
    }
    let corner = Point(
      origin.x.clamped(room.minX, room.maxX - size.width), origin.y.clamped(room.minY, room.maxY - size.height))
    return Rect(origin: corner, size: size)
  }
}

/// A rounded rectangle with an arrow outside one edge, as near to a point as its corners allow.
nonisolated private struct Balloon: Shape {
  let radius: CGFloat
  let edge: Edge?
  let target: CGPoint

  func path(in rect: CGRect) -> Path {
    let body = RoundedRectangle(cornerRadius: radius).path(in: rect)
    guard let edge else { return body }
    let size = Theme.current.popover.arrowSize
    let isLevel = edge.axis == .vertical
    let length = isLevel ? rect.width : rect.height
    let margin = min(radius + size.width / 2, length / 2)
    let middle = min(max(isLevel ? target.x : target.y, margin), length - margin)
    let isFar = edge == .bottom || edge == .trailing
    let base = isFar ? (isLevel ? rect.height : rect.width) : 0
    let outward: CGFloat = isFar ? 1 : -1
    // It starts as deep inside as it reaches out, so that it meets a curved side too.
    let corners = [(middle - size.width, -size.height), (middle, size.height), (middle + size.width, -size.height)]
    let arrow = Path {
      $0.addLines(
        corners.map { isLevel ? CGPoint(x: $0, y: base + outward * $1) : CGPoint(x: base + outward * $1, y: $0) })
      $0.closeSubpath()
    }
    return body.union(arrow)
  }
}
