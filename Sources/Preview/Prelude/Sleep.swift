import LaminaRuntime

// These hide the standard library's, so that a task sleeps by the preview's clock.
extension Task where Success == Never, Failure == Never {
  public static func sleep(nanoseconds duration: UInt64) async throws { try await sleep(for: .nanoseconds(duration)) }

  public static func sleep(for duration: Duration) async throws {
    // The picture may be taken before it wakes, which a checked continuation would complain of.
    await withUnsafeContinuation { continuation in
      Device.current.clock.after(duration / .seconds(1)) { continuation.resume() }
    }
    try checkCancellation()
  }
}
