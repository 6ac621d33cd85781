nonisolated public struct Section<Parent: View, Content: View, Footer: View>: View {
  private let header: Parent
  private let content: Content
  private let footer: Footer
  private var isExpanded = Binding.constant(true)

  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer)
  {
    self.header = header()
    self.content = content()
    self.footer = footer()
  }

  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(content: content, header: { header }, footer: { footer })
  }

  public var body: some View {
    Primitive { context in
      func elements(of view: some View, as role: Traits.Role, at index: Int) -> [Element] {
        let elements = context.child(.index(index)).elements(of: view.inEnvironment { $0.dress(as: role) })
        for element in elements {
          element.traits.section = ObjectIdentifier(context.node)
          if role != .row { element.traits.role = role }
        }
        return elements
      }
      return elements(of: header, as: .header, at: 0)
        + elements(of: isExpanded.wrappedValue ? content : nil, as: .row, at: 1)
        + elements(of: footer, as: .footer, at: 2)
    }
  }
}

nonisolated extension Section where Footer == EmptyView {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(content: content, header: header, footer: {})
  }
  public init(header: Parent, @ViewBuilder content: () -> Content) {
    self.init(header: header, footer: EmptyView(), content: content)
  }
  public init(@ViewBuilder content: () -> Content) where Parent == EmptyView {
    self.init(header: EmptyView(), content: content)
  }
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Parent == Text {
    self.init(header: Text(title), content: content)
  }
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Parent == Text { self.init(header: Text(title), content: content) }

  public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
  where Parent == Text {
    self.init(header: Text(title), content: content)
    self.isExpanded = isExpanded
  }
}

nonisolated extension Section where Parent == EmptyView {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
    self.init(content: content, header: {}, footer: footer)
  }
  public init(footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), footer: footer, content: content)
  }
}

extension EnvironmentValues {
  fileprivate mutating func dress(as role: Traits.Role) {
    guard controls.place == .list, role != .row else { return }
    let isProminent = role == .header && controls.hasProminentHeaders
    controls.place = .open
    font = font ?? (role == .footer ? .footnote : isProminent ? .title3.bold() : .headline)
    if !isProminent { foreground = foreground ?? Foreground([Color.secondary], outer: nil) }
  }
}
