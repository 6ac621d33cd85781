// The compiler checks a macro's body before it expands the macro, and two things must hold there.
//
// A body that lists views needs a result builder, or each of them is called unused. But if a body with a `return` has a
// mistake, the compiler skips it and blames the builder. So each form has two overloads, one without a builder, and
// of these the compiler reports on the one that has the fewest faults. The generic parameters are there to be faults:
// none can be inferred from a body that is skipped. In a body without mistakes, the builder wins because the other
// overload is optional. The overload without a builder must come first.

/// Declares a picture that `lamina preview` can draw. The body returns a view, a `UIView` or a `UIViewController`.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, traits: PreviewTrait..., body: (@MainActor () -> Any)?) =
  #externalMacro(module: "LaminaMacros", type: "PreviewMacro")

/// Declares a picture that `lamina preview` can draw. The body lists views.
@freestanding(declaration)
public macro Preview<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X>(
  _ name: String? = nil, traits: PreviewTrait...,
  @_PreviewBuilder body:
    @escaping @MainActor () -> (
      A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X
    )
) = #externalMacro(module: "LaminaMacros", type: "PreviewMacro")

/// Declares a preview for each of the arguments. The body returns a view, a `UIView` or a `UIViewController`.
@freestanding(declaration)
public macro Preview<Argument>(
  _ name: String? = nil, traits: PreviewTrait..., arguments: [Argument], body: (@MainActor (Argument) -> Any)?
) = #externalMacro(module: "LaminaMacros", type: "PreviewMacro")

/// Declares a preview for each of the arguments. The body lists views.
@freestanding(declaration)
public macro Preview<Argument, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X>(
  _ name: String? = nil, traits: PreviewTrait..., arguments: [Argument],
  @_PreviewBuilder body:
    @escaping @MainActor (Argument) -> (
      A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X
    )
) = #externalMacro(module: "LaminaMacros", type: "PreviewMacro")

/// Lets a variable in the body of a `#Preview` have state, as a view's property does.
@attached(peer)
public macro Previewable() = #externalMacro(module: "LaminaMacros", type: "PreviewableMacro")

/// It takes views, a `UIView` or a controller, and only serves to check a body. The macro's expansion tells them apart.
@resultBuilder public enum _PreviewBuilder {
  /// One for each generic parameter of `#Preview`.
  public typealias Result = (
    Int, Int, Int, Int, Int, Int, Int, Int, Int, Int, Int, Int,
    Int, Int, Int, Int, Int, Int, Int, Int, Int, Int, Int, Int
  )

  public static func buildBlock(_ parts: Any...) {}
  public static func buildOptional(_ part: Void?) {}
  public static func buildEither(first: Void) {}
  public static func buildEither(second: Void) {}
  public static func buildLimitedAvailability(_ part: Void) {}
  public static func buildFinalResult(_ part: Void) -> Result {
    (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
  }
}
