import LaminaRuntime

@MainActor public protocol PreviewModifier {
  associatedtype Body: View
  associatedtype Context = Void
  typealias Content = PreviewModifierContent

  static func makeSharedContext() async throws -> Context
  @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
  public static func makeSharedContext() async throws {}
}

nonisolated public struct PreviewModifierContent: View {
  let content: AnyView

  public var body: some View { content }
}

/// It is empty until the modifier's context has been made.
nonisolated struct ModifiedPreview<Modifier: PreviewModifier>: View {
  let modifier: Modifier
  let content: PreviewModifierContent

  var body: some View {
    Primitive { context in
      let shared = context.stored { Self.sharedContext(for: context.host) }
      guard let made = shared.value else { return [] }
      return context.elements { onMainActor((modifier, content, made)) { $0.0.body(content: $0.1, context: $0.2) } }
    }
  }

  private static func sharedContext(for host: Host) -> Cell<Modifier.Context?> {
    let cell = Cell<Modifier.Context?>(nil)
    nonisolated(unsafe) let host = host
    Task { @MainActor in
      do {
        cell.value = try await Modifier.makeSharedContext()
      } catch {
        host.fail("\(Modifier.self) could not make its context: \(error)")
      }
    }
    return cell
  }
}
