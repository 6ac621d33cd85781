/// Gives a property in an extension of `EnvironmentValues` or `Transaction` its key. The default value is worked out
/// each time that it is needed.
@attached(accessor)
@attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "LaminaMacros", type: "EntryMacro")

/// A part of what `@Entry` expands to.
@attached(accessor)
public macro _EntryDefault() = #externalMacro(module: "LaminaMacros", type: "EntryDefaultMacro")
