import LaminaRuntime

/// Which section a view is in, and as what.
struct SectionPart: Equatable {
  enum Role { case row, header, footer }

  var section: Int?
  var role = Role.row
}

private enum SectionKey: LayoutValueKey {
  static var defaultValue: SectionPart { SectionPart() }
}

extension Element {
  var sectionPart: SectionPart { traits[SectionKey.self] }
}

nonisolated public struct Section<Parent: View, Content: View, Footer: View>: View {
  private let header: Parent
  private let content: Content
  private let footer: Footer
  private var isExpanded: Binding<Bool>?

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
      func elements(of view: some View, as role: SectionPart.Role, named name: ViewNode.Key) -> [Element] {
        let part = SectionPart(section: context.node.serial, role: role)
        let marked = view.withTraits { traits in
          if role != .row || traits[SectionKey.self].section == nil { traits[SectionKey.self] = part }
        }
        return context.child(name).elements(forwarding: marked)
      }
      if isExpanded != nil, context.environment.askedListLook == .sidebar {
        unsupported("a section's disclosure arrow", instead: "only its binding folds it")
      }
      return elements(of: caption(header, as: .header, in: context), as: .header, named: "header")
        + elements(of: isExpanded?.wrappedValue == false ? nil : content, as: .row, named: "rows")
        + elements(of: caption(footer, as: .footer, in: context), as: .footer, named: "footer")
    }
  }

  @ViewBuilder private func caption(_ view: some View, as role: SectionPart.Role, in context: Context) -> some View {
    if context.environment.place == .list {
      _ListRow(content: view).inEnvironment(given: role) { $0.dressCaption(as: role) }
    } else if context.environment.place == .menu {
      MenuHeading(content: view)
    } else {
      view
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

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Parent == Text {
    self.init(header: Text(title), content: content)
  }

  public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(content: content, header: header)
    self.isExpanded = isExpanded
  }

  public init(_ title: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
  where Parent == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content
  )
  where Parent == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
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
  fileprivate mutating func dressCaption(as role: SectionPart.Role) {
    place = .open
    if role == .header, headerProminence == .increased {
      font = font ?? .title3.bold()
    } else {
      let metrics = Theme.current.list
      let isCapitals = role == .header && metrics.capitalizesHeaders
      if isCapitals, listLook == .plain {
        font = font ?? .subheadline.weight(.semibold)
      } else {
        font = font ?? (role == .header ? Font(metrics.headerStyle) : .footnote.leading(.tight))
        if isCapitals, !hasOwnTextCase { textCase = .uppercase }
      }
      foreground = foreground ?? Foreground([Color.secondary], outer: nil)
    }
  }
}
