import LaminaGeometry

/// A line through an item, by which it is aligned with others.
package struct Guide: Equatable, Sendable {
  package enum Name: Equatable, Sendable {
    case fraction, firstBaseline, lastBaseline
    case custom(any Any.Type)

    package static func == (a: Name, b: Name) -> Bool {
      switch (a, b) {
      case (.fraction, .fraction), (.firstBaseline, .firstBaseline), (.lastBaseline, .lastBaseline): true
      case (.custom(let first), .custom(let second)): first == second
      default: false
      }
    }
  }

  /// The axis along which its position is measured.
  package let axis: LayoutAxis
  package let name: Name
  /// Where it lies in an item that says nothing else.
  package let fraction: Double

  package init(_ axis: LayoutAxis, fraction: Double, name: Name = .fraction) {
    self.axis = axis
    self.fraction = fraction
    self.name = name
  }

  /// Where a container has it, given where its items do.
  package func combining(_ positions: [Double]) -> Double? {
    switch name {
    case .firstBaseline: positions.min()
    case .lastBaseline: positions.max()
    case .fraction, .custom: positions.isEmpty ? nil : positions.reduce(0, +) / Double(positions.count)
    }
  }

  package func usualPosition(in size: Size) -> Double { fraction == 0 ? 0 : fraction * size[axis] }
}

/// A guide for each axis.
package struct Guides: Sendable {
  package let horizontal, vertical: Guide

  package init(horizontal: Guide, vertical: Guide) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  package init(_ point: UnitPoint) {
    self.init(horizontal: Guide(.horizontal, fraction: point.x), vertical: Guide(.vertical, fraction: point.y))
  }

  package func usualPoint(in size: Size) -> Point {
    Point(horizontal.usualPosition(in: size), vertical.usualPosition(in: size))
  }

  package func point(of item: any LayoutItem, for proposal: Proposal) -> Point {
    Point(item.position(of: horizontal, for: proposal), item.position(of: vertical, for: proposal))
  }
}
