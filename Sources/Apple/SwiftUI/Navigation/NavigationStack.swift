nonisolated public struct NavigationStack<Data, Root: View>: View {
  private let root: Root
  /// Nil if the stack keeps its own.
  private let path: Binding<[AnyHashable]>?

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    path = nil
  }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    self.path = path.values
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
    self.root = root()
    self.path = Binding {
      path.wrappedValue.map { $0 }
    } set: { values in
      path.wrappedValue = Data(values.compactMap { $0.base as? Data.Element })
    }
  }

  public var body: some View {
    Primitive { context in
      let own = context.stored { Cell<[AnyHashable]>([]) }
      let navigator = context.stored { Navigator() }
      navigator.path = path ?? own.binding

      let first = context.child("root").changingEnvironment(given: ()) { $0.enterScreen(of: navigator) }
      let screen = NavigationScreen(
        content: first.column(of: root), searchWishes: context.environment.searchWishes, context: first)
      let stack = Placer(in: context) {
        $0.taken(ideal: screen.content.size($0))
      } place: {
        navigator.output(from: screen, in: $0, at: $1, context)
      }
      return [stack]
    }
  }
}

public struct NavigationPath: Equatable {
  fileprivate var values: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) { values = elements.map { $0 } }

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }

  public mutating func append(_ value: some Hashable) { values.append(value) }
  public mutating func removeLast(_ count: Int = 1) { values.removeLast(count) }
}

nonisolated extension View {
  public func navigationDestination<Value: Hashable>(
    for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    reporting { context in
      NavigationDestination { value in
        (value.base as? Value).map { value in Page(id: value, in: context) { destination(value) } }
      }
    }
  }

  public func navigationDestination<Value: Hashable>(
    item: Binding<Value?>, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    reporting { context in
      item.wrappedValue.map { value in
        Push(page: Page(id: value, in: context) { destination(value) }) { item.wrappedValue = nil }
      }
    }
  }

  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    pushing(destination(), while: isPresented)
  }

  func pushing(_ destination: some View, while isActive: Binding<Bool>) -> Modified<Self> {
    reporting { context -> Push? in
      guard isActive.wrappedValue else { return nil }
      return Push(page: Page(id: context.node.serial, in: context) { destination }) { isActive.wrappedValue = false }
    }
  }
}
