import SwiftUI

private enum ContextKey: EnvironmentKey {
  /// It has no models, and takes none.
  nonisolated(unsafe) static let defaultValue = ModelContext(of: Store(schema: Schema()))
}

extension EnvironmentValues {
  public var modelContext: ModelContext {
    get { self[ContextKey.self] }
    set { self[ContextKey.self] = newValue }
  }
}

extension View {
  public func modelContext(_ context: ModelContext) -> some View { environment(\.modelContext, context) }
  public func modelContainer(_ container: ModelContainer) -> some View { modelContext(container.sharedContext) }

  public func modelContainer(
    for types: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modifier(
      OwnContainer(
        recipe: Recipe(
          types: types, inMemory: inMemory, autosaves: isAutosaveEnabled, undoes: isUndoEnabled, onSetup: onSetup)))
  }

  public func modelContainer(
    for type: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modelContainer(
      for: [type], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
      onSetup: onSetup)
  }
}

extension Scene {
  public func modelContext(_ context: ModelContext) -> some Scene { environment(\.modelContext, context) }
  public func modelContainer(_ container: ModelContainer) -> some Scene { modelContext(container.sharedContext) }

  public func modelContainer(
    for types: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some Scene {
    SceneWithContainer(
      content: self,
      recipe: Recipe(
        types: types, inMemory: inMemory, autosaves: isAutosaveEnabled, undoes: isUndoEnabled, onSetup: onSetup))
  }

  public func modelContainer(
    for type: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some Scene {
    modelContainer(
      for: [type], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
      onSetup: onSetup)
  }
}

/// As a state, the first one makes its context once and keeps it.
private final class Recipe {
  private let make: () -> ModelContext
  lazy var context = make()

  init(
    types: [any PersistentModel.Type], inMemory: Bool, autosaves: Bool, undoes: Bool,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void
  ) {
    if undoes { _unsupported("undo in a model context", instead: "nothing is recorded") }
    make = {
      let container = ModelContainer(
        Store(schema: Schema(types), configurations: [.init(isStoredInMemoryOnly: inMemory)]))
      let context = container.sharedContext
      context.autosaveEnabled = autosaves
      onSetup(.success(container))
      return context
    }
  }
}

private struct OwnContainer: ViewModifier {
  @State var recipe: Recipe

  func body(content: Content) -> some View { content.modelContext(recipe.context) }
}

private struct SceneWithContainer<Content: Scene>: Scene {
  let content: Content
  @State var recipe: Recipe

  var body: some Scene { content.modelContext(recipe.context) }
}
