public struct URLRequest: Hashable, Sendable, CustomStringConvertible {
  public enum CachePolicy: UInt, Sendable {
    case useProtocolCachePolicy
    case reloadIgnoringLocalCacheData
    case returnCacheDataElseLoad
    case returnCacheDataDontLoad
    case reloadIgnoringLocalAndRemoteCacheData
    case reloadRevalidatingCacheData
  }

  public var url: URL?
  public var cachePolicy: CachePolicy
  public var timeoutInterval: TimeInterval
  public var httpMethod: String? = "GET"
  public var httpBody: Data?
  public var allHTTPHeaderFields: [String: String]?
  public var allowsCellularAccess = true
  public var httpShouldHandleCookies = true

  public init(url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60) {
    self.url = url
    self.cachePolicy = cachePolicy
    self.timeoutInterval = timeoutInterval
  }

  public var description: String { url?.description ?? "url: nil" }

  public func value(forHTTPHeaderField field: String) -> String? { allHTTPHeaderFields?[header: field] }

  public mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
    var fields = allHTTPHeaderFields ?? [:]
    fields[header: field] = value
    allHTTPHeaderFields = fields
  }

  public mutating func addValue(_ value: String, forHTTPHeaderField field: String) {
    let earlier = self.value(forHTTPHeaderField: field).map { $0 + "," } ?? ""
    setValue(earlier + value, forHTTPHeaderField: field)
  }
}

extension [String: String] {
  /// The case of a header's name does not matter.
  subscript(header name: String) -> String? {
    get { self[spelling(of: name)] }
    set { self[spelling(of: name)] = newValue }
  }

  private func spelling(of name: String) -> String { keys.first { $0.lowercased() == name.lowercased() } ?? name }
}
