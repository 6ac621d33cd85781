import CTime

/// The functions that take the place of the system's. On a thread that is no strand, each calls the real one.
enum StandIns {
  static let arePossible = lamina_has_shared_libraries() && lamina_knows_dispatch()

  private static let redirections: Void = {
    Clocks.redirect()
    Sleeps.redirect()
    Queues.redirect()
    Waitables.redirect()
    Sources.redirect()
    RunLoops.redirect()
    FoundationThreads.redirect()
    Chance.redirect()
    Localities.redirect()
    SystemCalls.redirect()
  }()

  /// Also reaches the libraries that have been loaded since the last call.
  static func install() {
    guard arePossible else { return }
    redirections
    lamina_apply_redirections()
  }
}
