internal import Lamina

public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
  public let coordinator: Representable.Coordinator
  public let transaction: Transaction
  public let environment: EnvironmentValues
}

public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
  public let coordinator: Representable.Coordinator
  public let transaction: Transaction
  public let environment: EnvironmentValues
}

@MainActor @preconcurrency public protocol UIViewRepresentable: View {
  associatedtype UIViewType: UIView
  associatedtype Coordinator = Void
  typealias Context = UIViewRepresentableContext<Self>

  @MainActor @preconcurrency func makeUIView(context: Context) -> UIViewType
  @MainActor @preconcurrency func updateUIView(_ uiView: UIViewType, context: Context)
  @MainActor @preconcurrency func makeCoordinator() -> Coordinator
  @MainActor @preconcurrency func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context)
    -> CGSize?
}

extension UIViewRepresentable {
  public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }

  public var body: some View {
    Represented(
      coordinator: makeCoordinator, given: Context.init, make: makeUIView, update: updateUIView, size: sizeThatFits
    ) { UIKitRoot($0) }
  }
}

extension UIViewRepresentable where Coordinator == Void {
  public func makeCoordinator() {}
}

@MainActor @preconcurrency public protocol UIViewControllerRepresentable: View {
  associatedtype UIViewControllerType: UIViewController
  associatedtype Coordinator = Void
  typealias Context = UIViewControllerRepresentableContext<Self>

  @MainActor @preconcurrency func makeUIViewController(context: Context) -> UIViewControllerType
  @MainActor @preconcurrency func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
  @MainActor @preconcurrency func makeCoordinator() -> Coordinator
}

extension UIViewControllerRepresentable {
  public var body: some View {
    Represented(
      coordinator: makeCoordinator, given: Context.init, make: makeUIViewController, update: updateUIViewController,
      size: { _, _, _ in nil }, root: { UIKitRoot($0.view, of: $0) })
  }
}

extension UIViewControllerRepresentable where Coordinator == Void {
  public func makeCoordinator() {}
}

/// A UIKit object among SwiftUI's views. It is made once, and updated after each change of state.
nonisolated struct Represented<Object: AnyObject, Coordinator, Given>: View {
  let coordinator: () -> Coordinator
  let given: (Coordinator, Transaction, EnvironmentValues) -> Given
  let make: (Given) -> Object
  var update: (Object, Given) -> Void = { _, _ in }
  let size: (ProposedViewSize, Object, Given) -> CGSize?
  let root: (Object) -> UIKitRoot

  var body: some View {
    Primitive { context in
      let given = given(context.stored { Kept(coordinator()) }.value, context.transaction, context.environment)
      let object = context.stored { Kept(make(given)) }.value
      if context.node.isNew || context.host.followsChange { update(object, given) }
      let root = context.stored { self.root(object) }
      return [
        Leaf(in: context) {
          size(ProposedViewSize($0), object, given).map { Size($0) } ?? $0.taken()
        } draw: { frame in
          [Piece(onMainActor((root, context.host)) { $0.0.layer(in: frame, host: $0.1) })]
        }
      ]
    }
  }
}

nonisolated extension Represented where Coordinator == Void, Given == Void {
  init(_ make: @escaping () -> Object, size: @escaping (Object) -> CGSize?, root: @escaping (Object) -> UIKitRoot) {
    self.init(
      coordinator: {}, given: { _, _, _ in }, make: { _ in make() }, size: { _, object, _ in size(object) }, root: root)
  }
}

/// The top of a tree of UIKit's views, which takes it through appearing.
@MainActor final class UIKitRoot {
  private let view: UIView
  private let controller: UIViewController?
  private var hasAppeared = false

  init(_ view: UIView, of controller: UIViewController? = nil) {
    self.view = view
    self.controller = controller
  }

  func layer(in frame: Rect, host: Host) -> Layer {
    let controllers = hasAppeared ? [] : controller?.family ?? []
    UIView.performWithoutAnimation { view.bounds.size = CGSize(frame.size) }
    if !hasAppeared {
      view.center = CGPoint(x: view.layer.anchorPoint.x * frame.width, y: view.layer.anchorPoint.y * frame.height)
      for controller in controllers { controller.viewWillAppear(false) }
      view.appear()
      host.actions.append { for controller in controllers { controller.viewDidAppear(false) } }
    }
    hasAppeared = true
    view.layoutIfNeeded()
    return Layer(frame: frame, sublayers: [view.layer.presented(at: CACurrentMediaTime())])
  }
}
