import LaminaRuntime

nonisolated public struct Link<Label: View>: View {
  private let destination: URL
  private let label: Label

  public init(destination: URL, @ViewBuilder label: () -> Label) {
    self.destination = destination
    self.label = label()
  }

  public init(_ title: LocalizedStringKey, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(title) }
  }

  public var body: some View {
    Composed { context in
      Button(action: { context.environment.openURL(destination) }, label: { context.given(label) })
        .describing { $0.role = .link }
    }
  }
}

/// Only the system's share sheet would show it.
public struct SharePreview {
  public init(_ title: some _Words, image: Image? = nil, icon: Image? = nil) {}
}

nonisolated public struct ShareLink<Label: View>: View {
  private let label: Label
  private let isSharing = State(wrappedValue: false)

  public init(
    item: some Any, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
    @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public init(
    _ title: LocalizedStringKey? = nil, item: some Any, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview? = nil
  ) where Label == SwiftUI.Label<Text, Image> {
    label = Label(title: { title.map { Text($0) } ?? Text(.share) }, icon: { Image(systemName: "square.and.arrow.up") })
  }

  public var body: some View {
    Button(action: { isSharing.wrappedValue = true }, label: { label })
      ._systemSheet("share sheet", isPresented: isSharing.projectedValue)
  }
}
