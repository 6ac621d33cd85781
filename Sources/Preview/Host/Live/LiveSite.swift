import Foundation
import LaminaCommand
import LaminaSupport

/// Answers the page's requests. All its paths start with a secret.
struct LiveSite: Sendable {
  let mailbox: Mailbox
  private let secret = (0..<4).map { _ in String(UInt32.random(in: 1 << 28 ... .max), radix: 16) }.joined()

  /// A request for news is answered after so many seconds, even if there is none.
  static let longestWait = 3.0
  private static let mostWaitingMoves = 2000
  /// No screen is as large.
  private static let farthest = 1e6

  private static let headers = [
    "Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy":
      "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; connect-src 'self'; frame-ancestors 'none'",
  ]

  static func serve(_ given: Arguments) throws -> Never {
    var arguments = given
    arguments.set("--port", to: nil)
    if !arguments.has("--scale") { arguments.set("--scale", to: ["2"]) }
    let site = LiveSite(mailbox: Mailbox())
    let server = try WebServer(
      port: UInt16(given.count("--port", atLeast: 0) ?? 0), headers: headers, admit: site.admits, answer: site.answer)
    print("http://127.0.0.1:\(server.port)/\(site.secret)/")
    fflush(nil)
    withExtendedLifetime(server) { LivePreview(arguments, mailbox: site.mailbox).run() }
  }

  /// Another site may have its name lead here, or have a visitor's browser send a request.
  private func admits(_ request: WebServer.Request) -> Bool {
    guard let host = request.host, host.wholeMatch(of: /(127\.0\.0\.1|localhost)(:\d+)?/) != nil,
      request.origin == nil || request.origin == "http://" + host
    else { return false }
    let expected = Array("/\(secret)/".utf8)
    // It takes as long wherever the first difference is.
    return request.path.utf8.count >= expected.count
      && zip(request.path.utf8, expected).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
  }

  private func answer(_ request: WebServer.Request) -> WebServer.Response {
    let known = request.after.flatMap { Int($0) } ?? 0
    do {
      switch (request.method, request.path.dropFirst(secret.count + 2)) {
      case ("GET", ""): return .init(type: "text/html; charset=utf-8", body: Array(LivePage.html.utf8))
      case ("GET", "page.js"): return .init(type: "text/javascript; charset=utf-8", body: Array(LivePage.script.utf8))
      case ("GET", "status"): return try status(after: known)
      case ("GET", "picture"): return picture(after: known)
      case ("POST", "moves"): return take(try JSONDecoder().decode([Move].self, from: Data(request.body)))
      case ("POST", "choices"):
        let choices = try JSONDecoder().decode(Choices.self, from: Data(request.body))
        mailbox.open { $0.wish = choices }
        return .init(status: 204)
      default: return .init(status: 404)
      }
    } catch {
      return .init(status: 400)
    }
  }

  private func status(after known: Int) throws -> WebServer.Response {
    let status = mailbox.wait(Self.longestWait) { $0.status.number != known }.status
    return .init(type: "application/json", edition: status.number, body: Array(try JSONEncoder().encode(status.value)))
  }

  private func picture(after known: Int) -> WebServer.Response {
    mailbox.open { $0.lastVisit = .now }
    let picture = mailbox.wait(Self.longestWait) { $0.picture.number != known && $0.picture.value != nil }.picture
    guard picture.number != known, let png = picture.value else { return .init(status: 204) }
    return .init(type: "image/png", edition: picture.number, body: png)
  }

  private func take(_ moves: [Move]) -> WebServer.Response {
    guard moves.allSatisfy(Self.isOfHand) else { return .init(status: 400) }
    return mailbox.open { contents in
      guard contents.moves.count + moves.count <= Self.mostWaitingMoves else { return .init(status: 429) }
      contents.moves += moves
      return .init(status: 204)
    }
  }

  /// Time is not the page's to move.
  private static func isOfHand(_ move: Move) -> Bool {
    switch move {
    case .wait, .rest, .step: false
    case .press(let x, let y, let landmark): max(abs(x), abs(y)) < farthest && landmark == nil
    case .move(let x, let y): max(abs(x), abs(y)) < farthest
    case .wheel(let x, let y, let dx, let dy): max(abs(x), abs(y), abs(dx), abs(dy)) < farthest
    case .lift, .type, .back: true
    }
  }
}
