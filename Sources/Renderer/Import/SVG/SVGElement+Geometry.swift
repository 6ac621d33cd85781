import LaminaGeometry
import LaminaSupport

extension SVGElement {
  var isShown: Bool { property(.display) != "none" && meetsConditions }

  var meetsConditions: Bool {
    self[.requiredExtensions].map { $0 == Namespaces.html } ?? true
      && self[.systemLanguage].map { $0.split(separator: ",").contains { $0.trimmed.prefix { $0 != "-" } == "en" } }
        ?? true
  }

  var clipsOverflow: Bool {
    // Most elements that it could be inherited from do not clip.
    !["visible", "auto"].contains(property(.overflow) ?? (self[.overflow] == "inherit" ? "visible" : "hidden"))
  }

  /// Nil unless the attribute is one number with no unit.
  func number(_ attribute: Name) -> Double? { self[attribute].flatMap(dimension).flatMap { $1.isEmpty ? $0 : nil } }

  /// Those before the first fault.
  func numbers(_ attribute: Name) -> [Double] {
    var scanner = Scanner(self[attribute] ?? "")
    return scanner.numbers()
  }

  /// Empty unless it is all numbers.
  func numberList(_ attribute: Name) -> [Double] {
    var scanner = Scanner(self[attribute] ?? "")
    let numbers = scanner.numbers()
    return scanner.isAtEnd ? numbers : []
  }

  var viewBox: Rect? {
    let v = numbers(.viewBox)
    return v.count == 4 && v[2] > 0 && v[3] > 0 ? Rect(x: v[0], y: v[1], width: v[2], height: v[3]) : nil
  }

  /// Of the root, from its attributes alone, since style sheets may depend on it.
  var statedSize: Size {
    let usual = viewBox?.size ?? Size(width: 300, height: 150)
    return Size(
      width: SVGStyle().length(self[.width], whole: usual.width) ?? usual.width,
      height: SVGStyle().length(self[.height], whole: usual.height) ?? usual.height)
  }

  /// Takes a view box into a frame as `preserveAspectRatio` says. Without a view box, it only moves to the frame.
  func fit(_ viewBox: Rect?, into frame: Rect) -> Transform2D {
    guard let viewBox else { return Transform2D(translation: frame.origin) }
    let words = self[.preserveAspectRatio]?.split(whereSeparator: \.isWhitespace).filter { $0 != "defer" } ?? []
    guard words.first != "none" else { return Transform2D(from: viewBox, to: frame) }
    let scales = [frame.width / viewBox.width, frame.height / viewBox.height].sorted()
    let scale = words.last == "slice" ? scales[1] : scales[0]
    func share(_ word: Substring?) -> Double { word == "Min" ? 0 : word == "Max" ? 1 : 0.5 }
    let size = Size(width: viewBox.width * scale, height: viewBox.height * scale)
    let shift = Point(
      (frame.width - size.width) * share(words.first?.dropFirst().prefix(3)),
      (frame.height - size.height) * share(words.first?.suffix(3)))
    return Transform2D(from: viewBox, to: Rect(origin: frame.origin + shift, size: size))
  }

  /// Path data is most of a large file, and needs nothing but its own text.
  static func readData(of paths: [SVGElement]) throws {
    let bytesPerThread = 50_000
    let bytes = paths.reduce(0) { $0 + ($1.property(.d)?.utf8.count ?? 0) }
    try Threads.forEach(paths.count, threads: 1 + bytes / bytesPerThread) { index, _ in
      paths[index].path = paths[index].pathData.map(Path.init(lenientSVGData:))
    }
  }

  private var pathData: String? {
    property(.d, orAttribute: false) { $0 == "none" ? "" : $0.argument(of: "path")?.unquoted } ?? self[.d]
  }

  /// The outline of a basic shape or a path; nil for other elements and for shapes of no size.
  func outline(style: SVGStyle) -> Path? {
    func length(_ name: Name, _ axis: SVGStyle.Axis) -> Double? {
      // "auto" is understood, and means no length.
      property(name) { $0 == "auto" ? -1 : style.length($0, axis) }.flatMap { $0 < 0 ? nil : $0 }
    }
    var radii: Size {
      let x = length(.rx, .x)
      let y = length(.ry, .y)
      return Size(width: x ?? y ?? 0, height: y ?? x ?? 0)
    }
    switch name {
    case "path": return path
    case "rect":
      guard let width = length(.width, .x), let height = length(.height, .y), width > 0, height > 0 else {
        return nil
      }
      return Path(svgRect: Rect(origin: style.point(of: self), size: Size(width: width, height: height)), radii: radii)
    case "circle", "ellipse":
      let radius = length(.r, .diagonal) ?? 0
      let half = name == "circle" ? Point(radius, radius) : Point(radii.width, radii.height)
      let centre = style.point(of: self, .cx, .cy)
      return half.x > 0 && half.y > 0 ? Path(ellipseIn: Box(min: centre - half, max: centre + half).rect) : nil
    case "line": return Path { $0.addLines([style.point(of: self, .x1, .y1), style.point(of: self, .x2, .y2)]) }
    case "polyline", "polygon":
      let v = numbers(.points)
      var path = Path { $0.addLines((0..<v.count / 2).map { Point(v[2 * $0], v[2 * $0 + 1]) }) }
      if name == "polygon" { path.closeSubpath() }
      return v.count >= 4 ? path : nil
    default: return nil
    }
  }
}

extension SVGStyle {
  func point(of element: SVGElement, _ x: Name = .x, _ y: Name = .y) -> Point {
    // As in Chromium, CSS does not move a nested viewport, nor the ends of a line.
    let takesCSS = !element.declarations.settings.isEmpty && !["svg", "symbol", "line"].contains(element.name)
    func coordinate(_ name: Name, _ axis: Axis) -> Double {
      let declared = takesCSS ? element.property(name, orAttribute: false) { length($0, axis) } : nil
      return declared ?? length(element[name], axis) ?? 0
    }
    return Point(coordinate(x, .x), coordinate(y, .y))
  }

  /// The rectangle of a mask, filter or pattern. With a box, its numbers are fractions of that.
  func region(of element: SVGElement, in box: Rect?, defaults: (origin: String, size: String)) -> Rect? {
    func read(_ name: Name, _ fallback: String, _ axis: Axis) -> Double {
      (box == nil
        ? length(element[name], axis) ?? length(fallback, axis)
        : length(element[name], whole: 1) ?? length(fallback, whole: 1)) ?? 0
    }
    let rect = Rect(
      x: read(.x, defaults.origin, .x), y: read(.y, defaults.origin, .y), width: read(.width, defaults.size, .x),
      height: read(.height, defaults.size, .y))
    let placed = box.map { Box(rect).applying(Transform2D(unitSquareTo: $0)).rect } ?? rect
    return rect.size.width > 0 && rect.size.height > 0 && Box(placed).hasArea ? placed : nil
  }
}

extension Path {
  /// SVG's rounded rectangle starts on its top side, which dashes show.
  fileprivate init(svgRect rect: Rect, radii: Size) {
    let x = min(radii.width, rect.width / 2)
    let y = min(radii.height, rect.height / 2)
    guard x > 0, y > 0 else {
      self.init(rect)
      return
    }
    self.init()
    move(to: Point(rect.minX + x, rect.minY))
    let centres = Box(rect.insetBy(dx: x, dy: y)).corners
    for quarter in 0..<4 {
      let angle = Double(quarter - 1) * .pi / 2
      let centre = centres[(quarter + 1) % 4]
      let placement = Transform2D(translation: centre).scaledBy(x: x, y: y)
      addLine(to: Point(angle: angle).applying(placement))
      addUnitArc(from: angle, sweep: .pi / 2, placement)
    }
    closeSubpath()
  }
}
