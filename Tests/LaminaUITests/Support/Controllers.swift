import SwiftUI

/// A controller that fills the screen.
struct Showing: UIViewControllerRepresentable {
  let controller: UIViewController

  func makeUIViewController(context: Context) -> UIViewController { controller }
  func updateUIViewController(_ controller: UIViewController, context: Context) {}
}

extension Phone {
  init(controller: UIViewController) throws { try self.init(Showing(controller: controller).ignoresSafeArea()) }

  /// A plain screen that a test fills.
  static func withViews(_ fill: @escaping (UIView) -> Void) throws -> Phone { try Phone(controller: Filled(fill)) }
}

/// A controller that tells of its coming and going.
final class Filled: UIViewController {
  private let fill: (UIView) -> Void
  private let journal: Journal?

  init(_ title: String? = nil, journal: Journal? = nil, _ fill: @escaping (UIView) -> Void = { _ in }) {
    self.fill = fill
    self.journal = journal
    super.init(nibName: nil, bundle: nil)
    self.title = title
  }

  convenience init(_ fill: @escaping (UIView) -> Void) { self.init(nil, fill) }
  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    view.backgroundColor = .white
    fill(view)
  }

  override func viewDidAppear(_ animated: Bool) { journal?.note("+" + (title ?? "")) }
  override func viewDidDisappear(_ animated: Bool) { journal?.note("-" + (title ?? "")) }
}

extension UIView {
  /// Adds a view that constraints will place.
  @discardableResult func constrained<Child: UIView>(_ child: Child = UIView()) -> Child {
    child.translatesAutoresizingMaskIntoConstraints = false
    addSubview(child)
    return child
  }

  func add(_ child: UIView, named name: String, at frame: CGRect) {
    child.accessibilityIdentifier = name
    child.frame = frame
    addSubview(child)
  }
}

extension NSLayoutConstraint {
  func at(_ value: Float) -> NSLayoutConstraint {
    priority = UILayoutPriority(value)
    return self
  }
}
