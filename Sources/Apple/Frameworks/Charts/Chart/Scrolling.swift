import SwiftUI

// A chart that scrolls shows the part of its domain that these name.
extension View {
  public func chartScrollableAxes(_ axes: Axis.Set) -> some View {
    changingChart {
      $0.x.scrolls = axes.contains(.horizontal)
      $0.y.scrolls = axes.contains(.vertical)
    }
    .simultaneousGesture(
      DragGesture().onEnded { _ in _unsupported("the scrolling of a chart by a finger", instead: "it stays where it is")
      })
  }

  public func chartXVisibleDomain(length: some Plottable & Numeric) -> some View {
    changingChart { $0.x.visibleLength = length.datum.number }
  }
  public func chartYVisibleDomain(length: some Plottable & Numeric) -> some View {
    changingChart { $0.y.visibleLength = length.datum.number }
  }

  public func chartScrollPosition(initialX: some Plottable) -> some View {
    changingChart { $0.x.scrollPosition = initialX.datum }
  }
  public func chartScrollPosition(initialY: some Plottable) -> some View {
    changingChart { $0.y.scrollPosition = initialY.datum }
  }
  public func chartScrollPosition(x: Binding<some Plottable>) -> some View {
    chartScrollPosition(initialX: x.wrappedValue)
  }
  public func chartScrollPosition(y: Binding<some Plottable>) -> some View {
    chartScrollPosition(initialY: y.wrappedValue)
  }
}
