import LaminaRuntime

public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// Pictures must be the same on every run, so only a file URL is loaded. Any other shows the placeholder.
///
/// A file is there from the start, so there is no change for a transaction to animate.
nonisolated public struct AsyncImage<Content: View>: View {
  private let url: URL?
  private let scale: CGFloat
  private let content: (AsyncImagePhase) -> AnyView

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    self.url = url
    self.scale = scale
    self.content = { AnyView(content($0)) }
  }

  public init(url: URL?, scale: CGFloat = 1) where Content == AnyView {
    self.init(url: url, scale: scale) { $0.image.map { AnyView($0) } ?? AnyView(Color(themed: \.colors.gray6)) }
  }

  public init<Loaded: View, Placeholder: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
    @ViewBuilder placeholder: @escaping () -> Placeholder
  ) where Content == _ConditionalContent<Loaded, Placeholder> {
    self.init(url: url, scale: scale) { if let image = $0.image { content(image) } else { placeholder() } }
  }

  public var body: some View {
    content(phase)
  }

  private var phase: AsyncImagePhase {
    guard let url else { return .empty }
    guard url.isFileURL else {
      unsupported("an AsyncImage from the network", instead: "its placeholder is drawn")
      return .empty
    }
    do {
      return .success(Image(artwork: try Artwork(contentsOfFile: url.path, on: .current), scale: scale))
    } catch {
      return .failure(error)
    }
  }
}
