/// The last result of a body or of a closure that makes views.
///
/// A program's own code runs again only when SwiftUI would run it. A body that rolls dice or makes objects depends on that.
private final class Memo<Input, Content>: Reader, @unchecked Sendable {
  struct Run {
    var input: Input
    var revisionOfInput: Int
    let content: Content
    let revision: Int
  }

  var last: Run?
}

extension Context {
  /// The elements of a body, which runs again when its owner or what it read has changed.
  func elements<Owner>(ofBodyOf owner: Owner, _ make: () -> some View) -> [Element] {
    elements(input: owner, make) { $0.revisionOfInput == inputs.revision || isSame($0.input, owner) }
  }

  /// The elements of what a closure makes. It runs again when it is a new closure, or its input or what it read has changed.
  func elements<Input>(given input: Input = (), _ make: () -> some View) -> [Element] {
    elements(input: input, make) {
      $0.revisionOfInput == inputs.revision && (Input.self == Void.self || isSame($0.input, input))
    }
  }

  private func elements<Input, Content: View>(
    input: Input, _ make: () -> Content, isStillGood: (Memo<Input, Content>.Run) -> Bool
  ) -> [Element] {
    let memo = stored { Memo<Input, Content>(at: node) }
    var run: Memo<Input, Content>.Run
    if let last = memo.last, !memo.isStale, isStillGood(last) {
      run = last
      run.input = input
      run.revisionOfInput = inputs.revision
    } else {
      memo.forgetReads()
      let content = memo.reading { Reader.observing(make) }
      run = Memo.Run(input: input, revisionOfInput: inputs.revision, content: content, revision: host.newSerial())
    }
    memo.last = run

    var context = self
    context.inputs.revision = run.revision
    return context.elements(forwarding: run.content)
  }
}
