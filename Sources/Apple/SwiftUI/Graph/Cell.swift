import LaminaRuntime

/// Something that is read during a pass, and that tells its readers when it changes.
class ChangeSource: @unchecked Sendable {
  private struct Read {
    weak var reader: Reader?
    let run: Int

    var isCurrent: Bool { reader?.run == run }
  }

  private var reads: [Read] = []
  /// That of the last change, if nothing has read since. A loop of writes then tells the readers once.
  private var told: Transaction?

  var isRead: Bool { reads.contains(where: \.isCurrent) }

  private var readers: [Reader] {
    reads.removeAll { !$0.isCurrent }
    return reads.compactMap(\.reader)
  }

  func noteRead() {
    guard let reader = Reader.current else { return }
    told = nil
    if let last = reads.last, last.reader === reader, last.isCurrent { return }
    if reads.count == reads.capacity { dropNeedlessReads() }
    reads.append(Read(reader: reader, run: reader.run))
  }

  /// It is called just before the change.
  func noteChange() {
    let transaction = Device.current.updates.transaction
    if told?.isSame(as: transaction) == true { return }
    for reader in readers { reader.makeWay(for: transaction) }
    for reader in readers { reader.invalidate(with: transaction) }
    told = transaction
  }

  /// A change that the pass under way has brought about, and shows as part of its own.
  func noteChangeInPass() {
    for reader in readers { reader.invalidateInPass() }
  }

  private func dropNeedlessReads() {
    var seen: Set<ObjectIdentifier> = []
    reads = readers.filter { seen.insert(ObjectIdentifier($0)).inserted }.map { Read(reader: $0, run: $0.run) }
    reads.reserveCapacity(2 * reads.count + 1)
  }
}

/// A source with a value.
final class Cell<Value>: ChangeSource, @unchecked Sendable {
  private var stored: Value
  private(set) var writes = 0
  private var writesWhenRead = 0

  /// A loop that writes each element of an array must not compare the whole of it every time.
  private static var comparedWrites: Int { 4 }

  init(_ value: Value) { stored = value }

  var value: Value {
    get {
      if Reader.current != nil { writesWhenRead = writes }
      noteRead()
      return stored
    }
    set {
      writes += 1
      if writes - writesWhenRead > Self.comparedWrites || !isSame(stored, newValue) { noteChange() }
      stored = newValue
    }
  }

  func updateInPass(to value: Value, closuresCount: Bool = true) {
    if !isSame(stored, value, closuresCount: closuresCount) { noteChangeInPass() }
    stored = value
  }
}

extension Context {
  /// A cell that follows a value from pass to pass.
  func cell<Value>(following value: Value) -> Cell<Value> {
    let cell = stored { Cell(value) }
    cell.updateInPass(to: value)
    return cell
  }
}

extension Cell {
  var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}
