public class URLSessionTask: NSObject, @unchecked Sendable {
  typealias Outcome = Result<(data: Data, response: URLResponse), URLError>

  public let originalRequest: URLRequest?
  private let queue: DispatchQueue
  private let lock = NSLock()
  private var outcome: Outcome?
  /// Nil once it has been called.
  private var onEnd: ((Outcome) -> Void)?

  init(request: URLRequest, queue: DispatchQueue, onEnd: @escaping (Outcome) -> Void) {
    originalRequest = request
    self.queue = queue
    self.onEnd = onEnd
  }

  public func resume() {
    guard lock.withLock({ outcome == nil }), let loaded = originalRequest?.load() else { return }
    lock.withLock { outcome = outcome ?? loaded }
    queue.async { self.end() }
  }

  public func cancel() {
    lock.withLock { outcome = .failure(URLError(.cancelled)) }
    queue.async { self.end() }
  }

  private func end() {
    let (handler, result) = lock.withLock { (onEnd.take(), outcome) }
    if let result { handler?(result) }
  }
}

public final class URLSessionDataTask: URLSessionTask, @unchecked Sendable {}
