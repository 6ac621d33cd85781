import LaminaRuntime

/// An app's entry point, which `lamina preview --app` starts from.
@MainActor @preconcurrency public protocol App {
  associatedtype Body: Scene
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  @MainActor @preconcurrency init()
}

extension App {
  public static func main() {
    unsupported("a way to run an App as a program", instead: "draw it with `lamina preview --app`")
    exit(EXIT_FAILURE)
  }
}

/// What an app shows when it has started.
nonisolated public struct _AppView<Main: App>: View {
  public init(_ type: Main.Type) {}

  public var body: some View {
    Primitive { context in
      let made = context.stored { Kept(onMainActor(()) { _ in Main() }) }.value
      let app = context.prepared(made)
      return context.elements(ofBodyOf: app) {
        let window = onMainActor(app) { $0.body }.asView
        let delegate = onMainActor(()) { _ in UIApplication.shared.delegate as? any ObservableObject }
        return delegate.map { Self.view(window, with: $0) } ?? window
      }
    }
  }

  private static func view(_ view: AnyView, with object: some ObservableObject) -> AnyView {
    AnyView(view.environmentObject(object))
  }
}

/// The same for an app that starts from its delegate.
public struct _UIKitApp: View {
  private let launch: () -> UIWindow

  /// `first` is the first controller of its storyboard, and `background` the channels of that one's colour.
  public init(
    _ delegate: @escaping @autoclosure () -> any UIApplicationDelegate,
    scene: @escaping @autoclosure () -> (any UIWindowSceneDelegate)?,
    first: @escaping @autoclosure () -> UIViewController? = nil, background: [Double]? = nil
  ) {
    launch = {
      UIApplication.shared.launch(delegate(), scene: scene()) {
        let controller = first()
        controller?.storyboardBackground =
          background.map { UIColor(red: $0[0], green: $0[1], blue: $0[2], alpha: $0[3]) } ?? .systemBackground
        return controller
      }
    }
  }

  public var body: some View {
    Represented(launch, size: { _ in nil }, stage: { ViewStage($0) })
      .ignoresSafeArea()
  }
}

@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<Delegate: UIApplicationDelegate>: DynamicProperty {
  public let wrappedValue: Delegate
  private var isLaunched: Bool { UIApplication.shared.delegate === wrappedValue }

  /// `lamina preview` makes the delegate for it, since Swift alone cannot do that from a class.
  public init(_making delegate: Delegate) { wrappedValue = delegate }

  nonisolated public func update() {
    onMainActor(self) { if !$0.isLaunched { UIApplication.shared.launch($0.wrappedValue) } }
  }
}

public enum ScenePhase: Comparable, Sendable { case background, inactive, active }
