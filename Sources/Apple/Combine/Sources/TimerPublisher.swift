import Foundation

extension Timer {
  /// What Foundation documents for a timer whose interval is not positive.
  private static let shortestInterval = 0.0001

  static func repeating(
    every interval: TimeInterval, from date: Date, block: @escaping @Sendable (Timer) -> Void
  ) -> Timer {
    Timer(fire: date, interval: interval > 0 ? interval : shortestInterval, repeats: true, block: block)
  }
}
