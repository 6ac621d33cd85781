import LaminaGeometry
import LaminaSupport

/// The part of a picture in which two display lists may differ: for each band, a range of columns. The ranges are of
/// whole tiles, since the pixels of a tile are made together, so drawing them gives the bytes of a whole new picture.
package struct Damage {
  private(set) var columns: [Range<Int>]
  private let width: Int

  package init(from old: [Command], to new: [Command], width: Int, height: Int) {
    self.width = width
    columns = Array(repeating: 0..<0, count: height.dividedRoundingUp(by: Grid.bandHeight))
    compare(old, new)
  }

  package var isEmpty: Bool { columns.allSatisfy(\.isEmpty) }

  var bounds: Box {
    columns.indices.filter { !columns[$0].isEmpty }.reduce(.empty) { bounds, band in
      let corner = Point(Double(columns[band].lowerBound), Double(band * Grid.bandHeight))
      return bounds.union(Box(min: corner, max: corner + Point(Double(columns[band].count), Double(Grid.bandHeight))))
    }
  }

  private mutating func compare(_ earlier: [Command], _ later: [Command]) {
    let old = earlier.spellingOutRuns(in: .everything)
    let new = later.spellingOutRuns(in: .everything)
    guard old.count != new.count else {
      for index in old.indices { compare(old[index], new[index]) }
      return
    }
    let before = zip(old, new).prefix { $0 == $1 }.count
    let after = zip(old[before...].reversed(), new[before...].reversed()).prefix { $0 == $1 }.count
    for list in [old, new] {
      for command in list[before..<list.count - after] { add(command.bounds) }
    }
  }

  private mutating func compare(_ old: Command, _ new: Command) {
    if case .group(let before, let effect, let opacity) = old, case .group(let after, effect, opacity) = new {
      // Every effect but a shift makes a pixel of that same pixel alone.
      guard case .shift = effect else { return compare(before, after) }
    }
    guard old != new else { return }
    if case .batch(let before) = old, case .batch(let after) = new { return compare(before.commands, after.commands) }
    add(old.bounds)
    add(new.bounds)
  }

  private mutating func add(_ box: Box) {
    let left = (box.min.x / Double(Grid.tileWidth)).integer(0, width) * Grid.tileWidth
    let right = min((box.max.x / Double(Grid.tileWidth) + 1).integer(0, width) * Grid.tileWidth, width)
    let top = (box.min.y / Double(Grid.bandHeight)).integer(0, columns.count)
    let bottom = (box.max.y / Double(Grid.bandHeight) + 1).integer(0, columns.count)
    guard !box.isEmpty, left < right, top < bottom else { return }
    for band in top..<bottom {
      let known = columns[band].isEmpty ? left..<right : columns[band]
      columns[band] = min(known.lowerBound, left)..<max(known.upperBound, right)
    }
  }
}
