import LaminaGeometry
import LaminaRaster
import LaminaSupport
import LaminaText

extension SVGStyle {
  /// A value that cannot be read leaves the one before it.
  func inherited(by element: Element, warnings: Warnings) -> SVGStyle {
    var style = self
    for (name, value) in element.declarations.variables { style.variables[name] = value }
    // The font's size comes first, since other lengths may be in ems.
    if let size = element.property(.fontSize, size(ofFont:)) { style.fontSize = size }
    for setting in element.attributes { style.apply(setting, parent: self, warnings: warnings) }
    for setting in element.declarations.settings { style.apply(setting, parent: self, warnings: warnings) }
    return style
  }

  private mutating func apply(_ setting: Setting, parent: borrowing SVGStyle, warnings: Warnings) {
    let value = substituted(setting.value)
    if value == "inherit", inherit(setting.name, from: parent) { return }
    switch setting.name {
    case .fill: fill = Self.ink(value) ?? fill
    case .stroke: stroke = Self.ink(value) ?? stroke
    case .fillOpacity: fillOpacity = Self.opacity(value) ?? fillOpacity
    case .strokeOpacity: strokeOpacity = Self.opacity(value) ?? strokeOpacity
    case .fillRule: fillRule = FillRule(rawValue: value) ?? fillRule
    case .clipRule: clipRule = FillRule(rawValue: value) ?? clipRule
    case .strokeWidth: if let width = length(value, .diagonal), width >= 0 { line.lineWidth = width }
    case .strokeLinecap: line.lineCap = LineCap(rawValue: value) ?? line.lineCap
    case .strokeLinejoin: line.lineJoin = LineJoin(rawValue: value) ?? line.lineJoin
    case .strokeMiterlimit:
      if let (limit, unit) = dimension(value), unit.isEmpty, limit >= 1 { line.miterLimit = limit }
    case .strokeDasharray: line.dash = lengths(value, .diagonal)
    case .strokeDashoffset: line.dashPhase = length(value, .diagonal) ?? line.dashPhase
    case .paintOrder: strokesFirst = Scanner(value).words.first { $0 != "markers" } == "stroke"
    case .color: color = Color.parse(css: value) ?? color
    case .visibility: isVisible = Self.visibilities[value] ?? isVisible
    case .fontFamily: fontFamily = value
    case .fontWeight: fontWeight = Self.weight(value) ?? fontWeight
    case .fontStyle: isItalic = value == "italic" || value.hasPrefix("oblique")
    case .font: setFont(shorthand: value, parent: parent)
    case .textAnchor: textAnchor = Self.anchors[value] ?? textAnchor
    case .dominantBaseline, .alignmentBaseline: baselineShift = Self.baselines[value] ?? 0
    case .baselineShift:
      rise =
        parent.rise
        + (Self.scripts[value].map { [em = parent.fontSize] in $0 * em } ?? length(value, whole: fontSize) ?? 0)
    case .xmlSpace, .whiteSpace: keepsSpaces = value.hasPrefix("pre")
    case .imageRendering: filter = ["pixelated", "optimizeSpeed", "crisp-edges"].contains(value) ? .nearest : .best
    case .markerStart: markers.start = Self.reference(value)?.id
    case .markerMid: markers.middle = Self.reference(value)?.id
    case .markerEnd: markers.end = Self.reference(value)?.id
    case .marker: markers = (Self.reference(value)?.id, Self.reference(value)?.id, Self.reference(value)?.id)
    case .letterSpacing: letterSpacing = length(value, whole: fontSize) ?? 0
    case .vectorEffect, .textDecoration, .wordSpacing, .writingMode, .textLength, .fontVariant, .textTransform:
      if !Self.idleValues.contains(value) { warnings.add("SVG: \(setting.name.rawValue) is ignored") }
    default: break
    }
  }

  /// Returns whether the property takes its parent's value.
  private mutating func inherit(_ name: Name, from parent: borrowing SVGStyle) -> Bool {
    switch name {
    case .fill: fill = parent.fill
    case .stroke: stroke = parent.stroke
    case .fillOpacity: fillOpacity = parent.fillOpacity
    case .strokeOpacity: strokeOpacity = parent.strokeOpacity
    case .fillRule: fillRule = parent.fillRule
    case .clipRule: clipRule = parent.clipRule
    case .strokeWidth: line.lineWidth = parent.line.lineWidth
    case .strokeLinecap: line.lineCap = parent.line.lineCap
    case .strokeLinejoin: line.lineJoin = parent.line.lineJoin
    case .strokeMiterlimit: line.miterLimit = parent.line.miterLimit
    case .strokeDasharray: line.dash = parent.line.dash
    case .strokeDashoffset: line.dashPhase = parent.line.dashPhase
    case .paintOrder: strokesFirst = parent.strokesFirst
    case .color: color = parent.color
    case .visibility: isVisible = parent.isVisible
    case .fontFamily: fontFamily = parent.fontFamily
    case .fontWeight: fontWeight = parent.fontWeight
    case .fontStyle: isItalic = parent.isItalic
    case .textAnchor: textAnchor = parent.textAnchor
    case .markerStart: markers.start = parent.markers.start
    case .markerMid: markers.middle = parent.markers.middle
    case .markerEnd: markers.end = parent.markers.end
    case .letterSpacing: letterSpacing = parent.letterSpacing
    default: return false
    }
    return true
  }

  private mutating func setFont(shorthand: String, parent: SVGStyle) {
    let words = shorthand.split(separator: " ").map(String.init)
    let sizes = words.map { Double($0) == nil ? parent.size(ofFont: String($0.prefix { $0 != "/" })) : nil }
    guard let index = sizes.firstIndex(where: { $0 != nil }), let size = sizes[index] else { return }
    fontFamily = words[(index + 1)...].joined(separator: " ")
    fontSize = size
    fontWeight = words[..<index].compactMap(Self.weight).last ?? .regular
    isItalic = words[..<index].contains { $0 == "italic" || $0 == "oblique" }
  }

  private static func weight(_ text: String) -> Font.Weight? {
    (weights[text] ?? Double(text)).map { Font.Weight($0.clamped(1, 1000)) }
  }

  private func size(ofFont text: String) -> Double? {
    switch text {
    case "larger": fontSize * 1.2
    case "smaller": fontSize / 1.2
    default: length(text, whole: fontSize).flatMap { $0 < 0 ? nil : $0 } ?? Self.sizes[text]
    }
  }

  private static let visibilities = ["visible": true, "hidden": false, "collapse": false]
  private static let anchors = ["start": 0, "middle": 0.5, "end": 1]
  private static let weights: [String: Double] = ["normal": 400, "bold": 700, "bolder": 700, "lighter": 300]
  private static let sizes: [String: Double] = [
    "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32,
  ]
  /// In ems.
  private static let baselines = [
    "middle": 0.27, "central": 0.35, "hanging": 0.74, "text-before-edge": 0.92, "text-after-edge": -0.23,
  ]
  private static let scripts = ["super": 0.4, "sub": -0.2]
  /// With these, a property that is ignored would change nothing.
  private static let idleValues = ["none", "normal", "0", "0px", "0em", "lr", "lr-tb", "horizontal-tb", "inherit"]
}
