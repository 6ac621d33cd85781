internal import Lamina
import LaminaRuntime
import LaminaTime

/// A live tree of views, and the passes that bring it up to date.
///
/// A pass resolves, measures and draws only what has changed. It takes another round if drawing has found out something
/// that layout depends on, such as the height of a bar. The program's actions run between passes.
final class Host {
  let device: Device
  let updates: Updates
  /// What depends on the time reads this.
  let time = ChangeSource()
  /// One round: it draws the tree from its root.
  var draw: (Context) -> Void = { _ in }
  /// Hears that the last round of a pass is over.
  var finishPass: () -> Void = {}
  var actions: [() -> Void] = []

  private(set) var pass = 0
  private(set) var round = 0
  private(set) var failure: LaminaError?

  private var root: Context?
  private var changedNodes: [ViewNode] = []
  private var resolvedNodes: [(node: ViewNode, round: Int)] = []
  private var lateReaders: [Reader] = []
  private var wantsRound = false
  private var isInPass = false
  private var timeOfPass = 0.0
  private var lastSerial = 0
  private var kinds: [ObjectIdentifier: ViewKind] = [:]

  private static let mostPasses = 64
  private static let mostRounds = 32

  init(on device: Device) {
    self.device = device
    updates = device.updates
  }

  /// Lets go of the tree, which holds the host in turn.
  func end() {
    root.take()?.node.remove()
    actions = []
    changedNodes = []
    resolvedNodes = []
    lateReaders = []
  }

  var rootContext: Context {
    let context = root ?? Context(node: ViewNode(in: self, parent: nil), environment: EnvironmentValues())
    root = context
    return context
  }

  func newSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  func kind(of type: Any.Type) -> ViewKind {
    if let kind = kinds[ObjectIdentifier(type)] { return kind }
    let kind = ViewKind(type)
    kinds[ObjectIdentifier(type)] = kind
    return kind
  }

  func fail(_ message: String) { failure = failure ?? LaminaError(message) }

  func noteChange(at node: ViewNode) {
    if changedNodes.isEmpty { updates.changedHosts.append(self) }
    changedNodes.append(node)
  }

  func noteResolved(_ node: ViewNode) { resolvedNodes.append((node, round)) }
  func noteLate(_ reader: Reader) { lateReaders.append(reader) }
  func repeatRound() { wantsRound = true }

  /// Whether changes of this sort wait for a pass.
  func hasChanges(animated: Bool) -> Bool {
    guard let change = changedNodes.first?.nextChange else { return false }
    return (change.transaction.animation != nil) == animated
  }

  /// Whether views that follow the clock have yet to see its time.
  var lagsBehindClock: Bool { timeOfPass != device.clock.now && time.isRead }

  /// Shows the changes so far, and leaves the actions that follow from them for later.
  func flush() {
    if !changedNodes.isEmpty || lagsBehindClock { update() }
  }

  /// Draws the views as they are now, and lets them react until they are at rest.
  func refresh() {
    updates.noteEndOfActions()
    update()
    settle()
  }

  func settle() {
    for _ in 0..<Self.mostPasses {
      let due = actions
      actions = []
      for action in due { action() }
      updates.noteEndOfActions()
      guard !changedNodes.isEmpty || !actions.isEmpty else { return }
      flush()
    }
    device.warn("the views keep changing their own state; they are drawn as they are after \(Self.mostPasses) passes")
    _ = takeChanges()
    actions = []
  }

  private func update() {
    guard !isInPass else { return }
    isInPass = true
    pass += 1
    let changes = takeChanges()
    for (node, change) in changes { node.change = change }
    if timeOfPass != device.clock.now { time.noteChangeInPass() }
    timeOfPass = device.clock.now

    var rounds = 1
    while runRound(), rounds < Self.mostRounds { rounds += 1 }
    for (node, _) in changes { node.change = nil }
    finishPass()
    isInPass = false
  }

  private func takeChanges() -> [(node: ViewNode, change: Change?)] {
    defer { changedNodes = [] }
    return changedNodes.map { ($0, $0.nextChange.take()) }
  }

  /// Tells whether another is needed.
  private func runRound() -> Bool {
    round += 1
    wantsRound = false
    lateReaders = []
    draw(rootContext)
    for (node, round) in resolvedNodes { node.sweep(since: round) }
    resolvedNodes = []

    let missed = lateReaders.filter { $0.isStale && !$0.node.isRemoved }
    for reader in missed { reader.node.markDirty() }
    lateReaders = []
    return wantsRound || !missed.isEmpty
  }
}
