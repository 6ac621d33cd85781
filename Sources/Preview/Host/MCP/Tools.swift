import Foundation
import LaminaCommand
import LaminaRuntime
import LaminaSupport

/// Does what an agent's calls ask for. The last preview keeps running between them.
final class Tools {
  private let base: Arguments
  private var session: PreviewSession?
  /// The arguments that it was started with.
  private var words: [String] = []
  private var printed: [String] = []

  /// A reply goes into an agent's context, so it is kept short.
  private static let mostPrintedLines = 20
  private static let longestLine = 300
  private static let longestText = 24_000

  init(_ base: Arguments) { self.base = base }

  /// A failure is a result too, so that the agent reads it.
  func result(of tool: Tool, with given: [String: ToolArgument]) -> [String: Any] {
    printed = []
    do {
      var arguments = try tool.arguments(given, after: base)
      let steps = try arguments.texts("--do").map { Move.step(text: try UserStep($0).text) }
      arguments.set("--do", to: nil)
      switch tool.name {
      case .list: return result([try list(arguments)])
      case .preview: try open(arguments)
      case .act: break
      }
      return try show(after: steps)
    } catch {
      return result([SourceFault.whole(error)], isError: true)
    }
  }

  private func list(_ given: Arguments) throws -> String {
    var arguments = given
    arguments.set("--list", to: [])
    let options = try PreviewOptions(arguments)
    let previews = try Listing(project: Project(options) { _ in }, options: options, words: arguments.words).previews {
      _, _ in false
    }
    return previews.map { "\($0.name.quoted) \($0.file):\($0.line)" }.joined(separator: "\n")
  }

  private func open(_ arguments: Arguments) throws {
    var history = arguments.words == words ? session?.history ?? History() : History()
    history.forgetMoves()
    session = nil
    words = arguments.words
    session = try PreviewSession(arguments, after: history)
    session?.say = { [weak self] line in
      guard let self else { return }
      printed = printed.suffix(Self.mostPrintedLines - 1) + [String(line.prefix(Self.longestLine))]
    }
  }

  private func show(after steps: [Move]) throws -> [String: Any] {
    guard let session else { throw LaminaError("no preview is running; call preview first") }
    let showing = try session.perform(Order(moves: steps + [.rest], wantsTree: true))
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let tree = String(decoding: try encoder.encode(showing.tree), as: UTF8.self)
    let picture = ["type": "image", "mimeType": "image/png", "data": Data(session.picture).base64EncodedString()]
    return result((showing.problem.map { [$0] } ?? []) + [tree], picture: picture, isError: showing.problem != nil)
  }

  private func result(_ texts: [String], picture: [String: String]? = nil, isError: Bool = false) -> [String: Any] {
    let said = printed.isEmpty ? [] : ["The code and Lamina printed:\n" + printed.joined(separator: "\n")]
    let parts = (texts + said).map {
      ["type": "text", "text": $0.count > Self.longestText ? $0.prefix(Self.longestText) + "… (cut short)" : $0]
    }
    return ["content": (picture.map { [$0] } ?? []) + parts, "isError": isError]
  }
}
