import LaminaGeometry
import LaminaLayers
import LaminaLayout

/// What a scene's layer says that bears on its place in a stack, and on those of its own sublayers.
struct LayoutBox: Sendable {
  enum Extent: Sendable, Equatable {
    case points(Double)
    case fit, fill
  }

  struct Stack: Sendable {
    enum Alignment: String, CaseIterable { case start, center, end, baseline }

    var axis = LayoutAxis.vertical
    var spacing = 0.0
    var alignment = Alignment.start
    var justification = FlowArranger.Justification.start
    var wraps = false

    var arranger: FlowArranger {
      let guide =
        alignment == .baseline && axis == .horizontal
        ? Guide(.vertical, fraction: 1, name: .firstBaseline)
        : Guide(axis.across, fraction: [.center: 0.5, .end: 1][alignment] ?? 0)
      return FlowArranger(aligning: guide, spacing: spacing, justification: justification, wraps: wraps)
    }
  }

  var width = Extent.fit
  var height = Extent.fit
  var padding = Insets()
  var content: Layer.Content?
  var stack: Stack?
  /// One for each sublayer of a stack; nil for one that it does not place.
  var children: [LayoutBox?] = []
}

/// Where a stack has put a layer, and that layer its own sublayers.
struct PlacedBox: Sendable {
  var frame: Rect
  var children: [PlacedBox?] = []
}
