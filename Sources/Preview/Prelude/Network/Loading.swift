import LaminaRuntime

extension URLRequest {
  /// A picture must be the same on every run, so a preview is offline: only `file:` and `data:` addresses load.
  func load() -> Result<(data: Data, response: URLResponse), URLError> {
    guard let url else { return .failure(URLError(.badURL)) }
    switch url.scheme?.lowercased() {
    case "file":
      guard let data = try? Data(contentsOf: url) else { return .failure(URLError(.fileDoesNotExist)) }
      return .success(
        (data, URLResponse(url: url, mimeType: nil, expectedContentLength: data.count, textEncodingName: nil)))
    case "data":
      return Self.decode(url).map { .success($0) } ?? .failure(URLError(.badURL))
    default:
      unsupported("a network in previews", instead: "requests fail as they do offline")
      let words = "The Internet connection appears to be offline."
      return .failure(URLError(.notConnectedToInternet, userInfo: [NSLocalizedDescriptionKey: words]))
    }
  }

  private static func decode(_ url: URL) -> (data: Data, response: URLResponse)? {
    let address = url.absoluteString.dropFirst("data:".count)
    guard let comma = address.firstIndex(of: ","), let text = address[comma...].dropFirst().removingPercentEncoding
    else { return nil }
    let type = ContentType(address[..<comma])
    guard let data = type.parameters.contains("base64") ? Data(base64Encoded: text) : Data(text.utf8) else {
      return nil
    }
    let response = URLResponse(
      url: url, mimeType: type.name ?? "text/plain", expectedContentLength: data.count, textEncodingName: type.charset)
    return (data, response)
  }
}
