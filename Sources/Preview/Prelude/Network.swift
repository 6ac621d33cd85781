import LaminaRuntime

// A picture must be the same on every run, so a preview is offline: each request fails, with a warning.

public struct URLRequest: Sendable {
  public var url: URL?
  public var httpMethod: String? = "GET"
  public var httpBody: Data?
  public var allHTTPHeaderFields: [String: String]?
  public var timeoutInterval: TimeInterval

  public init(url: URL, timeoutInterval: TimeInterval = 60) {
    self.url = url
    self.timeoutInterval = timeoutInterval
  }

  public mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
    var fields = allHTTPHeaderFields ?? [:]
    fields[field] = value
    allHTTPHeaderFields = fields
  }

  public mutating func addValue(_ value: String, forHTTPHeaderField field: String) {
    setValue(value, forHTTPHeaderField: field)
  }
}

public class URLResponse: @unchecked Sendable {}

public final class HTTPURLResponse: URLResponse, @unchecked Sendable {
  public let statusCode = 0
}

public enum URLSessionConfiguration: Sendable { case `default`, ephemeral }

public struct URLSessionDataTask {
  fileprivate let start: () -> Void

  public func resume() { Device.current.clock.after(0, start) }
  public func cancel() {}
}

public final class URLSession: Sendable {
  public typealias DataTaskPublisher = Future<(data: Data, response: URLResponse), URLError>

  public static let shared = URLSession(configuration: .default)

  public init(configuration: URLSessionConfiguration) {}

  private var failure: URLError {
    Device.current.warn("a preview is offline, so its requests fail")
    return URLError(.notConnectedToInternet)
  }

  public func data(from url: URL) async throws -> (Data, URLResponse) { throw failure }
  public func data(for request: URLRequest) async throws -> (Data, URLResponse) { throw failure }
  public func upload(for request: URLRequest, from data: Data) async throws -> (Data, URLResponse) { throw failure }
  public func dataTaskPublisher(for url: URL) -> DataTaskPublisher {
    DataTaskPublisher { [failure] in $0(.failure(failure)) }
  }
  public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
    DataTaskPublisher { [failure] in $0(.failure(failure)) }
  }

  public func dataTask(
    with request: URLRequest, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
  ) -> URLSessionDataTask {
    URLSessionDataTask { completionHandler(nil, nil, self.failure) }
  }

  public func dataTask(with url: URL, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void)
    -> URLSessionDataTask
  {
    dataTask(with: URLRequest(url: url), completionHandler: completionHandler)
  }
}
