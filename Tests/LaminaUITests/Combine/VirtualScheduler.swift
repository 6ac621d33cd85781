import Combine
import Foundation

/// Its time moves only when it is told to. It is written as a program would write one.
final class VirtualScheduler: Scheduler {
  typealias SchedulerTimeType = RunLoop.SchedulerTimeType
  typealias Stride = SchedulerTimeType.Stride

  private(set) var seconds = 0.0
  private var jobs: [(time: Double, action: () -> Void)] = []

  var now: SchedulerTimeType { SchedulerTimeType(Date(timeIntervalSinceReferenceDate: seconds)) }
  var minimumTolerance: Stride { 0 }
  var isIdle: Bool { jobs.isEmpty }

  func schedule(options: Never?, _ action: @escaping () -> Void) { schedule(after: now, action) }

  func schedule(after date: SchedulerTimeType, tolerance: Stride, options: Never?, _ action: @escaping () -> Void) {
    let time = date.date.timeIntervalSinceReferenceDate
    jobs.insert((time, action), at: jobs.firstIndex { $0.time > time } ?? jobs.count)
  }

  func schedule(
    after date: SchedulerTimeType, interval: Stride, tolerance: Stride, options: Never?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    var isCancelled = false
    func tick() {
      guard !isCancelled else { return }
      schedule(after: now.advanced(by: interval), tick)
      action()
    }
    schedule(after: date, tick)
    return AnyCancellable { isCancelled = true }
  }

  func run(until end: Double = 1000) {
    while let job = jobs.first, job.time <= end {
      jobs.removeFirst()
      seconds = job.time
      job.action()
    }
    seconds = end
  }

  func runLastFirst() {
    while let job = jobs.popLast() { job.action() }
  }

  /// Sends each of the times at that time.
  func play(_ times: [Double], finishingAt end: Double) -> PassthroughSubject<Double, Never> {
    let subject = PassthroughSubject<Double, Never>()
    for time in times { schedule(after: now.advanced(by: .seconds(time))) { subject.send(time) } }
    schedule(after: now.advanced(by: .seconds(end))) { subject.send(completion: .finished) }
    return subject
  }
}
