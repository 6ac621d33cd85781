internal import Lamina
internal import LaminaLayout
import LaminaRuntime

extension Region.Role {
  package static let scrollView = Self("scrollView")
}

/// Content that is moved by an offset, and shows in a frame and under the bars around it.
final class ScrollElement: Element, @unchecked Sendable {
  /// The margins that the program has not set, given whether a large title is above.
  var usualMargins: (_ isUnderLargeTitle: Bool) -> EdgeInsets = { _ in EdgeInsets() }

  /// What lies behind it, if that is known.
  var ground: Color?
  private let axes: [LayoutAxis]
  private let content: Element
  /// How far the content has moved up and to the left. Nil until it is scrolled.
  private let position: Cell<Point?>
  /// What `containerRelativeFrame` measures against.
  private let room: Cell<Size>
  /// How far a finger has pulled it beyond its ends.
  private let stretch: Cell<Point>
  private let refreshing: Refreshing

  /// A request is done when it would move the content by less.
  private static let tolerance = 0.01

  init(along axes: Axis.Set, in context: Context, content: (Context) -> Element) {
    self.axes = axes.axes
    position = context.stored { Cell(nil) }
    room = context.stored { Cell(context.device.screen.size) }
    stretch = context.stored { Cell(.zero) }
    refreshing = context.stored(Refreshing.init)
    let inner = context.child("content").changingEnvironment(given: ()) { [room] in
      $0.containerRoom = room
      $0.contentMargins = [:]
      $0.scrollAnchor = .topLeading
      $0.scrollTargetBehavior = nil
      $0.marksScrollStops = false
      $0.scrollFollowers = []
      $0.scrollPhaseActions = []
      // What scrolls within a row is no row itself.
      if $0.place == .list { $0.place = .open }
    }
    self.content = content(inner)
    super.init(in: context)
  }

  override func measure(_ proposal: Proposal) -> Size {
    let margins = margins(isUnderLargeTitle: false)
    var size = content.size(offer(from: proposal.inset(by: margins))).outset(by: margins)
    for axis in axes { size[axis] = proposal[axis] ?? size[axis] }
    return size
  }

  override func output(at site: Site) -> Output {
    let frame = frame(at: site)
    let isAtTop = site.extending(frame, into: .top) != frame
    let margins = margins(isUnderLargeTitle: isAtTop && site.safeArea?.isUnderLargeTitle == true)
    let inner = frame.inset(by: margins)
    let offer = offer(from: site.proposal.inset(by: margins))
    room.updateInPass(to: site.proposal.inset(by: margins).taken(ideal: inner.size))

    let own = content.size(offer)
    let overflow = Point(own.width - inner.width, own.height - inner.height)
    let target = offset(toward: position.value, overflow: overflow)
    let moving = context.child("offset").animated(CGPoint(target))
    let pulled = Point(moving) + stretch.value - Point(0, context.child("refresh").animated(refreshing.room))
    let offset = Point(context.device.snapped(pulled.x), context.device.snapped(pulled.y))

    let visible = site.extending(frame)
    let clips = context.environment.clipsScrolling
    var contentSite = site.changingViewport {
      for axis in [nil] + axes { $0.name(CoordinateSpace.scrollViewName(along: axis), frame: frame) }
      $0.scrolled = frame
      if clips { $0.visible = $0.visible.overlap(with: visible) }
      $0.apply(Transform2D(translation: -offset))
    }
    contentSite.origin = inner.origin
    contentSite.proposal = offer
    contentSite.safeArea = nil

    var output = content.draw(at: contentSite).moved(by: -offset)
    let targets = output.preferences.take(ScrollTarget.self)
    follow(targets, from: target, isMoving: moving != CGPoint(target), in: inner, overflow: overflow)
    let stops = output.preferences.take(ScrollStop.self)
    output += refreshing.spinner(above: inner, at: site, in: context.child("spinner"))
    if clips { output = output.clipped(to: context.shown(visible)) }

    if axes.contains(.vertical), visible.height > frame.height {
      let isAtBottom = visible.maxY > frame.maxY
      output.preferences.add(
        ScrollEdges(
          offset: isAtTop ? max(offset.y, 0) : 0, hasMoreBelow: isAtBottom && overflow.y - offset.y > margins.bottom,
          ground: ground))
    }
    if context.environment.wantsScrollGeometry {
      let bars = Insets(from: visible, to: inner)
      output.preferences.add(
        ScrollGeometry(
          contentOffset: CGPoint(offset - Point(bars.left, bars.top)), contentSize: CGSize(own),
          contentInsets: EdgeInsets(top: bars.top, leading: bars.left, bottom: bars.bottom, trailing: bars.right),
          containerSize: CGSize(inner.size)))
    }
    var region = Region(.scrollView, frame: visible, body: .solid, children: output.regions)
    if context.environment.isScrollEnabled, context.environment.isEnabled {
      region.actions.scroller = scroller(at: target, overflow: overflow, in: inner, among: stops)
    }
    output.regions = [region]
    return output
  }

  private func scroller(at target: Point, overflow: Point, in frame: Rect, among stops: [ScrollStop]) -> Scroller {
    let environment = context.environment
    let refresh = axes == [.vertical] ? environment.refresh : nil
    let scroller = context.stored(Scroller.init)
    scroller.directions = Point(axes.contains(.horizontal) ? 1 : 0, axes.contains(.vertical) ? 1 : 0)
    for axis in environment.axesBouncingBySize.axes where overflow[axis] < Self.tolerance && refresh == nil {
      scroller.directions[axis] = 0
    }
    scroller.offset = target + stretch.value
    scroller.limits = Box(
      min: offset(toward: .zero, overflow: overflow), max: offset(toward: overflow, overflow: overflow))
    scroller.yieldsAtTop = environment.isInSheet && refresh == nil
    let minimizing: TabBarMinimizeBehavior = environment.isInSheet ? .never : environment.tabBarMinimizing
    scroller.show = { [position, stretch, unowned scroller] in
      minimizing.noteScroll(down: scroller.clamped($0).y - target.y)
      position.value = scroller.clamped($0)
      stretch.value = $0 - scroller.clamped($0)
    }
    scroller.onPhase = { [stretch, refreshing] old, new in
      if let refresh, old == .dragging, -stretch.value.y >= UIRefreshControl.height { refreshing.start(refresh) }
      for action in environment.scrollPhaseActions { action(ScrollPhase(old), ScrollPhase(new)) }
    }
    let proxy = onMainActor(()) { _ in UIScrollView.proxy.map { (bounces: $0.bounces, pages: $0.isPagingEnabled) } }
    scroller.bounces = proxy?.bounces ?? true
    if let behavior = environment.scrollTargetBehavior ?? (proxy?.pages == true ? .paging : nil) {
      let page = scroller.directions.dot(Point(frame.width, frame.height))
      scroller.longestFling = behavior.limitsFlings(in: environment) ? page / 2 : .infinity
      scroller.restingPlace = { [axes] in behavior.restingPlace(near: $0, along: axes, in: frame, among: stops) }
    }
    // Only a user's moves are writes.
    if context.child("followed").change(of: position.writes) != nil { tellFollowers(of: stops, in: frame, at: target) }
    return scroller
  }

  private func tellFollowers(of stops: [ScrollStop], in frame: Rect, at offset: Point) {
    for follower in context.environment.scrollFollowers {
      let anchor = follower.anchor ?? .topLeading
      func distance(of stop: ScrollStop) -> Double {
        (anchor.point(in: stop.frame) - offset - anchor.point(in: frame)).length
      }
      let nearest = stops.min { distance(of: $0) < distance(of: $1) }
      context.afterPass { follower.hear(nearest?.id) }
    }
  }

  private func margins(isUnderLargeTitle: Bool) -> Insets {
    let set = context.environment.contentMargins
    let usual = usualMargins(isUnderLargeTitle)
    let margins = EdgeInsets(
      top: set[.top] ?? usual.top, leading: set[.leading] ?? usual.leading, bottom: set[.bottom] ?? usual.bottom,
      trailing: set[.trailing] ?? usual.trailing)
    return margins.onScreen(in: context.environment)
  }

  private func offer(from proposal: Proposal) -> Proposal {
    var offer = proposal
    for axis in axes { offer[axis] = nil }
    return offer
  }

  /// The nearest offset that the content allows. Content that fits, or has not been scrolled, lies by the anchor.
  private func offset(toward wanted: Point?, overflow: Point) -> Point {
    let given = context.environment.scrollAnchor
    let isMirrored = context.environment.layoutDirection == .rightToLeft
    let anchor = Point(isMirrored ? 1 - given.x : given.x, given.y)
    var offset = Point.zero
    for axis in axes where overflow[axis].isFinite {
      if overflow[axis] > 0 {
        offset[axis] = wanted?[axis].clamped(0, overflow[axis]) ?? anchor[axis] * overflow[axis]
      } else {
        // Content that scrolls both ways is centred while it fits.
        offset[axis] = (axes.count > 1 ? 0.5 : anchor[axis]) * overflow[axis]
      }
    }
    return offset
  }

  /// Scrolls to the view that is asked for. Its place may be an estimate, so this goes on until it has come to rest.
  private func follow(_ targets: [ScrollTarget], from current: Point, isMoving: Bool, in frame: Rect, overflow: Point) {
    guard let (request, sought) = latestRequest(among: targets, in: frame, from: current) else { return }
    let wanted = offset(toward: sought, overflow: overflow)
    let miss = wanted - current
    if abs(miss.x) + abs(miss.y) > Self.tolerance {
      position.updateInPass(to: wanted)
    } else if !isMoving, !node.isDirty {
      request.close(at: node)
    }
  }

  /// The last that is for a view in here. The others are closed.
  private func latestRequest(among targets: [ScrollTarget], in frame: Rect, from current: Point) -> (
    ScrollRequest, Point
  )? {
    let open = context.environment.scrollRequests.flatMap(\.value).filter { $0.isOpen(at: node) }
    let found = open.compactMap { request in
      request.offset(among: targets, in: frame, from: current).map { (request, $0) }
    }
    for request in open where request !== found.last?.0 { request.close(at: node) }
    return found.last
  }
}

extension Element {
  /// It, in a scroll view that is made while drawing.
  func scrolling(in context: Context) -> Element {
    let scroll = ScrollElement(along: .vertical, in: context.child("scrolling")) { _ in self }
    // Only an element that lives on hears that it has been scrolled.
    context.stored { Kept(scroll) }.value = scroll
    return scroll
  }
}

extension Rect {
  /// An empty rectangle at the nearest edge, if they do not meet.
  fileprivate func overlap(with other: Rect) -> Rect {
    let least = Point(max(minX, other.minX), max(minY, other.minY))
    let most = Point(max(min(maxX, other.maxX), least.x), max(min(maxY, other.maxY), least.y))
    return Box(min: least, max: most).rect
  }
}
