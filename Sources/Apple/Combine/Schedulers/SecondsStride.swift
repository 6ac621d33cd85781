/// The arithmetic of a span of time that is held in seconds, for the strides of several schedulers.
public protocol _SecondsStride: SchedulerTimeIntervalConvertible, Comparable, SignedNumeric, ExpressibleByFloatLiteral,
  Codable, Sendable
{
  var timeInterval: Double { get }

  init(_ timeInterval: Double)
}

extension _SecondsStride {
  public init(integerLiteral value: Double) { self.init(value) }
  public init(floatLiteral value: Double) { self.init(value) }

  public init?(exactly source: some BinaryInteger) {
    guard let seconds = Double(exactly: source) else { return nil }
    self.init(seconds)
  }

  public var magnitude: Double { abs(timeInterval) }

  public static func seconds(_ seconds: Int) -> Self { Self(Double(seconds)) }
  public static func seconds(_ seconds: Double) -> Self { Self(seconds) }
  public static func milliseconds(_ milliseconds: Int) -> Self { Self(Double(milliseconds) / 1e3) }
  public static func microseconds(_ microseconds: Int) -> Self { Self(Double(microseconds) / 1e6) }
  public static func nanoseconds(_ nanoseconds: Int) -> Self { Self(Double(nanoseconds) / 1e9) }

  public static func < (a: Self, b: Self) -> Bool { a.timeInterval < b.timeInterval }
  public static func + (a: Self, b: Self) -> Self { Self(a.timeInterval + b.timeInterval) }
  public static func - (a: Self, b: Self) -> Self { Self(a.timeInterval - b.timeInterval) }
  public static func * (a: Self, b: Self) -> Self { Self(a.timeInterval * b.timeInterval) }
  public static func *= (a: inout Self, b: Self) { a = a * b }
}
