import Foundation
import LaminaCommand
import LaminaSupport

/// Speaks the Model Context Protocol: JSON-RPC, with a message on each line of the standard streams.
final class MCPServer {
  private enum Identifier: Decodable {
    case number(Int)
    case text(String)

    init(from decoder: any Decoder) throws {
      self = try (try? Int(from: decoder)).map(Self.number) ?? .text(String(from: decoder))
    }

    var json: Any {
      switch self {
      case .number(let number): number
      case .text(let text): text
      }
    }
  }

  private struct Envelope: Decodable { let id: Identifier? }
  private struct Call: Decodable { let jsonrpc, method: String }
  private struct Message<Parameters: Decodable>: Decodable { let params: Parameters }
  private struct Greeting: Decodable { let protocolVersion: String }

  private struct ToolCall: Decodable {
    let name: String
    let arguments: [String: ToolArgument]?
  }

  private struct Refusal: Error {
    let code: Int
    let message: String

    static let notJSON = Refusal(code: -32700, message: "the line is not JSON, or is longer than a megabyte")
    static let notRequest = Refusal(code: -32600, message: "expected a JSON-RPC request, with jsonrpc, method and id")
    static let badParameters = Refusal(code: -32602, message: "the params are not those of this method")
  }

  private let tools: Tools

  /// The latest is the first. Tools are the same in all.
  private static let versions = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]

  init(_ arguments: Arguments) { tools = Tools(arguments) }

  /// Until the input ends.
  func run() {
    let input = LineReader(STDIN_FILENO) { [self] line in
      guard !line.allSatisfy(\.isWhitespace), let reply = reply(to: Data(line.utf8)),
        let json = try? JSONSerialization.data(withJSONObject: reply, options: [.sortedKeys, .withoutEscapingSlashes])
      else { return }
      print(String(decoding: json, as: UTF8.self))
      fflush(nil)
    }
    while input.descriptor >= 0 { input.listen() }
  }

  /// A notification gets none.
  private func reply(to line: Data) -> [String: Any]? {
    let id = (try? JSONDecoder().decode(Envelope.self, from: line))?.id
    var reply: [String: Any] = ["jsonrpc": "2.0", "id": id?.json ?? NSNull()]
    do {
      guard (try? JSONSerialization.jsonObject(with: line, options: .fragmentsAllowed)) != nil else {
        throw Refusal.notJSON
      }
      guard let call = try? JSONDecoder().decode(Call.self, from: line), call.jsonrpc == "2.0" else {
        throw Refusal.notRequest
      }
      guard id != nil else { return nil }
      reply["result"] = try result(of: call.method, in: line)
    } catch {
      let refusal = error as? Refusal ?? .badParameters
      reply["error"] = ["code": refusal.code, "message": refusal.message] as [String: Any]
    }
    return reply
  }

  private func result(of method: String, in line: Data) throws -> [String: Any] {
    switch method {
    case "initialize":
      let asked = try JSONDecoder().decode(Message<Greeting>.self, from: line).params.protocolVersion
      return [
        "protocolVersion": Self.versions.contains(asked) ? asked : Self.versions[0],
        "capabilities": ["tools": [String: Any]()], "serverInfo": ["name": "lamina", "version": laminaVersion],
      ]
    case "ping":
      return [:]
    case "tools/list":
      return ["tools": Tool.all.map(\.json)]
    case "tools/call":
      let call = try JSONDecoder().decode(Message<ToolCall>.self, from: line).params
      guard let tool = Tool.all.first(where: { $0.name.rawValue == call.name }) else {
        throw Refusal(code: Refusal.badParameters.code, message: "there is no tool \(call.name.quoted)")
      }
      return tools.result(of: tool, with: call.arguments ?? [:])
    default:
      throw Refusal(code: -32601, message: "there is no method \(method.quoted)")
    }
  }
}
