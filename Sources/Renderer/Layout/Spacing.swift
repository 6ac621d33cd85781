/// What lies at an item's top and bottom, which decides the gap that a stack leaves beside it.
package struct Spacing: Sendable {
  package enum Edge: Sendable {
    case plain
    /// The gap to another text, and that to anything else.
    case text(toText: Double, toOther: Double)
  }

  package var top = Edge.plain
  package var bottom = Edge.plain
  /// A spacer is a gap itself.
  package var wantsNone = false

  package init() {}

  package static let usualGap = 8.0

  package func gap(to next: Spacing, along axis: LayoutAxis) -> Double {
    if wantsNone || next.wantsNone { return 0 }
    guard axis == .vertical else { return Self.usualGap }
    return switch (bottom, next.top) {
    case (.plain, .plain): Self.usualGap
    case (.text, .text(let gap, _)), (.text(_, let gap), .plain), (.plain, .text(_, let gap)): gap
    }
  }
}
