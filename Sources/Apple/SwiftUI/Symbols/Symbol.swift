internal import Lamina

/// An icon's outlines, and the ways in which SF Symbols' names derive one icon from another.
struct Symbol {
  let path: CorePath
  /// What a palette colours first and second, if it has two parts.
  var layers: (front: CorePath, back: CorePath)?
  let bounds: Rect

  /// The units of an em. Set operations keep to a tolerance in units, so there are many.
  static let em = 512.0
  static let middle = Point(em / 2, em / 2)

  init(_ path: CorePath, layers: (front: CorePath, back: CorePath)? = nil) {
    self.path = path
    self.layers = layers
    bounds = path.isEmpty ? Rect(size: Size(width: Self.em, height: Self.em)) : path.boundingRect
  }

  /// Centred on a point, with its longer side at most so long.
  func fitted(to length: Double, at center: Point = middle) -> CorePath {
    let scale = length / max(bounds.width, bounds.height)
    return path.applying(
      Transform2D(translation: center).scaledBy(x: scale, y: scale).translatedBy(x: -bounds.midX, y: -bounds.midY))
  }

  func enclosed(in outline: CorePath, isFilled: Bool, line: Double) -> Symbol {
    let inner = fitted(to: 0.5 * Self.em).thickened(lineWidth: line / 3)
    let rim = outline.strokeOutline(LaminaGeometry.StrokeStyle(lineWidth: line, lineJoin: .round))
    let back = isFilled ? outline.union(rim) : rim
    return Symbol(isFilled ? back.subtracting(inner) : back.union(inner), layers: (inner, back))
  }

  func slashed(line: Double) -> Symbol {
    let slash = CorePath { $0.addLines([Point(0.08, 0.08) * Self.em, Point(0.92, 0.92) * Self.em]) }
    func stroked(_ width: Double) -> CorePath {
      slash.strokeOutline(LaminaGeometry.StrokeStyle(lineWidth: width, lineCap: .round))
    }
    return covered(by: stroked(line), clearing: stroked(2.6 * line))
  }

  func badged(with badge: Symbol) -> Symbol {
    let center = Point(bounds.maxX - 0.1 * Self.em, bounds.maxY - 0.2 * Self.em)
    let clearing = Symbol(CorePath(ellipseIn: .unit)).fitted(to: 0.66 * Self.em, at: center)
    return covered(by: badge.fitted(to: 0.54 * Self.em, at: center), clearing: clearing)
  }

  private func covered(by front: CorePath, clearing: CorePath) -> Symbol {
    let back = path.subtracting(clearing)
    return Symbol(back.union(front), layers: (front, back))
  }
}

extension CorePath {
  func thickened(lineWidth: Double) -> CorePath {
    lineWidth > 0 ? union(strokeOutline(LaminaGeometry.StrokeStyle(lineWidth: lineWidth, lineJoin: .round))) : self
  }
}
