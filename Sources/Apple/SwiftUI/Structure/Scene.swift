import LaminaRuntime

@MainActor @preconcurrency public protocol Scene {
  associatedtype Body: Scene
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
}

/// Where every chain of a scene's bodies ends: the view in its window.
nonisolated public struct _SceneView: Scene {
  fileprivate let view: AnyView

  fileprivate init(_ view: some View) { self.view = AnyView(view) }

  public var body: _SceneView { return self }
}

/// A phone shows only an app's first scene.
@resultBuilder public struct SceneBuilder {
  public static func buildBlock<First: Scene>(_ first: First, _ others: any Scene...) -> First { first }
}

nonisolated public struct WindowGroup<Content: View>: Scene {
  private let content: () -> Content

  public init(_ title: LocalizedStringKey = "", id: String = "", @ViewBuilder content: @escaping () -> Content) {
    self.content = content
  }

  public var body: _SceneView { return _SceneView(Composed { _ in content() }) }
}

nonisolated extension Scene {
  var asView: AnyView {
    if let scene = self as? _SceneView { return scene.view }
    let view = Primitive { context in
      let scene = context.prepared(self)
      return context.elements(ofBodyOf: scene) { onMainActor(scene) { $0.body }.asView }
    }
    return AnyView(Modified<Self>(body: view))
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some Scene {
    _SceneView(asView.onChange(of: value, initial: initial, action))
  }

  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene {
    _SceneView(asView.onChange(of: value, initial: initial, action))
  }

  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some Scene {
    _SceneView(asView.onChange(of: value, perform: action))
  }

  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
    _SceneView(asView.environment(keyPath, value))
  }

  public func environment(_ object: (some AnyObject & Observable)?) -> some Scene {
    _SceneView(asView.environment(object))
  }

  public func environmentObject(_ object: some ObservableObject) -> some Scene {
    _SceneView(asView.environmentObject(object))
  }

  /// A phone's window is its screen.
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }
}
