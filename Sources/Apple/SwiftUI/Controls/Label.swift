nonisolated public struct Label<Title: View, Icon: View>: View {
  private let title: Title
  private let icon: Icon

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }

  public var body: some View {
    composed { context in
      let configuration = LabelStyleConfiguration(title: context.given(title), icon: context.given(icon))
      context.styled(configuration, by: \.labels) { DefaultLabelStyle().makeBody(configuration: $0) }
    }
  }
}

nonisolated extension Label where Title == Text, Icon == Image {
  private init(text: Text, image: Image) { self.init(title: { text }, icon: { image }) }

  public init(_ title: LocalizedStringKey, systemImage: String) {
    self.init(text: Text(title), image: Image(systemName: systemImage))
  }
  public init(_ title: LocalizedStringKey, image: String) { self.init(text: Text(title), image: Image(image)) }
  public init(_ title: LocalizedStringKey, image: ImageResource) { self.init(text: Text(title), image: Image(image)) }
  @_disfavoredOverload public init(_ title: some StringProtocol, systemImage: String) {
    self.init(text: Text(title), image: Image(systemName: systemImage))
  }
  @_disfavoredOverload public init(_ title: some StringProtocol, image: String) {
    self.init(text: Text(title), image: Image(image))
  }
}

nonisolated extension Label where Title == AnyView, Icon == AnyView {
  public init(_ configuration: LabelStyleConfiguration) {
    self.init(title: { configuration.title }, icon: { configuration.icon })
  }
}

public struct LabelStyleConfiguration {
  public typealias Title = AnyView
  public typealias Icon = AnyView

  public let title: Title
  public let icon: Icon
}

@MainActor @preconcurrency public protocol LabelStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct DefaultLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      switch environment.controls.place {
      case .open: TitleAndIconLabelStyle().makeBody(configuration: configuration)
      case .bar: configuration.icon
      case .list:
        HStack(spacing: 16) {
          configuration.icon.imageScale(.large).foregroundStyle(
            environment.foreground == nil ? AnyShapeStyle(.tint) : AnyShapeStyle(.primary)
          ).frame(width: 24, height: 20)
          VStack(alignment: .leading) { configuration.title }
        }
      }
    }
  }
}

nonisolated public struct TitleAndIconLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: 8) {
      configuration.icon
      VStack(alignment: .leading) { configuration.title }
    }
  }
}

nonisolated public struct IconOnlyLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.icon }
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

nonisolated extension View {
  public func labelStyle(_ style: some LabelStyle) -> some View {
    adding(style, to: \.labels) { $0.makeBody(configuration: $1) }
  }
}
