open class URLResponse: NSObject, @unchecked Sendable {
  public let url: URL?
  public let mimeType: String?
  /// Negative when it is not known.
  public let expectedContentLength: Int64
  public let textEncodingName: String?

  public init(url: URL, mimeType: String?, expectedContentLength length: Int, textEncodingName name: String?) {
    self.url = url
    self.mimeType = mimeType
    expectedContentLength = Int64(length)
    textEncodingName = name
  }
}

/// No request brings one, but a program's own mocks make them.
open class HTTPURLResponse: URLResponse, @unchecked Sendable {
  public let statusCode: Int
  private let headers: [String: String]

  public init?(url: URL, statusCode: Int, httpVersion: String?, headerFields: [String: String]?) {
    self.statusCode = statusCode
    headers = headerFields ?? [:]
    let type = ContentType(headers[header: "Content-Type"] ?? "")
    let length = headers[header: "Content-Length"].flatMap { Int($0) }
    super.init(url: url, mimeType: type.name, expectedContentLength: length ?? -1, textEncodingName: type.charset)
  }

  public var allHeaderFields: [AnyHashable: Any] { headers }

  public func value(forHTTPHeaderField field: String) -> String? { headers[header: field] }
}

/// Such as `text/plain; charset=utf-8`.
struct ContentType {
  let name: String?
  let parameters: [String]

  private static let charsetPrefix = "charset="

  init(_ text: some StringProtocol) {
    let parts = text.lowercased().components(separatedBy: ";").map { $0.trimmingCharacters(in: .whitespaces) }
    name = parts.first.flatMap { $0.isEmpty ? nil : $0 }
    parameters = Array(parts.dropFirst())
  }

  var charset: String? {
    parameters.first { $0.hasPrefix(Self.charsetPrefix) }.map { String($0.trimmingPrefix(Self.charsetPrefix)) }
  }
}
