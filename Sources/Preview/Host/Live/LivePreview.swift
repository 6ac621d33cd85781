import Foundation
import LaminaCommand
import LaminaSupport

/// Runs the chosen preview by the wall clock, and starts it again after each save.
final class LivePreview {
  private struct Interruption: Error {}

  private let arguments: Arguments
  private let mailbox: Mailbox
  private var choices: Choices
  private var history = History()
  /// While the source does not compile, it is still that of the last save which did.
  private var session: PreviewSession?
  private var watcher = FileWatcher()
  private var lastLook = Date.now
  private var lastFrame = Date.now
  private var stillFrames = 0

  // In seconds.
  private static let frame = 1.0 / 60
  /// A picture that has stayed the same for `framesToDoze` is looked at only so often.
  private static let doze = 0.1
  private static let framesToDoze = 30
  private static let betweenLooks = 0.02
  /// After a stall, an animation goes on from where it was.
  private static let longestFrame = 0.25
  /// Time stands still once no page has asked for a picture for so long.
  private static let absence = 2 * LiveSite.longestWait

  init(_ arguments: Arguments, mailbox: Mailbox) {
    self.arguments = arguments
    self.mailbox = mailbox
    choices = Choices(in: arguments)
  }

  func run() -> Never {
    while true {
      restart()
      while !isOutdated { advance() }
    }
  }

  private var isOutdated: Bool {
    if mailbox.open({ $0.wish != nil }) { return true }
    guard lastLook.timeIntervalSinceNow < -Self.betweenLooks else { return false }
    let start = Date.now
    guard !watcher.hasChanged else { return true }
    // A large project is looked at less often.
    lastLook = .now - 5 * start.timeIntervalSinceNow
    return false
  }

  private func restart() {
    history = session?.history ?? history
    if let wish = mailbox.open({ $0.wish.take() }) {
      // The same choices again ask for a fresh start.
      if wish.name != choices.name { history = History() } else if wish == choices { history.forgetMoves() }
      choices = wish
      session = nil
    }
    mailbox.changeStatus { [choices] in
      $0.choices = choices
      $0.isBuilding = true
    }
    watcher = FileWatcher()
    attempt {
      let next = try open()
      let showing = try next.perform(Order(moves: history.moves.isEmpty ? [] : [.rest]), checking: interrupt)
      session = next
      choices.name = next.name
      mailbox.changeStatus { $0.error = nil }
      publish(showing, of: next)
    }
    mailbox.changeStatus { [choices] in
      $0.choices = choices
      $0.isBuilding = false
    }
    lastFrame = .now
  }

  /// An edit may have renamed the chosen preview.
  private func open() throws -> PreviewSession {
    var names: [String]?
    do {
      return try PreviewSession(choices.applied(to: arguments), after: history, noting: watcher.add) { found in
        names = found
        mailbox.changeStatus { $0.previews = found }
      }
    } catch
      where session != nil && choices.name.map({ names?.contains($0) }) == false && names?.count == session?.names.count
    {
      choices.name = session.flatMap { $0.names.firstIndex(of: $0.name) }.flatMap { names?[$0] }
      return try open()
    }
  }

  private func advance() {
    let isDozing = stillFrames > Self.framesToDoze
    let early = Self.frame + lastFrame.timeIntervalSinceNow
    if early > 0 { Thread.sleep(forTimeInterval: early) }
    if isDozing || session == nil { mailbox.wait(Self.betweenLooks) { !$0.moves.isEmpty } }
    let (moves, isWatched) = mailbox.open { contents in
      defer { contents.moves = [] }
      return (contents.moves, contents.lastVisit.timeIntervalSinceNow > -Self.absence)
    }
    let elapsed = -lastFrame.timeIntervalSinceNow
    guard let session, isWatched || !moves.isEmpty else {
      stillFrames = .max
      return
    }
    guard !isDozing || !moves.isEmpty || elapsed >= Self.doze else { return }
    // Frames keep their beat, unless they have fallen behind.
    lastFrame = elapsed < 2 * Self.frame ? lastFrame + Self.frame : .now
    let seconds = elapsed < 2 * Self.frame ? Self.frame : min(elapsed, Self.longestFrame)
    attempt {
      history = session.history
      self.session = nil
      let showing = try session.perform(Order(moves: [.wait(seconds: seconds)] + moves), checking: interrupt)
      self.session = session
      stillFrames = showing.hasNewPicture || !moves.isEmpty ? 0 : min(stillFrames, Self.framesToDoze) + 1
      publish(showing, of: session)
      if let problem = showing.problem { throw LaminaError(problem) }
    }
  }

  /// Code that loops is not waited for, once there is something else to run.
  private func interrupt() throws { if isOutdated { throw Interruption() } }

  private func publish(_ showing: Showing, of session: PreviewSession) {
    mailbox.changeStatus {
      $0.size = showing.size
      $0.warnings = session.warnings
    }
    if showing.hasNewPicture { mailbox.open { $0.picture.value = session.picture } }
  }

  private func attempt(_ work: () throws -> Void) {
    do {
      try work()
    } catch is Interruption {
    } catch {
      printError("lamina: \(error)")
      mailbox.changeStatus { $0.error = SourceFault.whole(error) }
    }
  }
}
