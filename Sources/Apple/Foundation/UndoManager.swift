/// Each step that is registered is undone by itself, unless a group is open.
@MainActor @preconcurrency open class UndoManager: NSObject {
  private struct Group {
    var name = ""
    var steps: [() -> Void] = []
  }

  public private(set) var isUndoing = false
  public private(set) var isRedoing = false
  public private(set) var groupingLevel = 0
  private var undoable: [Group] = []
  private var redoable: [Group] = []
  private var open = Group()

  open var canUndo: Bool { !undoable.isEmpty }
  open var canRedo: Bool { !redoable.isEmpty }
  open var undoActionName: String { undoable.last?.name ?? "" }
  open var redoActionName: String { redoable.last?.name ?? "" }

  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping @MainActor (Target) -> Void)
  {
    beginUndoGrouping()
    open.steps.append { [weak target] in target.map(handler) }
    endUndoGrouping()
  }

  open func setActionName(_ name: String) {
    if groupingLevel > 0 { open.name = name } else if canUndo { undoable[undoable.count - 1].name = name }
  }

  open func beginUndoGrouping() { groupingLevel += 1 }

  open func endUndoGrouping() {
    groupingLevel = max(groupingLevel - 1, 0)
    guard groupingLevel == 0, !open.steps.isEmpty else { return }
    if isUndoing { redoable.append(open) } else { undoable.append(open) }
    if !isUndoing, !isRedoing { redoable = [] }
    open = Group()
  }

  open func undo() {
    isUndoing = true
    run(undoable.popLast())
    isUndoing = false
  }

  open func redo() {
    isRedoing = true
    run(redoable.popLast())
    isRedoing = false
  }

  open func removeAllActions() {
    undoable = []
    redoable = []
  }

  private func run(_ group: Group?) {
    beginUndoGrouping()
    open.name = group?.name ?? ""
    for step in (group?.steps ?? []).reversed() { step() }
    endUndoGrouping()
  }
}
