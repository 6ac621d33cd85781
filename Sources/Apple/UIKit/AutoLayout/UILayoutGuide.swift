/// A view or a guide.
@MainActor protocol ConstraintItem: AnyObject {
  /// Itself, or the view that owns it.
  var nearestView: UIView? { get }
}

extension UIView: ConstraintItem {
  var nearestView: UIView? { self }
}

@MainActor @preconcurrency open class UILayoutGuide: NSObject, ConstraintItem {
  enum Role {
    /// Constraints place it.
    case free
    case frame, safeArea, margins, readableContent
    /// What lies below the safe area, since no keyboard shows.
    case keyboard
    case scrolledContent
  }

  open weak var owningView: UIView?
  open var identifier = ""
  var role = Role.free
  var solvedFrame = CGRect.zero

  private static let widestReadable: CGFloat = 672

  public override init() {}

  var nearestView: UIView? { owningView }

  open var layoutFrame: CGRect { insets.flatMap { owningView?.bounds.inset(by: $0) } ?? solvedFrame }

  /// From its view's edges. Nil if constraints give its size.
  var insets: UIEdgeInsets? {
    guard let view = owningView else { return nil }
    switch role {
    case .free, .scrolledContent: return nil
    case .frame: return .zero
    case .safeArea: return view.safeAreaInsets
    case .margins: return view.layoutMargins
    case .keyboard: return UIEdgeInsets(top: view.bounds.height - view.safeAreaInsets.bottom)
    case .readableContent:
      let spare = max(view.bounds.inset(by: view.layoutMargins).width - Self.widestReadable, 0)
      return view.layoutMargins.adding(UIEdgeInsets(left: spare / 2, right: spare / 2))
    }
  }
}

extension UIView {
  public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
  public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
  public var readableContentGuide: UILayoutGuide { guide(.readableContent) }
  public var keyboardLayoutGuide: UILayoutGuide { guide(.keyboard) }
  public var layoutGuides: [UILayoutGuide] { autoLayout.guides }

  public func addLayoutGuide(_ guide: UILayoutGuide) {
    guide.owningView?.removeLayoutGuide(guide)
    guide.owningView = self
    autoLayout.guides.append(guide)
  }

  public func removeLayoutGuide(_ guide: UILayoutGuide) {
    dropConstraints { $0 === guide }
    autoLayout.guides.removeAll { $0 === guide }
    guide.owningView = nil
  }

  func guide(_ role: UILayoutGuide.Role) -> UILayoutGuide {
    if let known = layoutGuides.first(where: { $0.role == role }) { return known }
    let guide = UILayoutGuide()
    guide.role = role
    addLayoutGuide(guide)
    return guide
  }
}

@MainActor @preconcurrency public protocol UILayoutSupport: AnyObject {
  var length: CGFloat { get }
}
