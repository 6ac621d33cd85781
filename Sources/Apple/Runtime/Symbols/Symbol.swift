package import Lamina

/// An icon's outlines, and the ways in which SF Symbols' names derive one icon from another.
package struct Symbol {
  package let path: CorePath
  /// What a palette colours first and second, if it has two parts.
  package let layers: (front: CorePath, back: CorePath)?
  package let bounds: Rect

  /// The units of an em. Set operations keep to a tolerance in units, so there are many.
  static let em = 512.0
  private static let middle = Point(em / 2, em / 2)
  /// The room around a symbol that is not resized.
  private static let bearing = 0.085 * em
  private static let enclosedSize = 0.5 * em
  private static let slashMargin = 0.08 * em
  /// In thicknesses of the slash.
  private static let slashClearing = 2.6
  /// From the bottom right corner to a badge's centre.
  private static let badgeOffset = Point(-0.1 * em, -0.2 * em)
  private static let badgeSize = 0.54 * em
  private static let badgeClearing = 0.66 * em

  init(_ path: CorePath, layers: (front: CorePath, back: CorePath)? = nil) {
    self.path = path
    self.layers = layers
    bounds = path.isEmpty ? Rect(size: Size(width: Self.em, height: Self.em)) : path.boundingRect
  }

  package var paddedBounds: Rect { bounds.insetBy(dx: -Self.bearing, dy: -Self.bearing) }

  /// Centred on a point, with its longer side at most so long.
  func fitted(to length: Double, at center: Point = middle) -> CorePath {
    let scale = length / max(bounds.width, bounds.height)
    let transform = Transform2D(translation: center)
      .scaledBy(x: scale, y: scale)
      .translatedBy(x: -bounds.midX, y: -bounds.midY)
    return path.applying(transform)
  }

  func enclosed(in outline: CorePath, isFilled: Bool, line: Double) -> Symbol {
    // Shrinking has thinned its lines.
    let inner = fitted(to: Self.enclosedSize).thickened(lineWidth: line / 3)
    let back = outline.enclosure(isFilled: isFilled, line: line)
    return Symbol(isFilled ? back.subtracting(inner) : back.union(inner), layers: (inner, back))
  }

  func slashed(line: Double) -> Symbol {
    let start = Point(Self.slashMargin, Self.slashMargin)
    let slash = CorePath { $0.addLines([start, Point(Self.em, Self.em) - start]) }
    func stroked(_ width: Double) -> CorePath { slash.strokeOutline(StrokeStyle(lineWidth: width, lineCap: .round)) }
    return covered(by: stroked(line), clearing: stroked(Self.slashClearing * line))
  }

  func badged(with badge: Symbol) -> Symbol {
    let center = Point(bounds.maxX, bounds.maxY) + Self.badgeOffset
    let clearing = Symbol(CorePath(ellipseIn: .unit)).fitted(to: Self.badgeClearing, at: center)
    return covered(by: badge.fitted(to: Self.badgeSize, at: center), clearing: clearing)
  }

  private func covered(by front: CorePath, clearing: CorePath) -> Symbol {
    let back = path.subtracting(clearing)
    return Symbol(back.union(front), layers: (front, back))
  }
}

extension Rect {
  /// The size in points of a rectangle in a symbol's units.
  package func size(atEm points: Double) -> Size {
    Size(width: width * points / Symbol.em, height: height * points / Symbol.em)
  }
}

extension CorePath {
  func thickened(lineWidth: Double) -> CorePath { lineWidth > 0 ? enclosure(isFilled: true, line: lineWidth) : self }

  /// A line along it, and what is inside if that is filled.
  func enclosure(isFilled: Bool, line: Double) -> CorePath {
    let rim = strokeOutline(StrokeStyle(lineWidth: line, lineJoin: .round))
    return isFilled ? union(rim) : rim
  }
}
