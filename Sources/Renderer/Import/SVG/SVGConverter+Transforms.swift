import LaminaGeometry
import LaminaSupport

extension SVGConverter {
  /// A transform that cannot be read counts as none. `drawn` is asked only if the transform refers to its box.
  func transform(_ attribute: Name = .transform, of element: SVGElement, style: SVGStyle, drawn: () -> Drawn? = { nil })
    -> Transform2D
  {
    var known: Rect?
    func frame() -> Rect {
      let box = element.property(.transformBox, ReferenceBox.init) ?? .view
      let rect = known ?? box.rect(of: box == .view ? nil : drawn(), viewport: style.viewport)
      known = rect
      return rect
    }
    func read(_ text: String) -> Transform3D? {
      guard text.hasOnlyBareNumbers else { return style.transform(list: text, in: frame().size) }
      if let known = transforms[text] { return known }
      let matrix = try? TransformList(text, isSVG: true).matrix
      transforms[text] = matrix
      return matrix
    }
    var matrix = attribute == .transform ? element.property(attribute, read) : element[attribute].flatMap(read)
    // In the order in which they act.
    for name in Self.singleTransforms where !element.declarations.settings.isEmpty {
      let own = element.property(name, orAttribute: false) { style.transform(name, value: $0, in: frame().size) }
      if let own { matrix = matrix?.concatenating(own) ?? own }
    }
    guard let matrix else { return .identity }
    guard let transform = ProjectionTransform(matrix).affine else {
      warnings.add("SVG: a transform with perspective is ignored")
      return .identity
    }
    let words = element.property(.transformOrigin).map(style.substituted)?.spaceSeparated ?? []
    let origin = frame().origin + (words.isEmpty ? .zero : style.position(Array(words.prefix(2)), in: frame().size))
    return origin == .zero ? transform : transform.about(origin)
  }

  private static let singleTransforms: [Name] = [.scale, .rotate, .translate]
}

extension String {
  /// Whether a transform list means the same wherever it stands, as nearly all do.
  fileprivate var hasOnlyBareNumbers: Bool {
    var isInside = false
    return !utf8.starts(with: "var(".utf8)
      && utf8.allSatisfy { byte in
        if byte == UInt8(ascii: "(") || byte == UInt8(ascii: ")") { isInside = byte == UInt8(ascii: "(") }
        return !isInside || (byte != UInt8(ascii: "%") && (!byte.isLetter || byte | 0x20 == UInt8(ascii: "e")))
      }
  }
}

extension SVGStyle {
  /// Percentages in a translation are of `size`.
  fileprivate func transform(list text: String, in size: Size) -> Transform3D? {
    var scanner = Scanner(substituted(text))
    var plain = ""
    while !scanner.isAtEnd {
      let name = scanner.word()
      scanner.skipSpace()
      guard scanner.take("(") else { return name == "none" ? .identity : nil }
      let written = scanner.balancedText { _ in false }.spaceOrCommaSeparated
      let numbers = written.enumerated().compactMap { argument($1, at: $0, of: name, in: size) }
      guard scanner.take(")"), numbers.count == written.count else { return nil }
      plain += "\(name)(\(numbers.map(\.text).joined(separator: " ")))"
      scanner.skipSeparator()
    }
    return try? TransformList(plain, isSVG: true).matrix
  }

  /// In points, in degrees or as a plain number.
  private func argument(_ text: String, at index: Int, of function: String, in size: Size) -> Double? {
    if function.hasPrefix("translate") || function == "perspective" {
      return length(text, whole: index == 1 || function == "translatey" ? size.height : size.width)
    }
    return function.hasPrefix("rotate") || function.hasPrefix("skew") ? angle(text) : factor(text)
  }

  /// One of the properties `translate`, `rotate` and `scale`.
  fileprivate func transform(_ name: Name, value: String, in size: Size) -> Transform3D? {
    var words = substituted(value).lowercased().spaceSeparated
    guard words != ["none"] else { return .identity }
    var function = name.rawValue + (words.count > 2 ? "3d" : "")
    if name == .rotate {
      // The angle may come before the axis or after it, and only the angle has a unit.
      if let first = words.first, factor(first) == nil, angle(first) != nil { words.append(words.removeFirst()) }
      if words.count == 2 { function += words.removeFirst() }
    }
    return transform(list: "\(function)(\(words.joined(separator: ",")))", in: size)
  }

  /// CSS's way to name a place in a box, such as `right 20%` or `right 4px bottom 2px`.
  func position(_ written: [String], in size: Size) -> Point {
    var parts =
      written.count == 4
      ? [Array(written[..<2]), Array(written[2...])] : (written + ["center", "center"]).map { [$0] }
    if ["top", "bottom"].contains(parts[0][0]) || ["left", "right"].contains(parts[1][0]) { parts.swapAt(0, 1) }
    func offset(_ words: [String], _ whole: Double) -> Double {
      let shift = length(words.last, whole: whole) ?? 0
      return switch words[0] {
      case "center": whole / 2
      case "right", "bottom": whole - shift
      default: shift
      }
    }
    return Point(offset(parts[0], size.width), offset(parts[1], size.height))
  }
}
