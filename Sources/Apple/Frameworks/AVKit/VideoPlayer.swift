nonisolated public struct VideoPlayer<VideoOverlay: View>: View {
  private let overlay: VideoOverlay

  public init(player: AVPlayer?, @ViewBuilder videoOverlay: () -> VideoOverlay = { EmptyView() }) {
    overlay = videoOverlay()
  }

  public var body: some View { _Placeholder(of: "video").overlay { overlay } }
}

open class AVPlayerViewController: UIViewController {
  open var player: AVPlayer?
  open var showsPlaybackControls = true

  open override func loadView() { _loadPlaceholder("video") }
}
