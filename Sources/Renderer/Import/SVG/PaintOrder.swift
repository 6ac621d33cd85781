import LaminaSupport

/// The order in which a shape's fill, stroke and markers are painted.
struct PaintOrder {
  private(set) var strokesFirst = false
  /// How many of the other two come before the markers.
  private(set) var beforeMarkers: UInt8 = 2

  init() {}

  /// What is left out comes last, in the usual order.
  init?(_ text: String) {
    let usual = ["fill", "stroke", "markers"]
    let written = text == "normal" ? usual : Scanner(text).words
    guard !written.isEmpty, Set(written).intersection(usual).count == written.count else { return nil }
    let order = written + usual.filter { !written.contains($0) }
    strokesFirst = order.first { $0 != "markers" } == "stroke"
    beforeMarkers = UInt8(order.prefix { $0 != "markers" }.count)
  }
}
