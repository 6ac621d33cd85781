import Lamina

/// An HTTP server on the loopback address, which runs until the process ends. Each connection has a thread.
package final class WebServer: Sendable {
  package struct Request {
    package let method, path: String
    package let host, origin: String?
    /// The query's argument of that name.
    package let after: String?
    package fileprivate(set) var body: [UInt8] = []
  }

  package struct Response {
    let status: UInt32
    let type: String
    let edition: Int?
    let body: [UInt8]

    package init(status: UInt32 = 200, type: String = "text/plain", edition: Int? = nil, body: [UInt8] = []) {
      self.status = status
      self.type = type
      self.edition = edition
      self.body = body
    }
  }

  private final class Exchange {
    var request: Request

    init(_ request: Request) { self.request = request }
  }

  package let port: UInt16
  private let library: MicroHTTP
  private let headers: [String: String]
  private let admit: @Sendable (Request) -> Bool
  private let answer: @Sendable (Request) -> Response

  /// The library itself refuses headers of more than 32 kB.
  private static let longestBody = 1 << 16
  private static let mostConnections: UInt32 = 128
  private static let idleSeconds: UInt32 = 15

  /// - Parameters:
  ///   - port: 0 is any that is free.
  ///   - headers: Those of every response.
  ///   - admit: It is asked before the body is read.
  package init(
    port: UInt16, headers: [String: String], admit: @escaping @Sendable (Request) -> Bool,
    answer: @escaping @Sendable (Request) -> Response
  ) throws {
    library = try MicroHTTP.load().get()
    self.headers = headers
    self.admit = admit
    self.answer = answer
    let socket: Int32
    (socket, self.port) = try Self.openSocket(on: port)

    let handler: MicroHTTP.Handler = { server, connection, path, method, _, upload, count, slot in
      guard let server, let path, let method, let count, let slot else { return 0 }
      return Unmanaged<WebServer>.fromOpaque(server).takeUnretainedValue()
        .handle(
          connection, method: String(cString: method), path: String(cString: path), upload: upload,
          count: &count.pointee, slot: &slot.pointee)
    }
    let farewell: MicroHTTP.Farewell = { _, _, slot, _ in
      if let exchange = slot?.pointee.take() { Unmanaged<Exchange>.fromOpaque(exchange).release() }
    }
    typealias Code = MicroHTTP.Code
    let options: [any CVarArg] = [
      Code.listeningSocket, socket, Code.connectionLimit, Self.mostConnections, Code.connectionTimeout,
      Self.idleSeconds,
      Code.onCompletion, unsafeBitCast(farewell, to: Int.self), 0, Int32(0),
    ]
    let daemon = withVaList(options) { list in
      list.withAddress {
        library.start(Code.threads, 0, nil, nil, handler, Unmanaged.passRetained(self).toOpaque(), $0)
      }
    }
    guard daemon != nil else { throw LaminaError("libmicrohttpd could not start", kind: .system) }
  }

  private static func openSocket(on port: UInt16) throws -> (socket: Int32, port: UInt16) {
    #if os(Linux)
      let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    #else
      let descriptor = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    var isOn: Int32 = 1
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_port = port.bigEndian
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isBound = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(descriptor, $0, size) == 0 && getsockname(descriptor, $0, &size) == 0
      }
    }
    guard isBound, listen(descriptor, SOMAXCONN) == 0 else {
      throw LaminaError.system("cannot listen on port \(port)", kind: .system)
    }
    return (descriptor, UInt16(bigEndian: address.sin_port))
  }

  /// The library calls it for the headers, for each part of the body, and at the end. 0 closes the connection.
  private func handle(
    _ connection: Handle, method: String, path: String, upload: MicroHTTP.Text?, count: inout UInt, slot: inout Handle
  ) -> Int32 {
    guard let exchange = slot.map({ Unmanaged<Exchange>.fromOpaque($0).takeUnretainedValue() }) else {
      func value(_ name: String, _ kind: Int32 = MicroHTTP.Code.header) -> String? {
        library.lookUp(connection, kind, name).map { String(cString: $0) }
      }
      let request = Request(
        method: method, path: path, host: value("Host"), origin: value("Origin"),
        after: value("after", MicroHTTP.Code.queryArgument))
      guard admit(request) else { return send(Response(status: 403), on: connection) }
      guard value("Content-Length").flatMap(Double.init) ?? 0 <= Double(Self.longestBody) else {
        return send(Response(status: 413), on: connection)
      }
      slot = Unmanaged.passRetained(Exchange(request)).toOpaque()
      return 1
    }
    guard count > 0 else { return send(answer(exchange.request), on: connection) }
    exchange.request.body += UnsafeRawBufferPointer(start: upload, count: Int(count))
    count = 0
    return exchange.request.body.count <= Self.longestBody ? 1 : 0
  }

  private func send(_ response: Response, on connection: Handle) -> Int32 {
    let made = response.body.withUnsafeBytes {
      library.makeResponse(
        UInt($0.count), UnsafeMutableRawPointer(mutating: $0.baseAddress), MicroHTTP.Code.copyTheBytes)
    }
    guard made != nil else { return 0 }
    defer { library.destroyResponse(made) }
    var all = headers
    all["Content-Type"] = response.type
    all["Edition"] = response.edition.map(String.init)
    for (name, value) in all { _ = library.addHeader(made, name, value) }
    return library.queueResponse(connection, response.status, made)
  }
}
