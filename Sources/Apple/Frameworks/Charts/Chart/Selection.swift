import SwiftUI

extension View {
  public func chartXSelection<Value: Plottable>(value: Binding<Value?>) -> some View {
    selecting(value) { proxy, _, now in proxy.value(atX: now.x) }
  }

  public func chartYSelection<Value: Plottable>(value: Binding<Value?>) -> some View {
    selecting(value) { proxy, _, now in proxy.value(atY: now.y) }
  }

  /// One finger marks it out, where a phone needs two.
  public func chartXSelection<Value: Plottable & Comparable>(range: Binding<ClosedRange<Value>?>) -> some View {
    selecting(range) { proxy, start, now in ClosedRange(between: proxy.value(atX: start.x), proxy.value(atX: now.x)) }
  }

  public func chartYSelection<Value: Plottable & Comparable>(range: Binding<ClosedRange<Value>?>) -> some View {
    selecting(range) { proxy, start, now in ClosedRange(between: proxy.value(atY: start.y), proxy.value(atY: now.y)) }
  }

  public func chartAngleSelection(value: Binding<(some Plottable)?>) -> some View {
    onTapGesture { _unsupported("the selection of a chart's sector", instead: "a tap selects nothing") }
  }

  /// There is a selection for as long as a finger is down. The points are the plot's.
  private func selecting<Value>(
    _ selection: Binding<Value?>, _ read: @escaping (ChartProxy, _ start: CGPoint, _ now: CGPoint) -> Value?
  ) -> some View {
    chartOverlay { proxy in
      GeometryReader { reader in
        let plot = reader[proxy.plotAreaFrame]
        let drag = DragGesture(minimumDistance: 0)
          .onChanged { selection.wrappedValue = read(proxy, $0.startLocation, $0.location) }
          .onEnded { _ in selection.wrappedValue = nil }
        Color.clear
          .contentShape(Rectangle())
          .simultaneousGesture(drag)
          .frame(width: plot.width, height: plot.height)
          .offset(x: plot.minX, y: plot.minY)
      }
    }
  }
}

extension ClosedRange {
  fileprivate init?(between first: Bound?, _ second: Bound?) {
    guard let first, let second else { return nil }
    self = Swift.min(first, second)...Swift.max(first, second)
  }
}
