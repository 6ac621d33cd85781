@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait..., @_PreviewBuilder body: @escaping @MainActor () -> Any
) =
  #externalMacro(module: "LaminaMacros", type: "Preview")

@attached(peer) public macro Previewable() = #externalMacro(module: "LaminaMacros", type: "Previewable")
@attached(accessor) @attached(peer, names: prefixed(__Key_)) public macro Entry() =
  #externalMacro(module: "LaminaMacros", type: "Entry")

/// It lets `#Preview` take views, a `UIView` or a controller. The macro's expansion tells them apart, which overloads of
/// the macro cannot always do.
@resultBuilder public enum _PreviewBuilder {
  public static func buildBlock(_ parts: Any...) -> Any { parts }
  public static func buildOptional(_ part: Any?) -> Any { part as Any }
  public static func buildEither(first: Any) -> Any { first }
  public static func buildEither(second: Any) -> Any { second }
  public static func buildLimitedAvailability(_ part: Any) -> Any { part }
}
