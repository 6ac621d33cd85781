/// What `#Preview(arguments:)` declares. Each part of its view is a preview of its own.
@MainActor public protocol _PreviewGroupRegistry: _PreviewRegistry {}

/// A preview's body, once for each of its arguments.
public struct _PreviewVariants: View {
  private let variants: [_Preview]

  public init<Argument>(_ arguments: [Argument], @ViewBuilder body: @escaping @MainActor (Argument) -> any View) {
    variants = arguments.map { argument in
      _Preview { VStack { AnyView(body(argument)) } }
    }
  }

  @_disfavoredOverload
  public init<Argument>(_ arguments: [Argument], body: @escaping @MainActor (Argument) -> UIView) {
    variants = arguments.map { argument in _Preview { body(argument) } }
  }

  @_disfavoredOverload
  public init<Argument>(_ arguments: [Argument], body: @escaping @MainActor (Argument) -> UIViewController) {
    variants = arguments.map { argument in _Preview { body(argument) } }
  }

  public var body: some View {
    ForEach(variants.indices, id: \.self) { variants[$0].view }
  }
}
