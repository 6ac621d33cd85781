internal import Lamina
import LaminaRuntime

/// The pan that moves a list's row aside, and the buttons that it uncovers.
final class CellSwipe: UIPanGestureRecognizer {
  struct Trays {
    var leading, trailing: UISwipeActionsConfiguration?
  }

  /// Of the row that a view is in. Nil if it is in none.
  private let trays: (UIView) -> (cell: UIView, trays: Trays)?
  private weak var cell: UIView?
  private var motion = SwipeMotion()
  private let tray = UIStackView()

  init(trays: @escaping (UIView) -> (cell: UIView, trays: Trays)?) {
    self.trays = trays
    super.init(target: nil, action: nil)
    tray.distribution = .fillEqually
    tray.clipsToBounds = true
  }

  override func recognizer(for landing: TouchLanding) -> Recognizer {
    guard !landing.view.isDescendant(of: tray), let (cell, trays) = trays(landing.view) else {
      return .failing
    }
    if cell !== self.cell { shut() }
    self.cell = cell
    let isMirrored = cell.effectiveUserInterfaceLayoutDirection == .rightToLeft
    let left = isMirrored ? trays.trailing : trays.leading
    let right = isMirrored ? trays.leading : trays.trailing
    motion.prepare(
      width: cell.bounds.width, hasLeft: left?.actions.isEmpty == false, hasRight: right?.actions.isEmpty == false)
    motion.scroller.show = { [weak self] in self?.show($0.x > 0 ? right : left, at: $0.x) }
    return motion.scroller.recognizer(local: landing.toStage)
  }

  /// At once.
  func shut() {
    show(nil, at: 0)
    motion = SwipeMotion()
  }

  /// While a row is open, a tap only shuts it.
  func viewTapped(by touches: Set<UITouch>) -> UIView? {
    guard let touch = touches.first, !touch.touch.hasMoved else { return nil }
    defer { shut() }
    return tray.superview == nil ? touch.view : nil
  }

  private func show(_ configuration: UISwipeActionsConfiguration?, at offset: CGFloat) {
    cell?.transform = CGAffineTransform(translationX: -offset, y: 0)
    guard let cell, let configuration, offset != 0 else { return tray.removeFromSuperview() }
    let runs = configuration.actions.map { action in
      { [weak self] in
        self?.shut()
        action.handler(action, cell) { _ in }
      }
    }
    for old in tray.arrangedSubviews { old.removeFromSuperview() }
    let buttons = zip(configuration.actions, runs).map(Self.button)
    for button in offset > 0 ? buttons.reversed() : buttons { tray.addArrangedSubview(button) }
    let widest = buttons.map { $0.intrinsicContentSize.width + 2 * SwipeMotion.buttonPadding }.max() ?? 0
    motion.trayWidth = max(widest, SwipeMotion.leastButtonWidth) * Double(buttons.count)
    motion.onFullSwipe = configuration.performsFirstActionWithFullSwipe ? runs.first : nil
    let row = cell.untransformedFrame
    tray.semanticContentAttribute = .forceLeftToRight
    cell.superview?.hold(
      tray,
      at: CGRect(x: offset > 0 ? row.maxX - offset : row.minX, y: row.minY, width: abs(offset), height: row.height))
  }

  private static func button(for action: UIContextualAction, running run: @escaping () -> Void) -> UIButton {
    let button = UIButton(
      type: .system,
      primaryAction: UIAction(title: action.image == nil ? action.title ?? "" : "", image: action.image) { _ in run() })
    button.accessibilityLabel = action.title
    button.tintColor = .white
    button.backgroundColor = action.backgroundColor ?? (action.style == .destructive ? .systemRed : .systemGray)
    return button
  }
}
