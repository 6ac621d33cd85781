import CCPU

/// A path's memory without its ownership, so that it can be passed about with no reference counts.
package struct PathView: @unchecked Sendable {
  private let verbs: UnsafeBufferPointer<Path.Verb>
  package let points: UnsafeBufferPointer<Point>

  /// It is valid for as long as this copy of the path is kept unchanged.
  package init(of path: Path) {
    verbs = path.verbs.withUnsafeBufferPointer { $0 }
    points = path.points.withUnsafeBufferPointer { $0 }
  }

  /// Asks for the start of its memory ahead of its use.
  @inline(__always) package func prefetch() {
    lamina_prefetch(verbs.baseAddress)
    for line in 0..<3 { lamina_prefetch(points.baseAddress.map { UnsafeRawPointer($0) + 64 &* line }) }
  }

  /// Walks the path without allocating. The line that closes a subpath is left to the sink.
  @inline(__always) func send(to sink: inout some PathSink & ~Copyable) {
    var index = 0
    var isOpen = false
    for verb in verbs {
      switch verb {
      case .move:
        if isOpen { sink.end(closed: false) }
        sink.begin(at: points[index])
        isOpen = true
        index &+= 1
      case .line:
        sink.line(from: points[index &- 1], to: points[index])
        index &+= 1
      case .quad:
        let start = points[index &- 1]
        let control = points[index]
        let end = points[index &+ 1]
        sink.curve(Curve(start, start.mixed(with: control, 2 / 3), end.mixed(with: control, 2 / 3), end))
        index &+= 2
      case .cubic:
        sink.curve(Curve(points[index &- 1], points[index], points[index &+ 1], points[index &+ 2]))
        index &+= 3
      case .close:
        sink.end(closed: true)
        isOpen = false
      }
    }
    if isOpen { sink.end(closed: false) }
  }
}
