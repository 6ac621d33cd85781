internal import Lamina
import LaminaRuntime

/// It travels up from a scroll view as a report, if something above has asked.
public struct ScrollGeometry: Equatable, Sendable {
  public var contentOffset: CGPoint
  public var contentSize: CGSize
  public var contentInsets: EdgeInsets
  public var containerSize: CGSize

  public var visibleRect: CGRect {
    let size = CGSize(
      width: containerSize.width + contentInsets.leading + contentInsets.trailing,
      height: containerSize.height + contentInsets.top + contentInsets.bottom)
    return CGRect(origin: contentOffset, size: size)
  }

  public var bounds: CGRect { visibleRect }
}

public enum ScrollPhase: Sendable {
  case idle, tracking, interacting, decelerating, animating

  init(_ phase: Scroller.Phase) { self = [.dragging: .interacting, .gliding: .decelerating][phase] ?? .idle }

  public var isScrolling: Bool { self != .idle }
}

extension EnvironmentValues {
  @Entry var wantsScrollGeometry: Bool = false
  @Entry var scrollPhaseActions: [(ScrollPhase, ScrollPhase) -> Void] = []
}

nonisolated extension View {
  public func onScrollGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value, action: @escaping (Value, Value) -> Void
  ) -> some View {
    environment(\.wantsScrollGeometry, true).changingOutput { output, _, context in
      // The outermost reports last.
      if let geometry = output.preferences.all(ScrollGeometry.self).last {
        context.watch(transform(geometry), initial: true, action)
      }
    }
  }

  public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void) -> some View {
    drawing { content, site, context in
      let frame = CGRect(content.frame(at: site))
      let shown = frame.intersection(CGRect(site.viewport.visible))
      context.watch(
        !shown.isNull && shown.width * shown.height >= threshold * frame.width * frame.height, initial: true
      ) { action($1) }
      return content.draw(at: site)
    }
  }

  public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase) -> Void) -> some View {
    inEnvironment { $0.scrollPhaseActions.append(action) }
  }
}
