internal import Lamina
import LaminaRuntime

/// The chevron or the tick at the end of a row.
package final class AccessoryMark: UIView {
  package var isTick = false

  package override var intrinsicContentSize: CGSize { face?.size(offering: nil) ?? .zero }
}

/// What cells and captions of tables and collections have in common.
@MainActor final class CellParts {
  let contentView = UIView()
  private unowned let cell: UIView
  private(set) var configuredView: (UIView & UIContentView)?
  var background: UIBackgroundConfiguration?
  var backgroundView: UIView? { didSet { cell.retire(oldValue, for: backgroundView) } }
  var selectedBackgroundView: UIView? { didSet { cell.retire(oldValue, for: selectedBackgroundView) } }
  var needsConfiguring = true { didSet { if needsConfiguring { cell.setNeedsLayout() } } }
  private let separator = UIView()

  var isSelected = false { didSet { followState(hasChanged: isSelected != oldValue) } }
  var isHighlighted = false { didSet { followState(hasChanged: isHighlighted != oldValue) } }

  /// From the leading end on.
  var accessories: [UIView] = [] {
    didSet {
      for old in oldValue where !accessories.contains(old) { old.removeFromSuperview() }
      cell.setNeedsLayout()
    }
  }

  /// Whatever it is set to is updated for the cell's state.
  var configuration: (any UIContentConfiguration)? {
    didSet {
      if let given = configuration { configuration = given.updated(for: state) }
      if let configuration, let configuredView, oldValue.map({ type(of: $0) }) == type(of: configuration) {
        configuredView.configuration = configuration
      } else {
        configuredView?.removeFromSuperview()
        configuredView = configuration?.makeContentView()
        configuredView.map(contentView.addSubview)
      }
      cell.setNeedsLayout()
    }
  }

  init(of cell: UIView) {
    self.cell = cell
    contentView.frame = cell.bounds
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    contentView.preservesSuperviewLayoutMargins = true
    separator.isUserInteractionEnabled = false
  }

  private var state: UICellConfigurationState {
    UICellConfigurationState(isSelected: isSelected, isHighlighted: isHighlighted)
  }

  private func followState(hasChanged: Bool) {
    if hasChanged, let configuration { self.configuration = configuration }
    cell.setNeedsLayout()
  }

  static var separatorThickness: CGFloat { Theme.current.list.separatorThickness ?? 1 / Device.current.scale }

  static func mark(isTick: Bool) -> UIView {
    let mark = AccessoryMark()
    mark.isTick = isTick
    return mark
  }

  func configureIfNeeded(_ update: (UICellConfigurationState) -> Void) {
    guard needsConfiguring else { return }
    needsConfiguring = false
    update(state)
  }

  func layOut() {
    let bounds = cell.bounds
    if let selectedBackgroundView { cell.hold(selectedBackgroundView, at: bounds, isBehind: true) }
    if let backgroundView { cell.hold(backgroundView, at: bounds, isBehind: true) }
    selectedBackgroundView?.isHidden = !isSelected && !isHighlighted
    var end = bounds.width - cell.directionalLayoutMargins.trailing
    for accessory in accessories.reversed() {
      let room = CGRect(x: 0, y: 0, width: end, height: bounds.height)
      cell.hold(accessory, at: cell.mirroredIfNeeded(room.placing(accessory.ownSize, across: 1)))
      end -= accessory.frame.width + NSLayoutConstraint.systemSpacing
    }
    let width = accessories.isEmpty ? bounds.width : max(end + NSLayoutConstraint.systemSpacing, 0)
    if !contentView.isPlacedByConstraints {
      contentView.untransformedFrame = cell.mirroredIfNeeded(CGRect(x: 0, y: 0, width: width, height: bounds.height))
    }
    if let configuredView { contentView.hold(configuredView, at: contentView.bounds) }
  }

  /// Nil hides it.
  func showSeparator(insets: NSDirectionalEdgeInsets?, color: UIColor?) {
    guard let insets else { return separator.removeFromSuperview() }
    let line = CGSize(
      width: max(cell.bounds.width - insets.leading - insets.trailing, 0), height: Self.separatorThickness)
    let frame = CGRect(origin: CGPoint(x: insets.leading, y: cell.bounds.height - line.height), size: line)
    separator.backgroundColor = color ?? UIColor(Theme.current.list.separator)
    cell.hold(separator, at: cell.mirroredIfNeeded(frame))
  }

  /// Where it starts and ends unless the program says otherwise.
  func usualSeparatorInsets(under content: UIView?) -> NSDirectionalEdgeInsets {
    let margins = cell.directionalLayoutMargins
    return NSDirectionalEdgeInsets(
      leading: ((configuredView ?? content) as? UIListContentView)?.textStart ?? margins.leading,
      trailing: Theme.current.list.rulesReachEdges ? 0 : margins.trailing)
  }

  /// Of a card that its cell starts or ends.
  func roundCorners(top: Bool, bottom: Bool) {
    guard top || bottom || cell.layer.cornerRadius == Theme.current.list.cardRadius else { return }
    cell.layer.cornerRadius = top || bottom ? Theme.current.list.cardRadius : 0
    cell.layer.cornerCurve = .continuous
    cell.layer.maskedCorners = CACornerMask(top ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : []).union(
      bottom ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
    cell.clipsToBounds = top || bottom
  }
}
