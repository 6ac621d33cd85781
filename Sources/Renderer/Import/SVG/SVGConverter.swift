import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport
import LaminaText

/// Lowers the elements of an SVG file to layers.
final class SVGConverter {
  let assets: Assets
  let folder: String?
  /// The files that this one is an image in, and itself.
  let ancestors: [[UInt8]]
  private let root: SVGElement
  private(set) var ids: [String: SVGElement] = [:]
  /// The elements being drawn, which must not be entered again.
  private var active: Set<ObjectIdentifier> = []
  private var count = 0
  private var outermost = SVGStyle()
  var patterns: [Use: SharedLayer] = [:]
  var clips: [Use: Clip] = [:]
  var transforms: [String: Transform3D] = [:]
  /// How often something has been painted with an ink of its user's, which keeps it from being shared.
  var contextInks = 0
  /// The `@font-face` rules that have not been read yet, and the fonts of those that have.
  var fontFaces: [Declarations] = []
  var fonts: FontCollection?
  /// Only a file with borrowed paints, or strokes that do not scale, pays for knowing where each element lies.
  private(set) var tracksTransforms = false
  /// From the present element's points to the drawing's.
  private(set) var toRoot = Transform2D.identity

  /// Of elements that take from each other by `href`.
  static let longestChain = 32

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

  init(root: SVGElement, folder: String?, assets: Assets, ink: Color?, ancestors: [[UInt8]]) throws {
    self.root = root
    self.folder = folder
    self.assets = assets
    self.ancestors = ancestors
    outermost.color = ink ?? assets.options.currentColor
    outermost.fill = .color(ink ?? .black)
    var sheet = StyleSheet(for: Medium(size: root.statedSize), warnings: assets.warnings)
    var paths: [SVGElement] = []
    root.forEachDescendant { element in
      if let id = element[.id], ids[id] == nil { ids[id] = element }
      if element.name == "style", ["text/css", ""].contains(element[.type] ?? ""),
        sheet.medium.matches(element[.media] ?? "")
      {
        sheet.add(element.children.map(\.text).joined())
      }
      if Self.animations.contains(element.name) { assets.warnings.add("SVG: animation is ignored") }
      if element.name == "path" { paths.append(element) }
    }
    try root.forEachDescendant { element in
      if element.isHTML { element.attributes += element.usualStyle }
      try sheet.apply(to: element, budget: assets.budget)
      element.attributes.forEach(notice)
      element.declarations.settings.forEach(notice)
      Omissions(warnings: assets.warnings).notice(element)
    }
    try SVGElement.readData(of: paths)
    fontFaces = sheet.fontFaces
  }

  private func notice(_ setting: Setting) {
    switch setting.name {
    case .fill, .stroke: if setting.value.utf8.starts(with: "context-".utf8) { tracksTransforms = true }
    case .vectorEffect: if setting.value == "non-scaling-stroke" { tracksTransforms = true }
    default: break
    }
  }

  /// Runs `body` for what `transform` takes to the present element's points.
  func within<Value>(_ transform: @autoclosure () -> Transform2D, _ body: () throws -> Value) rethrows -> Value {
    guard tracksTransforms else { return try body() }
    let outer = toRoot
    defer { toRoot = outer }
    toRoot = transform().concatenating(outer)
    return try body()
  }

  func convert() throws -> (Layer, Size) {
    let viewBox = root.viewBox
    // The root's own size has no viewport around it, and so takes `vw` as it does per cent.
    outermost.rootViewport = viewBox?.size ?? Size(width: 300, height: 150)
    let own = outermost.inherited(by: root)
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

    guard root.property(.display) != "none" else { return (Layer(), size) }
    let style = outermost.inherited(by: root)
    toRoot = root.fit(viewBox, into: Rect(size: size))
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
  func style(at element: SVGElement, for user: SVGStyle) -> SVGStyle {
    var style = Array(sequence(first: element, next: \.parent)).reversed().reduce(outermost) {
      $0.inherited(by: $1)
    }
    style.viewport = user.viewport
    style.context = user.inksAsContext()
    return style
  }

  /// Runs `body` unless the element is being drawn already, which would never end.
  func entering<Value>(_ element: SVGElement, _ body: () throws -> Value?) throws -> Value? {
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

  func children(of element: SVGElement, style: SVGStyle) throws -> Drawn {
    Drawn(group: try element.children.compactMap { try convert($0, parent: style) })
  }

  func convert(_ element: SVGElement, parent: SVGStyle, usedBy use: SVGElement? = nil) throws -> Drawn? {
    try countElement()
    guard element.isShown, !Self.silent.contains(element.name) || (element.name == "symbol" && use != nil) else {
      return nil
    }
    let style = parent.inherited(by: element)
    func outline() -> Drawn? { element.outline(style: style).map { path in Drawn(layer: Layer()) { path.tightBox } } }
    let content = try within(transform(of: element, style: style, drawn: outline)) {
      try self.content(of: element, style: style, usedBy: use)
    }
    return try content.flatMap { try applyEffects(of: element, style: style, to: $0) }
  }

  private func content(of element: SVGElement, style: SVGStyle, usedBy use: SVGElement?) throws -> Drawn? {
    switch element.name {
    case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon": return try shape(element, style: style)
    case "g", "a": return try entering(element) { try children(of: element, style: style) }
    case "svg", "symbol": return try entering(element) { try viewport(element, style: style, usedBy: use) }
    case "switch":
      return try entering(element) { try choice(in: element).flatMap { try convert($0, parent: style) } }
    case "use":
      return try within(Transform2D(translation: style.point(of: element))) { try used(by: element, style: style) }
    case "foreignObject": return try entering(element) { try foreignObject(element, style: style) }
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

  private func choice(in alternatives: SVGElement) -> SVGElement? {
    // Illustrator puts its private data first, behind a condition that no other reader meets.
    let choices = alternatives.children.filter {
      $0.meetsConditions && !Self.silent.contains($0.name) && !$0.name.contains(":")
    }
    // After a label, draw.io puts either a picture of it, or a text such as "[Not supported by viewer]".
    let hasPicture = choices.contains { $0.name == "image" }
    return choices.first {
      $0.name != "foreignObject" || $0.isSimpleHTML || (!hasPicture && $0.children.contains(where: \.isHTML))
    } ?? choices.first
  }

  private func used(by element: SVGElement, style: SVGStyle) throws -> Drawn? {
    guard let target = target(of: element) else { return nil }
    let owner = tracksTransforms ? PaintOwner(toRoot: toRoot, box: .empty) : nil
    var inner = style
    inner.context = style.inksAsContext(owner: owner)
    let drawn = try entering(element) { try convert(target, parent: inner, usedBy: element) }
    guard let owner, owner.hasLent, let drawn else { return drawn }
    // The paint depends on the bounds of what it paints, which are known only now.
    owner.box = drawn.box()
    return try entering(element) { try convert(target, parent: inner, usedBy: element) }
  }

  func target(of element: SVGElement) -> SVGElement? {
    guard let href = element.href else { return nil }
    if !href.hasPrefix("#") { warnings.add("SVG: references to elements of other files are not followed") }
    return href.hasPrefix("#") ? ids[String(href.dropFirst())] : nil
  }

  private func viewport(_ element: SVGElement, style: SVGStyle, usedBy use: SVGElement?) throws -> Drawn? {
    func extent(_ name: Name, _ axis: SVGStyle.Axis) -> Double {
      style.length(use?[name], axis) ?? style.length(element[name], axis) ?? style.length("100%", axis) ?? 0
    }
    let size = Size(width: extent(.width, .x), height: extent(.height, .y))
    guard size.width > 0, size.height > 0 else { return nil }
    let frame = Rect(origin: style.point(of: element), size: size)
    var inner = style
    inner.viewport = element.viewBox?.size ?? size
    let fit = element.fit(element.viewBox, into: frame)
    var drawn = try within(fit) { try children(of: element, style: inner) }.applying(fit)
    if element.clipsOverflow { drawn.layer = drawn.layer.clipped(to: frame) }
    return drawn
  }
}
