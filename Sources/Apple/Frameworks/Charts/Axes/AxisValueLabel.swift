import SwiftUI

public enum AxisValueLabelOrientation: Sendable { case automatic, horizontal, vertical, verticalReversed }

public struct AxisValueLabelCollisionResolution: Equatable, Sendable {
  /// Nil lets labels overlap.
  let leastGap: CGFloat?
  var truncates = false

  public static let automatic = Self(leastGap: 0)
  public static let disabled = Self(leastGap: nil)
  public static let greedy = greedy()
  public static let truncate = Self(leastGap: 0, truncates: true)

  public static func greedy(priority: Double = 0, minimumSpacing: CGFloat? = nil) -> Self {
    Self(leastGap: minimumSpacing ?? Metrics.labelGap)
  }
}

public struct AxisValueLabel: AxisMark {
  /// Nil is the scale's own wording.
  var content: (@MainActor (Datum, Locale) -> AnyView)?
  let isCentered: Bool?
  let anchor: UnitPoint?
  let collisions: AxisValueLabelCollisionResolution
  let orientation: AxisValueLabelOrientation
  let spacing: CGSize

  public var _parts: [_AxisPart] { [_AxisPart(.label(self), isCentered: isCentered)] }

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    if multiLabelAlignment != nil || offsetsMarks == true {
      _unsupported("`multiLabelAlignment` and `offsetsMarks` of an axis's labels", instead: "they are placed as usual")
    }
    isCentered = centered
    self.anchor = anchor
    collisions = collisionResolution
    self.orientation = orientation
    spacing = CGSize(width: horizontalSpacing ?? Metrics.labelGap, height: verticalSpacing ?? Metrics.labelGap)
  }

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) {
    self.init(
      centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
      collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
      horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    let view = AnyView(content())
    self.content = { _, _ in view }
  }

  public init(
    _ title: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    self.init(
      centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
      collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
      horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
    ) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
    multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    self.init(
      centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
      collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
      horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
    ) { Text(title) }
  }

  public init<Format: FormatStyle>(
    format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Format.FormatInput: Plottable, Format.FormatOutput == String {
    self.init(
      centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
      collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
      horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    content = { datum, locale in AnyView(Format.FormatInput(datum).map { Text(format.locale(locale).format($0)) }) }
  }
}
