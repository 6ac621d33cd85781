import LaminaSupport

/// Where a preview's code is.
struct PreviewCode: Sendable {
  let program: Program
  let site: PreviewSite
  let declaration: Declaration.Address
  /// Which of a provider's views it is.
  var part: Int?

  /// If the code reaches a view whose body was deferred, that is compiled and the code is run again.
  func run(
    for goal: (Declaration.Address) -> WorkerRequest.Goal, saying say: @escaping (String) -> Void,
    onWarning: @escaping (String) -> Void = { _ in }
  ) throws -> Reply {
    let log = RepeatableLog(say)
    let warnings = RepeatableLog(onWarning)
    var code = self
    while true {
      let reply = try code.program.run(for: goal(code.declaration), saying: log.add, onWarning: warnings.add)
      guard case .reachedDeferredBody(let file, let line) = reply else { return reply }
      log.startAgain()
      warnings.startAgain()
      code = try code.showingBody(at: line, of: file)
    }
  }

  func showingBody(at line: Int, of file: String) throws -> PreviewCode {
    var code = try program.code(of: site, showingBodyAt: line, of: file)
    code.part = part
    return code
  }
}

/// Code says the same on every run, so a second run passes over as many lines as the first has said.
private final class RepeatableLog {
  private let say: (String) -> Void
  private var said = 0
  private var count = 0

  init(_ say: @escaping (String) -> Void) { self.say = say }

  func startAgain() { count = 0 }

  func add(_ line: String) {
    count += 1
    guard count > said else { return }
    said = count
    say(line)
  }
}
