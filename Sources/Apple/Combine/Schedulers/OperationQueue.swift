import Foundation

extension OperationQueue: Scheduler {
  public struct SchedulerTimeType: Strideable, Hashable, Codable, Sendable {
    public struct Stride: _SecondsStride {
      public var timeInterval: TimeInterval

      public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }
    }

    public var date: Date

    public init(_ date: Date) { self.date = date }

    public func distance(to other: Self) -> Stride { Stride(other.date.timeIntervalSince(date)) }
    public func advanced(by stride: Stride) -> Self { Self(date + stride.timeInterval) }
  }

  public struct SchedulerOptions: Sendable {}

  public var now: SchedulerTimeType { SchedulerTimeType(Date()) }
  public var minimumTolerance: SchedulerTimeType.Stride { 0 }

  public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) { addOperation(sendable(action)) }

  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
    _ action: @escaping () -> Void
  ) {
    Self.waitingRoom.schedule(after: Self.time(of: date), tolerance: .seconds(tolerance.timeInterval)) {
      self.schedule(action)
    }
  }

  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride,
    options: SchedulerOptions?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    Self.waitingRoom.schedule(
      after: Self.time(of: date), interval: .seconds(interval.timeInterval), tolerance: .seconds(tolerance.timeInterval)
    ) {
      self.schedule(action)
    }
  }

  /// An operation queue has no timers of its own.
  private static let waitingRoom = DispatchQueue(label: "Combine.OperationQueue")

  private static func time(of date: SchedulerTimeType) -> DispatchQueue.SchedulerTimeType {
    waitingRoom.now.advanced(by: .seconds(date.date.timeIntervalSinceNow))
  }
}
