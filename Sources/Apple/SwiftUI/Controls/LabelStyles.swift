import LaminaRuntime

nonisolated public struct DefaultLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      switch context.environment.place {
      case .open: TitleAndIconLabelStyle().makeBody(configuration: configuration)
      case .bar: IconOnlyLabelStyle().makeBody(configuration: configuration)
      case .menu: MenuLabel(configuration: configuration)
      case .list: row(configuration, in: context.environment)
      }
    }
  }

  private func row(_ configuration: Configuration, in environment: EnvironmentValues) -> some View {
    let metrics = Theme.current.list
    let growth = max(environment.dynamicTypeSize.growth(of: .body), 1)
    let tint = environment.listItemTint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(.tint)
    return HStack(spacing: metrics.gapAfterIcon) {
      configuration.icon
        .imageScale(.large)
        .foregroundStyle(environment.foreground == nil ? tint : AnyShapeStyle(.primary))
        .frame(width: metrics.iconSlot.width * growth, height: metrics.iconSlot.height)
      VStack(alignment: .leading) { configuration.title }
    }
  }
}

nonisolated public struct TitleAndIconLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: Theme.current.grouping.gapAfterIcon) {
      configuration.icon
      VStack(alignment: .leading) { configuration.title }
    }
  }
}

nonisolated public struct IconOnlyLabelStyle: LabelStyle {
  public init() {}

  /// The title is not drawn, and still names the icon.
  public func makeBody(configuration: Configuration) -> some View {
    configuration.icon.paired(with: configuration.title.fixedSize(), alignment: .center) { icon, title in
      var output = icon
      if let words = title.regions.words { output.regions.changeAll { if $0.role != nil { $0.label = words } } }
      return output
    }
  }
}

nonisolated public struct TitleOnlyLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

nonisolated extension LabelStyle where Self == DefaultLabelStyle { public static var automatic: Self { Self() } }
nonisolated extension LabelStyle where Self == TitleAndIconLabelStyle {
  public static var titleAndIcon: Self { Self() }
}
nonisolated extension LabelStyle where Self == IconOnlyLabelStyle { public static var iconOnly: Self { Self() } }
nonisolated extension LabelStyle where Self == TitleOnlyLabelStyle { public static var titleOnly: Self { Self() } }

/// The icon above the title.
nonisolated struct StackedLabelStyle: LabelStyle {
  let iconFont: Font
  let spacing: CGFloat
  var iconLevel = HierarchicalShapeStyle.primary

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: spacing) {
      configuration.icon
        .font(iconFont)
        .foregroundStyle(iconLevel)
      configuration.title
    }
  }
}
