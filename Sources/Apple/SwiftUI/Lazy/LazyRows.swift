internal import Lamina
internal import LaminaLayout

/// One row of a list or a lazy stack, one line of cells of a lazy grid, or a stretch of them that is not made.
struct LazyLine {
  var cells: [(element: Element, place: Place)] = []
  /// To the line before it.
  var gap = 0.0
  var length: Double
  /// Across the axis.
  var breadth = 0.0
  var start = 0.0
  var part = SectionPart()
  /// The items that it stands for, if they are not made.
  var unmade: (run: RowRun, offsets: Range<Int>)?

  var end: Double { start + length }
}

/// How a lazy container turns its rows into lines.
protocol LineStyle {
  /// That along which the lines follow each other.
  var axis: LayoutAxis { get }
  var pinned: PinnedScrollableViews { get }

  func cellsPerLine(in breadth: Double?) -> Int

  /// The places count from the line's own start. A neighbour may be a run.
  func line(of cells: [Element], after previous: Element?, before next: Element?, in breadth: Double?) -> LazyLine

  /// Changes what a line draws, given the frame of all the rows of its section.
  func finish(_ output: inout Output, of line: LazyLine, amongRowsIn frame: Rect)
}

extension LineStyle {
  func cellsPerLine(in breadth: Double?) -> Int { 1 }
  func finish(_ output: inout Output, of line: LazyLine, amongRowsIn frame: Rect) {}

  /// All of the breadth, and whatever length is wanted.
  func offer(in breadth: Double?) -> Proposal {
    var offer = Proposal.ideal
    offer[axis.across] = breadth
    return offer
  }
}

/// The rows of a lazy container. It makes them as they come into view, and estimates the lengths of the others.
final class LazyRows {
  private enum Slot {
    case made(Element)
    case unmade(RowRun, Range<Int>)

    var element: Element {
      switch self {
      case .made(let element): element
      case .unmade(let run, _): run
      }
    }
  }

  private let style: any LineStyle
  private var slots: [Slot] = []
  /// How many rows an item of each run has, going by one that is made.
  private var rowsPerItem: [Int: Int] = [:]
  /// From one line to the next, for each breadth. It is taken once, so that what lies beyond unmade rows stays put.
  private let pitches: Kept<[Double?: Double]>

  /// Rows of no length would otherwise all be in view at once, or none.
  private static let leastPitch = 1.0

  init(_ elements: [Element], style: any LineStyle, in context: Context) {
    self.style = style
    pitches = context.stored { Kept([:]) }
    slots = elements.flatMap(slots(of:))
  }

  var first: Element? {
    while case .unmade? = slots.first { make(at: 0) }
    return slots.first?.element
  }

  /// All the lines. Those that reach into `range` are made.
  func lines(in breadth: Double?, covering range: ClosedRange<Double>) -> [LazyLine] {
    let capacity = style.cellsPerLine(in: breadth)
    var lines: [LazyLine] = []
    var index = 0
    while index < slots.count {
      let end = lines.last?.end ?? 0
      var line: LazyLine
      switch slots[index] {
      case .made:
        let cells = cells(from: index, capacity: capacity)
        let previous = index > 0 ? slots[index - 1].element : nil
        index += cells.count
        let next = index < slots.count ? slots[index].element : nil
        line = style.line(of: cells, after: previous, before: next, in: breadth)
        line.part = cells[0].sectionPart
        if !line.gap.isFinite { line.gap = 0 }
      case .unmade(let run, let offsets):
        let end = max(end, Double(lines.count) * Self.leastPitch)
        let pitch = end > range.upperBound || end < range.lowerBound ? pitch(in: breadth, after: lines, range) : nil
        guard let pitch, let skipped = skip(offsets, of: run, at: index, from: end, to: range, pitch, capacity) else {
          make(at: index)
          continue
        }
        line = skipped
        index += 1
      }
      line.start = end + line.gap
      lines.append(line)
    }
    return lines
  }

  /// Nil until a range's worth of lines has been made.
  private func pitch(in breadth: Double?, after lines: [LazyLine], _ range: ClosedRange<Double>) -> Double? {
    if let pitch = pitches.value[breadth] { return pitch }
    let made = lines.filter { $0.unmade == nil }
    let reach = max(made.last?.end ?? 0, Double(made.count) * Self.leastPitch)
    guard reach > range.upperBound - range.lowerBound else { return nil }
    // The first line has no gap before it, and is often a header.
    let typical = made.count > 1 ? made.dropFirst() : made[...]
    let pitch = typical.reduce(0) { $0 + $1.gap + $1.length } / Double(typical.count)
    pitches.value[breadth] = max(pitch, Self.leastPitch)
    return pitches.value[breadth]
  }

  /// Leaves unmade as many of a slot's first items as lie outside the range, in whole lines. Nil if that is none.
  private func skip(
    _ offsets: Range<Int>, of run: RowRun, at index: Int, from start: Double, to range: ClosedRange<Double>,
    _ pitch: Double, _ capacity: Int
  ) -> LazyLine? {
    let rows = max(rowsPerItem[run.identity] ?? 1, 1)
    let linesPerItem = Double(rows) / Double(capacity)
    var count = offsets.count
    if start <= range.upperBound {
      let fitting = ((range.lowerBound - start) / pitch / linesPerItem).rounded(.down).integer(0, 1 << 50)
      count = min(count, fitting) / capacity * capacity
    }
    guard count > 0 else { return nil }

    let skipped = offsets.prefix(count)
    let rest = offsets.dropFirst(count)
    slots.replaceSubrange(index...index, with: [skipped, rest].filter { !$0.isEmpty }.map { .unmade(run, $0) })
    let length = (Double(count) * linesPerItem).rounded(.up) * pitch
    return LazyLine(length: length, part: run.sectionPart, unmade: (run, skipped))
  }

  /// The cells of the line that starts at a slot. A header or a footer has a line to itself.
  private func cells(from index: Int, capacity: Int) -> [Element] {
    var cells = [slots[index].element]
    let part = cells[0].sectionPart
    while cells.count < capacity, part.role == .row, index + cells.count < slots.count {
      guard case .made(let next) = slots[index + cells.count] else {
        make(at: index + cells.count)
        continue
      }
      guard next.sectionPart == part else { break }
      cells.append(next)
    }
    return cells
  }

  /// Makes the first item of an unmade slot.
  private func make(at index: Int) {
    guard case .unmade(let run, let offsets) = slots[index] else { return }
    let rest = offsets.dropFirst()
    let made = slots(ofItem: offsets.lowerBound, in: run)
    slots.replaceSubrange(index...index, with: made + (rest.isEmpty ? [] : [.unmade(run, rest)]))
  }

  private func slots(ofItem offset: Int, in run: RowRun) -> [Slot] {
    let elements = run.make(offset)
    if rowsPerItem[run.identity] == nil {
      rowsPerItem[run.identity] = elements.reduce(0) { $0 + (($1 as? RowRun)?.count ?? 1) }
    }
    return elements.flatMap(slots(of:))
  }

  /// The rows that were made before are made again at once, so that they keep their state and their places.
  private func slots(of element: Element) -> [Slot] {
    guard let run = element as? RowRun else { return [.made(element)] }
    var slots: [Slot] = []
    var next = 0
    for offset in run.madeSoFar() {
      if next < offset { slots.append(.unmade(run, next..<offset)) }
      slots += self.slots(ofItem: offset, in: run)
      next = offset + 1
    }
    if next < run.count { slots.append(.unmade(run, next..<run.count)) }
    return slots
  }
}
