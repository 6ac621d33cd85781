internal import Lamina
internal import LaminaLayout

public struct ScrollTargetBehavior: Equatable, Sendable {
  /// Whether a fling goes no further than by a page of views. By itself, that holds only in a compact width.
  public enum LimitBehavior: Sendable { case automatic, always, never }

  private let isPaging: Bool
  private let limit: LimitBehavior

  public static let paging = Self(isPaging: true, limit: .always)
  public static let viewAligned = Self(isPaging: false, limit: .automatic)

  public static func viewAligned(limitBehavior: LimitBehavior) -> Self { Self(isPaging: false, limit: limitBehavior) }

  func limitsFlings(in environment: EnvironmentValues) -> Bool {
    limit == .automatic ? environment.horizontalSizeClass != .regular : limit == .always
  }

  /// - Parameter frame: The room that the content rests in.
  func restingPlace(near wanted: Point, along axes: [LayoutAxis], in frame: Rect, among stops: [ScrollStop]) -> Point {
    var place = wanted
    for axis in axes where frame.size[axis] > 0 {
      let page = (wanted[axis] / frame.size[axis]).rounded() * frame.size[axis]
      let starts = isPaging ? [page] : stops.map { $0.frame.origin[axis] - frame.origin[axis] }
      place[axis] = starts.min { abs($0 - wanted[axis]) < abs($1 - wanted[axis]) } ?? wanted[axis]
    }
    return place
  }
}

/// A view in a target layout. It travels up to the scroll view as a report.
struct ScrollStop {
  let id: AnyHashable
  let frame: Rect
}

/// What wants to know where a user has scrolled to.
struct ScrollFollower {
  let anchor: UnitPoint?
  /// It is given the view that is nearest to the anchor.
  let hear: (_ id: AnyHashable?) -> Void
}

extension EnvironmentValues {
  @Entry var scrollTargetBehavior: ScrollTargetBehavior? = nil
  @Entry var marksScrollStops: Bool = false
  @Entry var scrollFollowers: [ScrollFollower] = []
}

nonisolated extension View {
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View { environment(\.marksScrollStops, isEnabled) }
  public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View {
    environment(\.scrollTargetBehavior, behavior)
  }
}
