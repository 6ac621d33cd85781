/// One line of a paragraph, in the order of reading, with no space at its end.
struct Line {
  private(set) var clusters: ArraySlice<Cluster>
  let level: Int8
  /// Those of the paragraph from this line's start on.
  private let rest: ArraySlice<Cluster>
  var endsParagraph = false
  var endsWithinWord = false

  /// What rounding may add to a length that was measured before.
  static let tolerance = 1e-6

  var width: Double { clusters.width }

  fileprivate init(_ range: Range<Int>, of paragraph: Paragraph) {
    clusters = paragraph.clusters[range].withoutTrailingSpace
    level = paragraph.level
    rest = paragraph.clusters[range.lowerBound...]
  }

  fileprivate mutating func end(with mark: [Cluster]) {
    var mark = mark
    for index in mark.indices { mark[index].level = level }
    clusters = ArraySlice(Array(clusters) + mark)
  }

  /// Fills the line with as much as fits before an ellipsis, of which there is one for each run.
  mutating func truncate(to width: Double, ellipses: [[Cluster]]) {
    var used = 0.0
    clusters =
      rest.prefix { cluster in
        used += cluster.advance
        return used + ellipses[cluster.run].width <= width + Self.tolerance
      }.withoutTrailingSpace
    end(with: ellipses[(clusters.last ?? rest.first)?.run ?? 0])
    endsParagraph = true
  }
}

extension Paragraph {
  func lines(width: Double, cutsLongWords: Bool) -> [Line] {
    var lines: [Line] = []
    var starts: [Bool]?
    var start = 0
    while let overflow = firstOverflow(from: start, width: width) {
      let allowed = starts ?? breaks.starts
      starts = allowed
      let found = lastBreak(from: start, to: overflow, width: width, allowed: allowed)
      guard
        let end = found
          ?? (cutsLongWords ? overflow : (overflow..<clusters.count).first { allowed[clusters[$0].start] })
      else { break }
      var line = Line(start..<end, of: self)
      line.endsWithinWord = found == nil
      if let hyphen = hyphen(before: end) { line.end(with: hyphen) }
      lines.append(line)
      start = end
    }
    var last = Line(start..<clusters.count, of: self)
    last.endsParagraph = true
    return lines + [last]
  }

  /// The first cluster that does not fit. Spaces hang, and a line has at least one cluster.
  private func firstOverflow(from start: Int, width: Double) -> Int? {
    var used = 0.0
    return (start..<clusters.count).first { index in
      used += clusters[index].advance
      return used > width + Line.tolerance && index > start && !clusters[index].isSpace
    }
  }

  private func lastBreak(from start: Int, to overflow: Int, width: Double, allowed: [Bool]) -> Int? {
    var used = clusters[start..<overflow].width
    for index in (start + 1...overflow).reversed() {
      if allowed[clusters[index].start],
        hyphen(before: index).map({ used + $0.width <= width + Line.tolerance }) ?? true
      {
        return index
      }
      used -= clusters[index - 1].advance
    }
    return nil
  }

  private func hyphen(before index: Int) -> [Cluster]? {
    breaks.followsSoftHyphen(clusters[index].start) ? hyphens[clusters[index - 1].run] : nil
  }
}

extension Sequence<Cluster> {
  var width: Double { reduce(0) { $0 + $1.advance } }
}

extension ArraySlice<Cluster> {
  fileprivate var withoutTrailingSpace: Self { self[..<(lastIndex { !$0.isSpace }.map { $0 + 1 } ?? startIndex)] }
}
