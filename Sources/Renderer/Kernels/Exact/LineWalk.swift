import LaminaKernelInterface

/// Follows the state down the lines of an arrangement, eight lines at a time.
struct LineWalk {
  private struct Lines: BitwiseCopyable {
    var topX, topY, width, height, weight: Ints
    /// `x * height - y * width` on the line. It is more on its right.
    var level: Ints
    /// Between which heights it counts.
    var from, until: Ints

    @inline(__always) init(_ packed: Arrangement.Lines) {
      let unit = Int32(Subpixel.unit)
      topX = packed.top & 0xFFFF
      topY = packed.top >> 16
      width = (packed.bottom & 0xFFFF) &- topX
      height = (packed.bottom >> 16) &- topY
      weight = packed.weight
      level = topX &* height &- topY &* width
      from = ((packed.top & (unit - 1)) == 0).choose(.zero, else: topY)
      until = ((packed.bottom & (unit - 1)) == 0).choose(Ints(repeating: unit), else: packed.bottom >> 16)
    }
  }

  /// For each of eight lines, a place at which the state on its left changes.
  private struct Events: BitwiseCopyable {
    /// A height in 1/256 subpixel, and then 8 bits for the number of the event, which settles ties.
    var time: Ints
    var change: Ints

    @inline(__always) init(_ number: Int, at y: Floats, change: Ints) {
      time = (y * 256).truncated << 8 | Ints(repeating: Int32(truncatingIfNeeded: number))
      self.change = change
    }

    @inline(__always) static func y(at time: Ints) -> Floats { Floats(time >> 8) * Float(1.0 / 256) }
  }

  private let lines: UnsafeMutablePointer<Lines>
  private let events: UnsafeMutablePointer<Events>
  private let count: Int
  private let origin: Int32

  /// Visits the parts of lines between events. Each has the state on its left, and the area on its right in pixels.
  @inline(__always) static func forEachStretch(
    of arrangement: Arrangement, _ body: (_ left: Ints, _ weight: Ints, _ area: Floats) -> Void
  ) {
    let vectors = span(0, (arrangement.count &+ 7) >> 3)
    let lines = arrangement.scratch.assumingMemoryBound(to: Lines.self)
    let walk = LineWalk(
      lines: lines, events: UnsafeMutableRawPointer(lines + vectors.count).assumingMemoryBound(to: Events.self),
      count: arrangement.count, origin: arrangement.origin)
    for vector in vectors { lines[vector] = Lines(arrangement.lines[vector]) }
    for vector in vectors { walk.follow(vector, body) }
  }

  /// The events are never sorted: all are held against each, which needs no branch.
  @inline(__always) private func follow(_ vector: Int, _ body: (Ints, Ints, Floats) -> Void) {
    let unit = Float(Subpixel.unit)
    let index = Ints(pixelsOfRow: vector)
    var own = lines[vector]
    own.height = (index < Int32(truncatingIfNeeded: count)).choose(own.height, else: .zero)
    let all = span(0, listEvents(along: own, index: index))
    let top = Floats(own.topY)
    let end = Events(255, at: Floats(own.topY &+ own.height), change: .zero).time
    let halfSlope = Floats(own.width) / (Floats(own.height).atLeast(1) * 2)
    let room = unit - Floats(own.topX)
    for event in all {
      let soonest = events[event].time &+ Ints(repeating: 1)
      var state = Ints.zero
      var wait = end &- soonest
      for other in all {
        let delay = events[other].time &- soonest
        state = state &+ ((delay >> 31) & events[other].change)
        wait = wait.atMost(unsigned: delay)
      }
      let upper = Events.y(at: events[event].time) - top
      let lower = Events.y(at: soonest &+ wait) - top
      let width: Floats = room - halfSlope * (upper + lower)
      body(state, own.weight, width * (lower - upper) * (1 / (unit * unit)))
    }
  }

  /// Finds where each of all the lines comes to the left of each of eight, and where it goes. The first event is at their
  /// tops. Sides are worked out in whole numbers, so that any three lines agree on their order.
  @inline(__always) private func listEvents(along own: Lines, index: Ints) -> Int {
    let top = Floats(own.topY)
    let bottom = Floats(own.topY &+ own.height)
    var state = Ints(repeating: origin)
    var eventCount = 1
    @inline(__always) func addEvent(at y: Floats, change: Ints, where lanes: Lanes) {
      events[eventCount] = Events(
        eventCount, at: lanes.choose(y, else: bottom), change: lanes.choose(change, else: .zero))
      eventCount &+= lanes.bits != 0 ? 1 : 0
    }
    for other in span(1, count) {
      @inline(__always) func field(_ field: KeyPath<Lines, Ints>) -> Ints { Ints(repeating: lines[field, other]) }
      // Of two that lie on each other, the earlier is on the left.
      let nudge = (index < Int32(truncatingIfNeeded: other &+ 1)).choose(Floats(repeating: -1e-9), else: .one * 1e-9)
      let side = own.topX &* field(\.height) &- own.topY &* field(\.width) &- field(\.level)
      let atTop = Floats(side) + nudge
      let atBottom = Floats(side &+ own.width &* field(\.height) &- own.height &* field(\.width)) + nudge
      let crossing = top + (bottom - top) * (atTop / (atTop - atBottom))
      let weight = field(\.weight)
      if lines[\.until, other] &- lines[\.from, other] == Subpixel.unit {
        state = state &+ (atTop > 0).choose(weight, else: .zero)
        addEvent(
          at: crossing, change: (atTop > 0).choose(Ints.zero &- weight, else: weight),
          where: (atTop * atBottom < 0) & (top < bottom))
        continue
      }
      let comes = (atTop > 0).choose(top, else: (atBottom > 0).choose(crossing, else: bottom))
        .atLeast(Floats(field(\.from)))
      let goes = (atBottom > 0).choose(bottom, else: (atTop > 0).choose(crossing, else: top))
        .atMost(Floats(field(\.until)))
      let stays = comes < goes
      state = state &+ (stays & (comes <= top)).choose(weight, else: .zero)
      addEvent(at: comes, change: weight, where: stays & (top < comes))
      addEvent(at: goes, change: Ints.zero &- weight, where: stays & (goes < bottom))
    }
    events[0] = Events(0, at: top, change: state)
    return eventCount
  }
}
