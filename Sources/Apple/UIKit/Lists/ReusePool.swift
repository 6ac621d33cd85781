import LaminaRuntime

extension IndexPath {
  public init(row: Int, section: Int) { self = [section, row] }
  public init(item: Int, section: Int) { self = [section, item] }

  public var section: Int {
    get { self[0] }
    set { self[0] = newValue }
  }

  public var row: Int {
    get { self[1] }
    set { self[1] = newValue }
  }

  public var item: Int {
    get { row }
    set { row = newValue }
  }
}

/// The classes that are registered for cells, and the cells that have left the screen.
@MainActor struct ReusePool<Cell: UIView> {
  private var classes: [String: Cell.Type] = [:]
  private var spares: [String: [Cell]] = [:]

  mutating func register(_ type: AnyClass?, as identifier: String) {
    classes[identifier] = type as? Cell.Type
    spares[identifier] = nil
  }

  func registered(as identifier: String) -> Cell.Type? { classes[identifier] }
  mutating func spare(_ identifier: String) -> Cell? { spares[identifier]?.popLast() }

  mutating func keep(_ cell: Cell, as identifier: String?) {
    if let identifier { spares[identifier, default: []].append(cell) }
  }

  static func failForWant(of identifier: String) -> Never {
    Device.current.fail("no class is registered for the reuse identifier \(identifier)")
  }
}
