// swift-format-ignore-file: AlwaysUseLowerCamelCase

public typealias CMTimeValue = Int64
public typealias CMTimeScale = Int32

public struct CMTime: Comparable, Hashable, Sendable {
  public var value: CMTimeValue
  public var timescale: CMTimeScale

  public init(value: CMTimeValue, timescale: CMTimeScale) {
    self.value = value
    self.timescale = timescale
  }

  public init(seconds: Double, preferredTimescale: CMTimeScale) {
    let value = CMTimeValue(exactly: (seconds * Double(preferredTimescale)).rounded(.towardZero))
    self = value.map { Self(value: $0, timescale: preferredTimescale) } ?? .invalid
  }

  public static let zero = Self(value: 0, timescale: 1)
  public static let invalid = Self(value: 0, timescale: 0)

  public var isValid: Bool { timescale > 0 }
  public var isNumeric: Bool { isValid }
  public var seconds: Double { isValid ? Double(value) / Double(timescale) : .nan }

  public static func == (a: Self, b: Self) -> Bool { a.seconds == b.seconds || !(a.isValid || b.isValid) }
  public func hash(into hasher: inout Hasher) { hasher.combine(isValid ? seconds : 0) }
  public static func < (a: Self, b: Self) -> Bool { a.seconds < b.seconds }
  public static func - (a: Self, b: Self) -> Self { a + Self(value: -b.value, timescale: b.timescale) }

  public static func + (a: Self, b: Self) -> Self {
    if a.timescale == b.timescale { return Self(value: a.value &+ b.value, timescale: a.timescale) }
    return Self(seconds: a.seconds + b.seconds, preferredTimescale: 1_000_000_000)
  }
}

public func CMTimeMake(value: CMTimeValue, timescale: CMTimeScale) -> CMTime {
  CMTime(value: value, timescale: timescale)
}
public func CMTimeGetSeconds(_ time: CMTime) -> Double { time.seconds }
