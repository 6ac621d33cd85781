import LaminaGeometry
import LaminaSupport

extension Size {
  /// What a percentage is of, for a length that runs neither across nor down. For a square it is the side.
  var normalizedDiagonal: Double { Point(width, height).length / 2.0.squareRoot() }
}

/// Lengths, angles and fractions, which may be variables or calculations.
extension SVGStyle {
  func length(_ text: String?, _ axis: Axis) -> Double? {
    switch axis {
    case .x: length(text, whole: viewport.width)
    case .y: length(text, whole: viewport.height)
    case .diagonal: length(text, whole: viewport.normalizedDiagonal)
    }
  }

  func lengths(_ text: String?, _ axis: Axis) -> [Double] {
    guard let text, text != "none" else { return [] }
    return text.spaceOrCommaSeparated.compactMap { length($0, axis) }
  }

  /// `whole` is 100%.
  func length(_ text: String?, whole: Double) -> Double? {
    guard let text else { return nil }
    var scanner = Scanner(text)
    scanner.skipSpace()
    if let number = scanner.number() { return points(number, unit: scanner.unit(), whole: whole) }
    return quantity(text) { points($0, unit: $1, whole: whole) }
  }

  /// In degrees.
  func angle(_ text: String) -> Double? { quantity(text, resolve: degrees) }

  /// A number or a percentage.
  func factor(_ text: String) -> Double? { quantity(text) { $1 == "" ? $0 : $1 == "%" ? $0 / 100 : nil } }

  func opacity(_ text: String?) -> Double? { text.flatMap(factor)?.clamped(0, 1) }

  private func quantity(_ written: String, resolve: @escaping (Double, String) -> Double?) -> Double? {
    let text = substituted(written)
    guard let (number, unit) = dimension(text) else { return Calculation.value(of: text, resolve: resolve) }
    return resolve(number, unit)
  }

  /// Nil for a unit that is not known.
  func points(_ number: Double, unit: String, whole: Double) -> Double? {
    switch unit {
    case "", "px": number
    case "%": number * whole / 100
    case "pt": number * 4 / 3
    case "pc": number * 16
    case "in": number * 96
    case "cm": number * 96 / 2.54
    case "mm": number * 96 / 25.4
    case "q": number * 96 / 101.6
    case "em", "ic": number * fontSize
    case "ex", "ch": number * fontSize / 2
    case "rem", "ric": number * rootFontSize
    case "rex", "rch": number * rootFontSize / 2
    default: extentOfViewport(unit: unit).map { number * $0 / 100 }
    }
  }

  /// A still has one viewport, which is its small, large and dynamic one and its container too.
  private func extentOfViewport(unit: String) -> Double? {
    guard let prefix = ["v", "sv", "lv", "dv", "cq"].first(where: unit.hasPrefix) else { return nil }
    return switch unit.dropFirst(prefix.count) {
    case "w", "i": rootViewport.width
    case "h", "b": rootViewport.height
    case "min": min(rootViewport.width, rootViewport.height)
    case "max": max(rootViewport.width, rootViewport.height)
    default: nil
    }
  }
}
