import Foundation
import LaminaCommand
import LaminaSupport

/// A preview that keeps running in a worker. It starts as its history has left it.
final class PreviewSession {
  let name: String
  /// Of all the previews of its project.
  let names: [String]
  private(set) var history: History
  private(set) var picture: [UInt8] = []
  private(set) var warnings: [String] = []
  /// Hears what the code prints.
  var say: (String) -> Void = { printError($0) }

  private var code: PreviewCode
  private let limits: Limits
  private let folder: TemporaryFolder
  private var worker: WorkerProcess?

  private static let mostWarnings = 50

  /// - Parameters:
  ///   - note: Hears of each file that the preview depends on.
  ///   - onListing: Hears of the project's previews, even if this one then fails.
  init(
    _ arguments: Arguments, after history: History, noting note: @escaping (String) -> Void = { _ in },
    onListing: ([String]) -> Void = { _ in }
  ) throws {
    Inputs.protect()
    let options = try PreviewOptions(arguments)
    let previews = try Supervisor(options: options, words: arguments.words, steps: []).previews(
      showing: history.bodies, noting: note)
    names = previews.map(\.name)
    onListing(names)
    let preview = try previews.chosen(by: options.name)
    guard let code = preview.code else { throw preview.failure ?? LaminaError("it has not been compiled") }
    name = preview.name
    self.code = code
    self.history = history
    limits = options.drawing.reading.limits
    folder = try TemporaryFolder()
  }

  /// If it throws, the worker has gone, and the moves are not kept. `check` may throw to give up.
  func perform(_ order: Order, checking check: () throws -> Void = {}) throws -> Showing {
    while true {
      let past = worker == nil ? history.moves : []
      let running = try worker.take() ?? start()
      switch try running.reply(to: Order(moves: past + order.moves, wantsTree: order.wantsTree), checking: check) {
      case .showed(let showing):
        if showing.hasNewPicture {
          picture = try InputFile(untrusted: Files.join(folder.path, Showing.pictureName)).readAll(limits: limits)
        }
        if !past.isEmpty { history.forgetMoves() }
        for move in showing.moves { history.add(move) }
        worker = running
        return showing
      case .reachedDeferredBody(let file, let line):
        code = try code.showingBody(at: line, of: file)
        history.bodies.append((file, line))
      default:
        throw LaminaError("the preview did not answer")
      }
    }
  }

  private func start() throws -> WorkerProcess {
    try code.program.start(for: .session(declaration: code.declaration, part: code.part, folder: folder.path)) {
      [weak self] in
      self?.say($0)
    } onWarning: { [weak self] warning in
      guard let self, !warnings.contains(warning), warnings.count < Self.mostWarnings else { return }
      warnings.append(warning)
    }
  }
}
