open class AVAsset: NSObject, @unchecked Sendable {
  public override init() {}
  public init(url: URL) {}

  open var duration: CMTime { .zero }
}

open class AVURLAsset: AVAsset, @unchecked Sendable {
  public let url: URL

  public override init(url: URL) {
    self.url = url
    super.init()
  }
}

open class AVPlayerItem: NSObject, @unchecked Sendable {
  public enum Status: Sendable { case unknown, readyToPlay, failed }

  public let asset: AVAsset

  public static let didPlayToEndTimeNotification = Notification.Name("AVPlayerItemDidPlayToEndTimeNotification")

  public init(asset: AVAsset) { self.asset = asset }
  public convenience init(url: URL) { self.init(asset: AVURLAsset(url: url)) }

  open var status: Status { .unknown }
  open var duration: CMTime { .invalid }
}

extension Notification.Name {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let AVPlayerItemDidPlayToEndTime = AVPlayerItem.didPlayToEndTimeNotification
}

/// It waits for ever for its item to load.
open class AVPlayer: NSObject, @unchecked Sendable {
  public enum TimeControlStatus: Sendable { case paused, waitingToPlayAtSpecifiedRate, playing }
  public enum ActionAtItemEnd: Sendable { case advance, pause, none }

  public private(set) var currentItem: AVPlayerItem?
  open var rate: Float = 0
  open var volume: Float = 1
  open var isMuted = false
  open var actionAtItemEnd = ActionAtItemEnd.pause
  private var time = CMTime.zero

  public override init() {}
  public init(url: URL) { currentItem = AVPlayerItem(url: url) }
  public init(playerItem: AVPlayerItem?) { currentItem = playerItem }

  open var timeControlStatus: TimeControlStatus { rate == 0 ? .paused : .waitingToPlayAtSpecifiedRate }

  open func play() { rate = 1 }
  open func pause() { rate = 0 }
  open func currentTime() -> CMTime { time }
  open func seek(to time: CMTime) { self.time = time }
  open func replaceCurrentItem(with item: AVPlayerItem?) { currentItem = item }
  open func removeTimeObserver(_ observer: Any) {}

  @discardableResult open func addPeriodicTimeObserver(
    forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping (CMTime) -> Void
  ) -> Any { NSObject() }
}
