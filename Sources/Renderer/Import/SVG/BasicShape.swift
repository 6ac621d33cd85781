import LaminaGeometry
import LaminaSupport

/// One of CSS's basic shapes, such as `circle(40% at left top)`, in a box whose top left is the origin.
struct BasicShape {
  private(set) var path = Path()
  private(set) var rule = FillRule.nonZero
  private let size: Size
  private let style: SVGStyle

  /// Nil if the text is no such shape.
  init?(_ text: String, in size: Size, style: SVGStyle) {
    self.size = size
    self.style = style
    guard case let name = text.prefix(while: { $0 != "(" }).lowercased(), let arguments = text.argument(of: name) else {
      return nil
    }
    var parts = arguments.commaSeparated
    if let written = parts.first.flatMap(FillRule.init) {
      rule = written
      parts.removeFirst()
    }
    let made: Path? =
      switch name {
      case "circle", "ellipse": ellipse(arguments.spaceSeparated, isCircle: name == "circle")
      case "inset", "rect", "xywh": rectangle(name, arguments.spaceSeparated)
      case "polygon": polygon(parts)
      case "path": parts.first.map { Path(lenientSVGData: $0.unquoted) }
      default: nil
      }
    guard let made else { return nil }
    path = made
  }

  private func ellipse(_ words: [String], isCircle: Bool) -> Path? {
    let written = words.prefix { $0 != "at" }
    guard written.isEmpty || written.count == (isCircle ? 1 : 2) else { return nil }
    let centre = style.position(Array(words.dropFirst(written.count + 1)), in: size)
    let across = [abs(centre.x), abs(size.width - centre.x)]
    let down = [abs(centre.y), abs(size.height - centre.y)]
    func radius(_ word: String?, toSides: [Double], whole: Double) -> Double? {
      switch word {
      case nil, "closest-side": toSides.min()
      case "farthest-side": toSides.max()
      default: style.length(word, whole: whole)
      }
    }
    let whole = isCircle ? size.normalizedDiagonal : size.width
    guard
      let x = radius(written.first, toSides: isCircle ? across + down : across, whole: whole),
      let y = isCircle ? x : radius(written.last, toSides: down, whole: size.height), x >= 0, y >= 0
    else { return nil }
    return Path(ellipseIn: Rect(x: centre.x - x, y: centre.y - y, width: 2 * x, height: 2 * y))
  }

  private func polygon(_ corners: [String]) -> Path? {
    let points = corners.map(\.spaceSeparated).compactMap { words -> Point? in
      guard words.count == 2, let x = style.length(words[0], whole: size.width),
        let y = style.length(words[1], whole: size.height)
      else { return nil }
      return Point(x, y)
    }
    guard points.count == corners.count else { return nil }
    return Path {
      $0.addLines(points)
      $0.closeSubpath()
    }
  }

  private func rectangle(_ function: String, _ words: [String]) -> Path? {
    let written = Array(words.prefix { $0 != "round" })
    guard function == "inset" || written.count == 4, let sides = Self.four(written) else { return nil }
    // `xywh` starts across, and the others at the top.
    let v = sides.enumerated().compactMap { index, word in
      let text = function == "rect" && word == "auto" ? ["0", "100%", "100%", "0"][index] : word
      return style.length(text, whole: index.isMultiple(of: 2) == (function == "xywh") ? size.width : size.height)
    }
    guard v.count == 4 else { return nil }
    let box =
      switch function {
      case "inset": Box(min: Point(v[3], v[0]), max: Point(size.width - v[1], size.height - v[2]))
      case "rect": Box(min: Point(v[3], v[0]), max: Point(v[1], v[2]))
      default: Box(min: Point(v[0], v[1]), max: Point(v[0] + v[2], v[1] + v[3]))
      }
    guard box.hasArea else { return Path() }
    guard words.count > written.count else { return Path(box.rect) }
    return radii(words.dropFirst(written.count + 1).joined(separator: " ")).map { Self.rounded(box, radii: $0) }
  }

  /// As `border-radius` gives them, from the top left.
  private func radii(_ text: String) -> [Point]? {
    let halves = text.slashSeparated.map(\.spaceSeparated)
    guard let across = halves.first.flatMap(Self.four), let down = halves.last.flatMap(Self.four) else { return nil }
    let radii = zip(
      across.compactMap { style.length($0, whole: size.width) },
      down.compactMap { style.length($0, whole: size.height) }
    )
    .map { Point(max($0, 0), max($1, 0)) }
    return radii.count == 4 ? radii : nil
  }

  private static func rounded(_ box: Box, radii: [Point]) -> Path {
    // Corners that would overlap all shrink alike.
    let fit = min(
      1, box.rect.width / max(radii[0].x + radii[1].x, radii[2].x + radii[3].x),
      box.rect.height / max(radii[0].y + radii[3].y, radii[1].y + radii[2].y))
    let inward = [Point(1, 1), Point(-1, 1), Point(-1, -1), Point(1, -1)]
    var path = Path()
    for (index, corner) in box.corners.enumerated() {
      let radius = radii[index] * fit
      let centre = corner + Point(radius.x * inward[index].x, radius.y * inward[index].y)
      let placement = Transform2D(translation: centre).scaledBy(x: radius.x, y: radius.y)
      let angle = Double(index + 2) * .pi / 2
      let start = Point(angle: angle).applying(placement)
      if index == 0 { path.move(to: start) } else { path.addLine(to: start) }
      path.addUnitArc(from: angle, sweep: .pi / 2, placement)
    }
    path.closeSubpath()
    return path
  }

  /// One to four values stand for four sides or corners, and one that is left out is as its opposite.
  private static func four(_ words: [String]) -> [String]? {
    let places = [[0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 2, 1], [0, 1, 2, 3]]
    return (1...4).contains(words.count) ? places[words.count - 1].map { words[$0] } : nil
  }
}
