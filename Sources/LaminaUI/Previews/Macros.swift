@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) =
  #externalMacro(module: "LaminaMacros", type: "Preview")

@freestanding(declaration)
public macro Preview(_ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> UIView) =
  #externalMacro(module: "LaminaMacros", type: "Preview")

@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> UIViewController
) =
  #externalMacro(module: "LaminaMacros", type: "Preview")

@attached(peer) public macro Previewable() = #externalMacro(module: "LaminaMacros", type: "Previewable")
@attached(accessor) @attached(peer, names: prefixed(__Key_)) public macro Entry() =
  #externalMacro(module: "LaminaMacros", type: "Entry")
