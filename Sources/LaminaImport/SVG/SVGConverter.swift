import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Lowers the elements of an SVG file to layers.
final class SVGConverter {
  let assets: Assets
  let folder: String?
  /// The files that this one is an image in, and itself.
  let ancestors: [[UInt8]]
  private let root: Element
  private(set) var ids: [String: Element] = [:]
  /// The elements being drawn, which must not be entered again.
  private var active: Set<ObjectIdentifier> = []
  private var count = 0
  private var outermost = SVGStyle()
  var patterns: [Use: SharedLayer] = [:]
  var clips: [Use: Clip] = [:]
  var transforms: [WrittenTransform: Transform3D] = [:]
  /// How often something has been painted with an ink of its user's, which keeps it from being shared.
  var contextInks = 0

  /// All that a pattern's or a clip's content depends on.
  struct Use: Hashable {
    let element: ObjectIdentifier
    let transform: Transform2D
    let viewport: Size
    var opacity = 1.0
  }

  enum Clip {
    case path(Path, FillRule)
    case mask(Layer)
  }

  var warnings: Warnings { assets.warnings }

  /// Elements that draw nothing where they stand.
  private static let silent: Set = [
    "", "defs", "title", "desc", "metadata", "style", "symbol", "clipPath", "mask", "marker", "pattern",
    "linearGradient",
    "radialGradient", "filter", "view", "stop", "color-profile", "namedview",
  ]

  private static let animations = ["animate", "animateTransform", "animateMotion", "set"]

  init(root: Element, folder: String?, assets: Assets, ancestors: [[UInt8]]) throws {
    self.root = root
    self.folder = folder
    self.assets = assets
    self.ancestors = ancestors
    var sheet = StyleSheet()
    var paths: [Element] = []
    root.forEachDescendant { element in
      if let id = element[.id], ids[id] == nil { ids[id] = element }
      if element.name == "style", element[.type].map({ $0 == "text/css" || $0.isEmpty }) ?? true {
        sheet.add(element.children.map(\.text).joined(), warnings: assets.warnings)
      }
      if Self.animations.contains(element.name) { assets.warnings.add("SVG: animation is ignored") }
      if element.name == "path" { paths.append(element) }
    }
    try Element.readData(of: paths)
    try root.forEachDescendant { try sheet.apply(to: $0, budget: assets.budget) }
  }

  func convert() throws -> (Layer, Size) {
    let viewBox = root.viewBox
    let own = outermost.inherited(by: root, warnings: warnings)
    func extent(_ name: Name, _ whole: Double?) -> Double? {
      guard let text = root.property(name), !text.hasSuffix("%") || whole != nil else { return nil }
      return own.length(text, whole: whole ?? 0).flatMap { $0 > 0 ? $0 : nil }
    }
    var width = extent(.width, viewBox?.width)
    var height = extent(.height, viewBox?.height)
    if let viewBox {
      width = width ?? height.map { $0 * viewBox.width / viewBox.height } ?? viewBox.width
      height = height ?? width.map { $0 * viewBox.height / viewBox.width }
    }
    var size = Size(width: width ?? 300, height: height ?? 150)
    outermost.viewport = viewBox?.size ?? size
    outermost.rootViewport = size
    outermost.rootFontSize = own.fontSize

    guard root.property(.display) != "none" else { return (Layer(), size) }
    let style = outermost.inherited(by: root, warnings: warnings)
    let content = try entering(root) { try children(of: root, style: style) } ?? Drawn(group: [])
    // A file that gives no size is as large as its drawing.
    if width == nil || height == nil, case let box = content.box(), box.max.x > 0, box.max.y > 0 {
      size = Size(width: width ?? box.max.x, height: height ?? box.max.y)
    }
    let fitted = content.applying(root.fit(viewBox, into: Rect(size: size)))
    var layer = try applyEffects(of: root, style: style, to: fitted)?.layer ?? Layer()
    if let color = root.property(.backgroundColor, style.color) ?? root.property(.background, style.color) {
      layer = layer.wrapped { $0.background = .color(color) }
    }
    return (layer.wrapped { $0.isIsolated = true }, size)
  }

  /// The style of an element where it stands, for those that are drawn on behalf of another.
  func style(at element: Element, for user: SVGStyle) -> SVGStyle {
    var style = Array(sequence(first: element, next: \.parent)).reversed().reduce(outermost) {
      $0.inherited(by: $1, warnings: warnings)
    }
    style.viewport = user.viewport
    style.context = user.inksAsContext
    return style
  }

  /// Runs `body` unless the element is being drawn already, which would never end.
  func entering<Value>(_ element: Element, _ body: () throws -> Value?) throws -> Value? {
    guard active.insert(ObjectIdentifier(element)).inserted else {
      warnings.add("SVG: an element that refers to itself is not drawn again")
      return nil
    }
    defer { active.remove(ObjectIdentifier(element)) }
    try assets.limits.check(
      Double(active.count), against: .nesting, "the elements and their references are nested too deeply")
    return try body()
  }

  func countElement() throws {
    count += 1
    if count.isMultiple(of: 1024) { try Job.current.check() }
    guard count <= assets.limits.layers else {
      throw assets.limits.refusal(.layers, "the references expand to too many elements")
    }
  }

  func children(of element: Element, style: SVGStyle) throws -> Drawn {
    Drawn(group: try element.children.compactMap { try convert($0, parent: style) })
  }

  func convert(_ element: Element, parent: SVGStyle, usedBy use: Element? = nil) throws -> Drawn? {
    try countElement()
    guard element.isShown, !Self.silent.contains(element.name) || (element.name == "symbol" && use != nil) else {
      return nil
    }
    let style = parent.inherited(by: element, warnings: warnings)
    guard let content = try content(of: element, style: style, usedBy: use) else { return nil }
    return try applyEffects(of: element, style: style, to: content)
  }

  private func content(of element: Element, style: SVGStyle, usedBy use: Element?) throws -> Drawn? {
    switch element.name {
    case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon": return try shape(element, style: style)
    case "g", "a": return try entering(element) { try children(of: element, style: style) }
    case "svg", "symbol": return try entering(element) { try viewport(element, style: style, usedBy: use) }
    case "switch":
      // Illustrator puts its private data first, behind a condition that no other reader meets.
      let chosen = element.children.first {
        $0.meetsConditions && !Self.silent.contains($0.name) && $0.name != "foreignObject" && !$0.name.contains(":")
      }
      return try entering(element) { try chosen.flatMap { try convert($0, parent: style) } }
    case "use":
      guard let target = target(of: element) else { return nil }
      var inner = style
      inner.context = style.inksAsContext
      return try entering(element) { try convert(target, parent: inner, usedBy: element) }
    case "image": return try image(element, style: style)
    case "text": return try text(element, style: style)
    default:
      if element.name.hasPrefix(":") {
        warnings.add("SVG: an element with xmlns=\"\" is not SVG, and is not drawn")
      } else if !element.name.contains(":"), !element.name.hasPrefix("animate") {
        warnings.add("SVG: <\(element.name.prefix(40))> is not drawn")
      }
      return nil
    }
  }

  func target(of element: Element) -> Element? {
    guard let href = element.href else { return nil }
    if !href.hasPrefix("#") { warnings.add("SVG: references to elements of other files are not followed") }
    return href.hasPrefix("#") ? ids[String(href.dropFirst())] : nil
  }

  private func viewport(_ element: Element, style: SVGStyle, usedBy use: Element?) throws -> Drawn? {
    func extent(_ name: Name, _ axis: SVGStyle.Axis) -> Double {
      style.length(use?[name], axis) ?? style.length(element[name], axis) ?? style.length("100%", axis) ?? 0
    }
    let size = Size(width: extent(.width, .x), height: extent(.height, .y))
    guard size.width > 0, size.height > 0 else { return nil }
    let frame = Rect(origin: style.point(of: element), size: size)
    var inner = style
    inner.viewport = element.viewBox?.size ?? size
    var drawn = try children(of: element, style: inner).applying(element.fit(element.viewBox, into: frame))
    if element.clipsOverflow { drawn.layer = drawn.layer.clipped(to: frame) }
    return drawn
  }
}
