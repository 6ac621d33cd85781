import LaminaGeometry

package enum LayoutAxis: Sendable {
  case horizontal, vertical

  package var across: LayoutAxis { self == .horizontal ? .vertical : .horizontal }
}

/// The room that something is offered. Nil asks for its ideal extent.
package struct Proposal: Hashable, Sendable {
  package var width, height: Double?

  package init(width: Double?, height: Double?) {
    self.width = width
    self.height = height
  }

  package init(_ size: Size) { self.init(width: size.width, height: size.height) }

  package static let ideal = Proposal(width: nil, height: nil)

  /// An offer of nothing asks for the least extent at which all still shows. This one asks for the least at any price.
  package static let squeezed = 1e-9

  package subscript(axis: LayoutAxis) -> Double? {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  /// The size of something that takes all that it is offered.
  package func taken(ideal: Size = Size(width: 10, height: 10)) -> Size {
    Size(width: width ?? ideal.width, height: height ?? ideal.height)
  }
}

extension Size {
  package subscript(axis: LayoutAxis) -> Double {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

extension Point {
  package subscript(axis: LayoutAxis) -> Double {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}
