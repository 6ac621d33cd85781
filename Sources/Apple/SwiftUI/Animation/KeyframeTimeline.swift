public protocol Keyframes<Value> {
  associatedtype Value
  var _tracks: _KeyframeTracks<Value> { get }
}

/// Tracks that run side by side.
public struct _KeyframeTracks<Value>: Keyframes {
  fileprivate var tracks: [(duration: Double, apply: (inout Value, _ time: Double) -> Void)] = []
  /// Keyframes outside any track, which follow each other and move the whole value.
  fileprivate var loose: [any KeyframeTrackContent] = []
  fileprivate var join: (([any KeyframeTrackContent]) -> Self)?

  public var _tracks: Self { self }
}

public struct KeyframeTrack<Root, Value: Animatable, Content: KeyframeTrackContent<Value>>: Keyframes {
  public let _tracks: _KeyframeTracks<Root>

  public init(_ keyPath: WritableKeyPath<Root, Value>, @KeyframeTrackContentBuilder<Value> content: () -> Content) {
    let list = content()._keyframes
    _tracks = _KeyframeTracks(tracks: [
      (list.duration, { $0[keyPath: keyPath] = list.value(from: $0[keyPath: keyPath], at: $1) })
    ])
  }

  public init(@KeyframeTrackContentBuilder<Root> content: () -> Content) where Root == Value {
    self.init(\.self, content: content)
  }
}

@resultBuilder public struct KeyframesBuilder<Value> {
  public typealias _Tracks = _KeyframeTracks<Value>

  public static func buildExpression(_ keyframes: some Keyframes<Value>) -> _Tracks { keyframes._tracks }

  public static func buildExpression(_ keyframe: some KeyframeTrackContent<Value>) -> _Tracks where Value: Animatable {
    _Tracks(loose: [keyframe._keyframes]) { loose in
      KeyframeTrack { _KeyframeList(frames: loose.flatMap { ($0 as? _KeyframeList<Value>)?.frames ?? [] }) }._tracks
    }
  }

  public static func buildBlock(_ parts: _Tracks...) -> _Tracks { buildArray(parts) }
  public static func buildEither(first part: _Tracks) -> _Tracks { part }
  public static func buildEither(second part: _Tracks) -> _Tracks { part }

  public static func buildArray(_ parts: [_Tracks]) -> _Tracks {
    _Tracks(tracks: parts.flatMap(\.tracks), loose: parts.flatMap(\.loose), join: parts.compactMap(\.join).first)
  }
}

public struct KeyframeTimeline<Value> {
  private let initialValue: Value
  private let tracks: [(duration: Double, apply: (inout Value, _ time: Double) -> Void)]

  public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
    self.init(initialValue, content()._tracks)
  }

  init(_ initialValue: Value, _ all: _KeyframeTracks<Value>) {
    self.initialValue = initialValue
    tracks = all.tracks + (all.join?(all.loose).tracks ?? [])
  }

  public var duration: TimeInterval { tracks.map(\.duration).max() ?? 0 }

  public func value(time: Double) -> Value { tracks.reduce(into: initialValue) { $1.apply(&$0, time) } }
  public func value(progress: Double) -> Value { value(time: progress * duration) }
}
