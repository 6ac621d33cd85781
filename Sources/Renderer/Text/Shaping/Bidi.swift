import LaminaSupport

/// Unicode's bidirectional algorithm. Odd levels run right to left.
enum Bidi {
  /// The level of each character of a paragraph, and the paragraph's own.
  static func levels(of text: [UInt32], direction wanted: TextDirection) throws -> (levels: [Int8], base: Int8) {
    var levels = [Int8](repeating: 0, count: text.count)
    // Nothing before Hebrew runs right to left.
    guard wanted == .rightToLeft || text.contains(where: { $0 >= 0x590 }) else { return (levels, 0) }
    let library = try FriBidi.shared.get()
    var types = text
    var brackets = text
    var direction =
      switch wanted {
      case .automatic: FriBidi.directionOfFirstLetter
      case .leftToRight: FriBidi.leftToRight
      case .rightToLeft: FriBidi.rightToLeft
      }
    library.types(text, Int32(text.count), &types)
    library.brackets(text, Int32(text.count), types, &brackets)
    guard library.levels(types, brackets, Int32(text.count), &direction, &levels) > 0 else {
      throw LaminaError("FriBidi is out of memory", kind: .system)
    }
    return (levels, Int8(direction & 1))
  }

  /// The items of one line from left to right (rule L2).
  static func reordered<Item>(_ items: [Item], level: (Item) -> Int8) -> [Item] {
    var items = items
    for floor in stride(from: items.map(level).max() ?? 0, to: 0, by: -1) {
      var start = 0
      while let first = items[start...].firstIndex(where: { level($0) >= floor }) {
        start = items[first...].firstIndex { level($0) < floor } ?? items.count
        items[first..<start].reverse()
      }
    }
    return items
  }
}
