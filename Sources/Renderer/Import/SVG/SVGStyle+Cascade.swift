import LaminaGeometry
import LaminaRaster
import LaminaSupport

extension SVGStyle {
  /// A value that cannot be read leaves the one before it.
  func inherited(by element: SVGElement) -> SVGStyle {
    var style = self
    for (name, value) in element.declarations.variables { style.variables[name] = value }
    for setting in element.attributes where setting.name != .font { style.applyFirst(setting, parent: self) }
    for setting in element.declarations.settings { style.applyFirst(setting, parent: self) }
    if element.parent == nil { style.rootFontSize = style.fontSize }
    for setting in element.attributes { style.apply(setting, parent: self) }
    for setting in element.declarations.settings { style.apply(setting, parent: self) }
    if !element.children.isEmpty || element.href != nil || element.isHTML {
      style.textSource = SVGTextStyle.Source(element: element, style: style)
    }
    return style
  }

  /// The properties that the values of others may depend on.
  private mutating func applyFirst(_ setting: Setting, parent: borrowing SVGStyle) {
    switch setting.name {
    case .fontSize: fontSize = parent.size(ofFont: substituted(setting.value)) ?? fontSize
    case .font:
      let value = substituted(setting.value)
      let size = value == "inherit" || value.isReset ? value : FontShorthand(value)?.size
      fontSize = size.flatMap { parent.size(ofFont: $0) } ?? fontSize
    case .colorScheme: isDark = Set(Scanner(setting.value).words).subtracting(["only"]) == ["dark"]
    case .color:
      let value = substituted(setting.value)
      var outer = self
      outer.color = value == "initial" ? .black : parent.color
      color = value == "inherit" || value.isReset ? outer.color : outer.color(value) ?? color
    default: break
    }
  }

  private mutating func apply(_ setting: Setting, parent: borrowing SVGStyle) {
    let value = substituted(setting.value)
    if value == "initial" { return inherit(setting.name, from: SVGStyle()) }
    if value == "inherit" || value.isReset { return inherit(setting.name, from: parent) }
    func marker(else old: String?) -> String? { value == "none" ? nil : Self.reference(value)?.id ?? old }
    switch setting.name {
    case .fill: fill = ink(value) ?? fill
    case .stroke: stroke = ink(value) ?? stroke
    case .fillOpacity: fillOpacity = opacity(value) ?? fillOpacity
    case .strokeOpacity: strokeOpacity = opacity(value) ?? strokeOpacity
    case .fillRule: fillRule = FillRule(rawValue: value) ?? fillRule
    case .clipRule: clipRule = FillRule(rawValue: value) ?? clipRule
    case .strokeWidth: if let width = length(value, .diagonal), width >= 0 { line.lineWidth = width }
    case .strokeLinecap: line.lineCap = LineCap(rawValue: value) ?? line.lineCap
    case .strokeLinejoin: line.lineJoin = LineJoin(rawValue: value) ?? line.lineJoin
    case .strokeMiterlimit: if !value.contains("%"), let limit = factor(value), limit >= 1 { line.miterLimit = limit }
    case .strokeDasharray:
      if case let dash = lengths(value, .diagonal), !dash.isEmpty || value == "none" { line.dash = dash }
    case .strokeDashoffset: line.dashPhase = length(value, .diagonal) ?? line.dashPhase
    case .paintOrder: paintOrder = PaintOrder(value) ?? paintOrder
    case .visibility: isVisible = Self.visibilities[value] ?? isVisible
    case .imageRendering: filter = Self.imageFilters[value.lowercased()] ?? filter
    case .markerStart: markers.start = marker(else: markers.start)
    case .markerMid: markers.middle = marker(else: markers.middle)
    case .markerEnd: markers.end = marker(else: markers.end)
    case .marker: markers = (marker(else: markers.start), marker(else: markers.middle), marker(else: markers.end))
    default: break
    }
  }

  private mutating func inherit(_ name: Name, from parent: borrowing SVGStyle) {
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
    case .paintOrder: paintOrder = parent.paintOrder
    case .visibility: isVisible = parent.isVisible
    case .imageRendering: filter = parent.filter
    case .markerStart: markers.start = parent.markers.start
    case .markerMid: markers.middle = parent.markers.middle
    case .markerEnd: markers.end = parent.markers.end
    case .marker: markers = parent.markers
    default: break
    }
  }

  private func size(ofFont text: String) -> Double? {
    switch text {
    case "inherit", "unset", "revert": fontSize
    case "initial": FontShorthand.sizes["medium"]
    case "larger": fontSize * 1.2
    case "smaller": fontSize / 1.2
    default: length(text, whole: fontSize).flatMap { $0 < 0 ? nil : $0 } ?? FontShorthand.sizes[text]
    }
  }

  private static let visibilities = ["visible": true, "hidden": false, "collapse": false]
  private static let imageFilters: [String: ImageFilter] = [
    "pixelated": .nearest, "optimizespeed": .nearest, "crisp-edges": .nearest, "auto": .best, "optimizequality": .best,
    "smooth": .best, "high-quality": .best,
  ]
}
