/// Something that bodies read, and run again for when it changes.
class Source: @unchecked Sendable {
  private(set) var version = 0
  fileprivate weak var host: Host?

  init(host: Host?) { self.host = host }

  func noteRead() { host?.reads?.append(Read(source: self, version: version)) }

  /// A change that the pass under way is about to see, so it needs no pass of its own.
  func noteChangeInPass() { version += 1 }

  func noteChange() {
    version += 1
    host?.invalidate()
  }

  struct Read {
    let source: Source
    let version: Int

    var isCurrent: Bool { source.version == version }
  }
}

/// A source with a value.
final class Cell<Value>: Source, @unchecked Sendable {
  private var stored: Value
  private var writes: (pass: Int?, count: Int) = (nil, 0)

  private static var comparedWrites: Int { 4 }

  init(_ value: Value, host: Host) {
    stored = value
    super.init(host: host)
  }

  var value: Value {
    get {
      noteRead()
      return stored
    }
    set {
      // A loop that writes each element of an array must not compare the whole of it every time.
      writes = writes.pass == host?.pass ? (writes.pass, writes.count + 1) : (host?.pass, 1)
      let isChange = writes.count > Self.comparedWrites || !isSame(stored, newValue)
      stored = newValue
      if isChange { noteChange() }
    }
  }

  func updateInPass(to value: Value) {
    if !isSame(stored, value) { noteChangeInPass() }
    stored = value
  }
}

extension Context {
  /// A cell that follows a value from pass to pass.
  func cell<Value>(following value: Value) -> Cell<Value> {
    let cell = stored { Cell(value, host: host) }
    cell.updateInPass(to: value)
    return cell
  }
}
