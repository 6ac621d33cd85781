internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// The room that bars and the system leave, and the room with theirs.
struct SafeArea: Equatable {
  var inner: Rect
  let outer: Rect
  /// What `inner` was before a view ignored it. The views of UIKit still know.
  var beforeIgnoring: Rect?
  /// Whether the bar above ends in a large title, which has its own space beneath it.
  var isUnderLargeTitle = false
}

public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let container = Self(rawValue: 1)
  public static let keyboard = Self(rawValue: 2)
  public static let all: Self = [container, keyboard]
}

extension Site {
  /// How near a frame must come to the edge of the safe area to touch it.
  private static let touch = 0.5

  /// A site for what lies within a frame, between bars.
  func inset(_ frame: Rect, by bars: Insets) -> Site {
    let inner = frame.inset(by: bars)
    var site = filling(inner)
    let isUnderLargeTitle = safeArea?.isUnderLargeTitle == true && bars.top == 0
    site.safeArea = SafeArea(inner: inner, outer: extending(frame), isUnderLargeTitle: isUnderLargeTitle)
    return site
  }

  /// A frame that reaches under the bars that it touches. Leading is left.
  func extending(_ frame: Rect, into edges: Edge.Set = .all) -> Rect {
    guard let safeArea else { return frame }
    let gaps = Insets(from: safeArea.inner, to: frame)
    let bars = Insets(from: safeArea.outer, to: frame)
    func reach(_ edge: Edge.Set, _ side: KeyPath<Insets, Double>) -> Double {
      edges.contains(edge) && gaps[keyPath: side] <= Self.touch ? -max(bars[keyPath: side], 0) : 0
    }
    return frame.inset(
      by: Insets(
        top: reach(.top, \.top), right: reach(.trailing, \.right), bottom: reach(.bottom, \.bottom),
        left: reach(.leading, \.left)))
  }
}

extension Proposal {
  func inset(by insets: Insets) -> Proposal {
    Proposal(
      width: width.map { max($0 - insets.left - insets.right, 0) },
      height: height.map { max($0 - insets.top - insets.bottom, 0) })
  }
}

extension Size {
  func outset(by insets: Insets) -> Size {
    Size(width: width + insets.left + insets.right, height: height + insets.top + insets.bottom)
  }
}

nonisolated extension View {
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    drawing { content, site, context in
      let frame = content.frame(at: site)
      // No keyboard is ever shown, so its region is empty.
      let ignored = regions.contains(.container) ? edges.onScreen(in: context.environment) : []
      let extended = site.extending(frame, into: ignored)
      guard extended != frame else { return content.draw(at: site) }
      var inner = site.filling(extended)
      inner.safeArea?.beforeIgnoring = site.safeArea?.beforeIgnoring ?? site.safeArea?.inner
      inner.safeArea?.inner = extended
      return content.draw(centredAt: inner)
    }
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }
}
