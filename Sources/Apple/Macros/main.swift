@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

// A toolchain has no `SwiftCompilerPlugin`, which would do just this.

struct MacroProvider: PluginProvider {
  private let macros: [any Macro.Type] = [
    PreviewMacro.self, PreviewableMacro.self, EntryMacro.self, EntryDefaultMacro.self, AnimatableMacro.self,
    AnimatableIgnoredMacro.self, ModelMacro.self, PersistedMacro.self, ModelMarkMacro.self, ModelActorMacro.self,
    WidgetPreviewMacro.self,
  ]

  func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
    guard let macro = macros.first(where: { "\($0)" == typeName }) else {
      throw MacroExpansionErrorMessage("\(moduleName) has no macro \(typeName)")
    }
    return macro
  }
}

try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: MacroProvider()).main()
