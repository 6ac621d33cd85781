@MainActor @preconcurrency public protocol PreviewProvider {
  associatedtype Previews: View
  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// What `#Preview` declares.
@MainActor public protocol _PreviewRegistry {
  static var file: String { get }
  static var line: Int { get }
  static var preview: _Preview { get }
}

@MainActor public struct _Preview {
  package let name: String?
  let view: AnyView
  let wishes: WindowWishes

  package init(showing view: some View) { self.init(nil, [], view) }

  public init(_ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View) {
    self.init(name, traits, Primitive { context in context.elements { AnyView(body()) } })
  }

  @_disfavoredOverload public init(
    _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> UIView
  ) {
    // A view that has a frame keeps it.
    let view = Represented({ body() }, size: { $0.bounds.isEmpty ? nil : $0.bounds.size }, stage: { ViewStage($0) })
    self.init(name, traits, view)
  }

  @_disfavoredOverload public init(
    _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> UIViewController
  ) {
    let view = Composed { context in
      Represented({ body() }) { controller in
        guard context.environment.isFitted else { return nil }
        return controller.preferredContentSize == .zero ? controller.view.bounds.size : controller.preferredContentSize
      } stage: {
        ViewStage($0)
      }
      .ignoresSafeArea()
    }
    self.init(name, traits, view)
  }

  private init(_ name: String?, _ traits: [PreviewTrait], _ view: some View) {
    self.name = name
    wishes = WindowWishes(traits.compactMap(\.wish))
    self.view = traits.reduce(AnyView(view)) { $1.apply($0) }
  }
}
