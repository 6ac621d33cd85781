package import Lamina

/// An icon's outlines, and the ways in which SF Symbols' names derive one icon from another.
package struct Symbol {
  package let path: CorePath
  /// What a palette colours first and second, if it has two parts.
  package let layers: (front: CorePath, back: CorePath)?
  package let bounds: Rect
  /// The room that it takes unless it is resized.
  package private(set) var paddedBounds: Rect

  /// How large it is at the other scales, against the medium one.
  package static let smallScale = 0.81
  package static let largeScale = 1.28
  /// The units of an em. Set operations keep to a tolerance in units, so there are many.
  static let em = 512.0
  private static let middle = Point(em / 2, em / 2)
  /// The room beside its ink, and that above and below.
  private static let bearings = Size(width: 0.088 * em, height: 0.06 * em)
  /// The mean of the two sides of a symbol's ink, and the most that they are, where its size is not known.
  private static let usualSide = 1.02 * em
  private static let largestInk = Size(width: 1.4 * em, height: 1.12 * em)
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
    paddedBounds = bounds.insetBy(dx: -Self.bearings.width, dy: -Self.bearings.height)
  }

  /// An icon at the size of Apple's symbol, with lines of a thickness. `room` is in points, at the recorded size of font.
  init(_ icon: OpenIcon, room: Size?, line: Double) {
    let ink = icon.path.boundingRect.size
    var scale = min(
      Self.usualSide / (ink.width * ink.height).squareRoot(), Self.largestInk.width / ink.width,
      Self.largestInk.height / ink.height)
    if let room = room.map(Self.inUnits) {
      let across = (room.width - 2 * Self.bearings.width) / ink.width
      let down = (room.height - 2 * Self.bearings.height) / ink.height
      // An icon of other proportions may reach into its bearings.
      scale = min((across * down).squareRoot(), room.width / ink.width, room.height / ink.height)
    }
    let longer = max(ink.width, ink.height)
    // Thickening makes it larger too. It would close the gaps of a solid icon.
    let extra = icon.line.map { line - $0 * scale } ?? 0
    self.init(Symbol(icon.path).fitted(to: longer * scale - extra).thickened(lineWidth: extra))
  }

  private static func inUnits(_ room: Size) -> Size {
    Size(width: room.width * em / SymbolNames.recordedFontSize, height: room.height * em / SymbolNames.recordedFontSize)
  }

  /// The same symbol in the middle of the room that Apple's takes.
  func taking(_ room: Size?) -> Symbol {
    guard let room = room.map(Self.inUnits) else { return self }
    var symbol = self
    symbol.paddedBounds = Rect(origin: bounds.center - Point(room.width, room.height) * 0.5, size: room)
    return symbol
  }

  var mirrored: Symbol {
    let flip = Transform2D(mirroringAbout: bounds.midX)
    var symbol = Symbol(path.applying(flip), layers: layers.map { ($0.applying(flip), $1.applying(flip)) })
    symbol.paddedBounds = paddedBounds
    return symbol
  }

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

  /// `share` is of the holder's shorter side.
  func held(by holder: Symbol, at place: UnitPoint, share: Double, isCutOut: Bool, line: Double) -> Symbol {
    let room = holder.bounds
    let center = Point(room.minX + place.x * room.width, room.minY + place.y * room.height)
    let inner = fitted(to: share * min(room.width, room.height), at: center).thickened(lineWidth: line / 3)
    return Symbol(isCutOut ? holder.path.subtracting(inner) : holder.path.union(inner), layers: (inner, holder.path))
  }

  func slashed(line: Double) -> Symbol {
    let start = Point(Self.slashMargin, Self.slashMargin)
    let slash = CorePath { $0.addLines([start, Point(Self.em, Self.em) - start]) }
    func stroked(_ width: Double) -> CorePath { slash.strokeOutline(StrokeStyle(lineWidth: width, lineCap: .round)) }
    return covered(by: stroked(line), clearing: stroked(Self.slashClearing * line))
  }

  func badged(with badge: Symbol, isAbove: Bool) -> Symbol {
    let y = isAbove ? bounds.minY - Self.badgeOffset.y : bounds.maxY + Self.badgeOffset.y
    let center = Point(bounds.maxX + Self.badgeOffset.x, y)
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
  /// A width below zero thins it.
  func thickened(lineWidth: Double) -> CorePath {
    guard abs(lineWidth) > 1 else { return self }
    return lineWidth > 0
      ? enclosure(isFilled: true, line: lineWidth) : subtracting(enclosure(isFilled: false, line: -lineWidth))
  }

  /// A line along it, and what is inside if that is filled.
  func enclosure(isFilled: Bool, line: Double) -> CorePath {
    let rim = strokeOutline(StrokeStyle(lineWidth: line, lineJoin: .round))
    return isFilled ? union(rim) : rim
  }
}
