import Dispatch

extension DispatchQueue {
  public struct SchedulerTimeType: Strideable, Hashable, Sendable {
    public var dispatchTime: DispatchTime

    public init(_ time: DispatchTime) { dispatchTime = time }

    public func distance(to other: Self) -> Stride { .nanoseconds(other.nanoseconds - nanoseconds) }

    public func advanced(by stride: Stride) -> Self {
      let sum = (Stride.nanoseconds(nanoseconds) + stride).magnitude
      // To Dispatch, zero means now.
      return Self(sum == .max ? .distantFuture : DispatchTime(uptimeNanoseconds: UInt64(max(sum, 1))))
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(nanoseconds) }

    private var nanoseconds: Int { Int(clamping: dispatchTime.uptimeNanoseconds) }
  }
}

extension DispatchQueue.SchedulerTimeType {
  /// Its arithmetic stops at the ends of its range, of which the upper stands for never.
  public struct Stride: SchedulerTimeIntervalConvertible, Comparable, SignedNumeric, ExpressibleByFloatLiteral,
    Hashable, Codable, Sendable
  {
    /// In nanoseconds.
    public var magnitude: Int

    private static let nanosecondsInSecond = 1_000_000_000

    public init(_ timeInterval: DispatchTimeInterval) {
      switch timeInterval {
      case .seconds(let count): self = .seconds(count)
      case .milliseconds(let count): self = .milliseconds(count)
      case .microseconds(let count): self = .microseconds(count)
      case .nanoseconds(let count): self = .nanoseconds(count)
      default: self = .nanoseconds(.max)
      }
    }

    public init(integerLiteral value: Int) { self = .seconds(value) }
    public init(floatLiteral value: Double) { self = .seconds(value) }

    public init?(exactly source: some BinaryInteger) {
      guard let count = Int(exactly: source) else { return nil }
      self = .nanoseconds(count)
    }

    private init(clamping nanoseconds: Int128) { magnitude = Int(clamping: nanoseconds) }

    public var timeInterval: DispatchTimeInterval { magnitude == .max ? .never : .nanoseconds(magnitude) }

    public static func seconds(_ seconds: Double) -> Self {
      let count = Int(exactly: (seconds * Double(nanosecondsInSecond)).rounded())
      return .nanoseconds(count ?? (seconds < 0 ? .min : .max))
    }

    public static func seconds(_ seconds: Int) -> Self { Self(clamping: Int128(seconds) * Int128(nanosecondsInSecond)) }
    public static func milliseconds(_ milliseconds: Int) -> Self { Self(clamping: Int128(milliseconds) * 1_000_000) }
    public static func microseconds(_ microseconds: Int) -> Self { Self(clamping: Int128(microseconds) * 1000) }
    public static func nanoseconds(_ nanoseconds: Int) -> Self { Self(clamping: Int128(nanoseconds)) }

    public static func < (a: Self, b: Self) -> Bool { a.magnitude < b.magnitude }
    public static func + (a: Self, b: Self) -> Self { Self(clamping: Int128(a.magnitude) + Int128(b.magnitude)) }
    public static func - (a: Self, b: Self) -> Self { Self(clamping: Int128(a.magnitude) - Int128(b.magnitude)) }

    /// A literal is in seconds, so this multiplies seconds, and `stride * 2` is twice as long.
    public static func * (a: Self, b: Self) -> Self {
      Self(clamping: Int128(a.magnitude) * Int128(b.magnitude) / Int128(nanosecondsInSecond))
    }

    public static func *= (a: inout Self, b: Self) { a = a * b }
  }
}
