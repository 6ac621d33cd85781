/// Does all work at once and only once, whatever its date.
public struct ImmediateScheduler: Scheduler, Sendable {
  public typealias SchedulerOptions = Never

  /// There is only one time.
  public struct SchedulerTimeType: Strideable {
    public struct Stride: _SecondsStride {
      public var timeInterval: Double

      public init(_ timeInterval: Double) { self.timeInterval = timeInterval }
    }

    public func distance(to other: Self) -> Stride { 0 }
    public func advanced(by stride: Stride) -> Self { self }
  }

  public static let shared = ImmediateScheduler()

  public var now: SchedulerTimeType { SchedulerTimeType() }
  public var minimumTolerance: SchedulerTimeType.Stride { 0 }

  public func schedule(options: Never?, _ action: @escaping () -> Void) { action() }

  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: Never?, _ action: @escaping () -> Void
  ) {
    action()
  }

  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride,
    options: Never?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    action()
    return Subscriptions.empty
  }
}
