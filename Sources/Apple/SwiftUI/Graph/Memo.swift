/// The last result of a body or of a closure that makes views.
///
/// Every frame is a pass over the whole tree, but a program's own code runs again only when SwiftUI would run it. A body
/// that rolls dice or makes objects depends on that.
private final class Memo<Input, Content> {
  struct Run {
    var input: Input
    var revisionOfInput: Int
    let content: Content
    let revision: Int
    let reads: [Source.Read]
  }

  var last: Run?
}

extension Context {
  /// The elements of a body, which runs again when its owner or what it read has changed.
  func elements<Owner>(ofBodyOf owner: Owner, _ make: () -> some View) -> [Element] {
    elements(input: owner, make) { $0.revisionOfInput == revision || isSame($0.input, owner) }
  }

  /// The elements of what a closure makes. It runs again when it is a new closure, or its input or what it read has changed.
  func elements<Input>(given input: Input = (), _ make: () -> some View) -> [Element] {
    elements(input: input, make) {
      $0.revisionOfInput == revision && (Input.self == Void.self || isSame($0.input, input))
    }
  }

  private func elements<Input, Content: View>(
    input: Input, _ make: () -> Content, isStillGood: (Memo<Input, Content>.Run) -> Bool
  ) -> [Element] {
    let memo = stored { Memo<Input, Content>() }
    var run = memo.last.flatMap { $0.reads.allSatisfy(\.isCurrent) && isStillGood($0) ? $0 : nil } ?? run(input, make)
    run.input = input
    run.revisionOfInput = revision
    memo.last = run
    var context = self
    context.revision = run.revision
    return context.elements(of: run.content)
  }

  private func run<Input, Content>(_ input: Input, _ make: () -> Content) -> Memo<Input, Content>.Run {
    let outer = host.reads
    defer { host.reads = outer }
    host.reads = []
    let observables = Source(host: host)
    observables.noteRead()
    let content = withObservationTracking(make) { observables.noteChange() }
    return Memo.Run(
      input: input, revisionOfInput: revision, content: content, revision: host.newSerial(), reads: host.reads ?? [])
  }
}
