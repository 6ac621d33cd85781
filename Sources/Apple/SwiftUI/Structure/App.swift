import LaminaRuntime

/// An app's entry point. It compiles, so that a whole project can be previewed, but only previews are drawn.
@MainActor @preconcurrency public protocol App {
  associatedtype Body: Scene
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  @MainActor @preconcurrency init()
}

extension App {
  public static func main() {
    unsupported("a way to run an App", instead: "draw its views with `lamina preview` or ImageRenderer")
    exit(EXIT_FAILURE)
  }
}

@MainActor @preconcurrency public protocol Scene {}

@resultBuilder public struct SceneBuilder {
  public static func buildBlock<First: Scene>(_ first: First, _ others: any Scene...) -> First { first }
}

nonisolated public struct WindowGroup<Content: View>: Scene {
  public init(_ title: LocalizedStringKey = "", id: String = "", @ViewBuilder content: @escaping () -> Content) {}
}

nonisolated extension Scene {
  public func onChange<Value: Equatable>(of value: Value, initial: Bool = false, _ action: (Value, Value) -> Void)
    -> some Scene
  { self }
  public func onChange<Value: Equatable>(of value: Value, perform action: (Value) -> Void) -> some Scene { self }
  public func environment(_ object: (some AnyObject & Observable)?) -> some Scene { self }
  public func environmentObject(_ object: some ObservableObject) -> some Scene { self }
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }
}

public enum ScenePhase: Comparable, Sendable { case background, inactive, active }
