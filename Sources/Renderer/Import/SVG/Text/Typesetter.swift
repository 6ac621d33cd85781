import LaminaGeometry
import LaminaSupport
import LaminaText

/// Places the characters of a `text` element. A chunk, which is all up to the next character with a position of its own,
/// is shaped, ordered and anchored as one. It is laid along x, and then turned upright or bent along a path.
struct Typesetter {
  private struct Sort {
    /// Its `run` is its span.
    var cluster: Cluster
    let letter: Int
    /// Along the line and across it.
    var shift = Point.zero
    var stretch = 1.0
    /// What `textLength` adds after it.
    var extra = 0.0
    var isFitted = false

    var advance: Double { cluster.advance * stretch + extra }
  }

  private let text: TextCollector
  private let root: SVGTextStyle
  private var sorts: [Sort] = []
  /// For each chunk, its first letter and its sorts from left to right.
  private var chunks: [(first: TextCollector.Letter, sorts: Range<Int>)] = []
  /// For each span that has characters.
  private(set) var metrics: [Int: FontMetrics] = [:]

  init(_ text: TextCollector, shaper: OnceShaper) throws {
    self.text = text
    root = text.spans[0].text
    let letters = text.letters
    let starts = letters.indices.filter {
      $0 == 0 || letters[$0].x != nil || letters[$0].y != nil || letters[$0].track != letters[$0 - 1].track
    }
    for (start, end) in zip(starts, starts.dropFirst() + [letters.count]) { try addChunk(start..<end, shaper: shaper) }
    guard !text.fittings.isEmpty else { return }
    let byLetter = Dictionary(grouping: sorts.indices) { sorts[$0].letter }
    for fitting in text.fittings { fit(fitting.letters.flatMap { byLetter[$0] ?? [] }.sorted(), to: fitting) }
  }

  /// SVG leaves open what `direction` does to a vertical line. In most renderers, that still runs down from its anchor.
  private var runsBackward: Bool { root.isRightToLeft && !root.isVertical }

  private mutating func addChunk(_ range: Range<Int>, shaper: OnceShaper) throws {
    var runs: [TextRun] = []
    var spans: [Int] = []
    // For each scalar that is shaped. A control counts as the letter next to it.
    var letters: [Int] = []
    var start = range.lowerBound
    while start < range.upperBound {
      let index = text.letters[start].span
      let span = text.spans[index]
      let own = start..<(text.letters[start..<range.upperBound].firstIndex { $0.span != index } ?? range.upperBound)
      var style = span.run
      // A ligature could not follow the places of its letters.
      if text.letters[own].dropFirst().contains(where: { $0.shift != .zero || $0.degrees != 0 }) {
        style.font.features.merge(["liga": 0, "clig": 0]) { written, _ in written }
      }
      let characters = String(decoding: text.letters[own].map { $0.scalar.value }, as: UTF32.self)
      runs.append(TextRun(span.opening + characters + span.closing, style: style))
      spans.append(index)
      letters += span.opening.unicodeScalars.map { _ in own.lowerBound } + own
      letters += span.closing.unicodeScalars.map { _ in own.upperBound - 1 }
      start = own.upperBound
    }
    var style = TextStyle()
    style.base = runs[0].style
    style.direction = root.isRightToLeft ? .rightToLeft : .leftToRight
    style.orientation = root.isVertical ? root.orientation : .sideways
    let shaped = try shaper.shape(runs, style: style)
    for (span, font) in zip(spans, shaped.metrics) { metrics[span] = font }

    let first = sorts.count
    // The first letter's shift moves the whole chunk.
    var isShifted = range.map { $0 == range.lowerBound }
    for var cluster in shaped.clusters {
      let letter = letters[cluster.start]
      cluster.run = spans[cluster.run]
      let shift = isShifted[letter - range.lowerBound] ? .zero : alongLine(text.letters[letter].shift)
      isShifted[letter - range.lowerBound] = true
      sorts.append(Sort(cluster: cluster, letter: letter, shift: shift))
    }
    chunks.append((text.letters[range.lowerBound], first..<sorts.count))
  }

  private func alongLine(_ step: Point) -> Point { root.isVertical ? Point(step.y, -step.x) : step }

  private mutating func fit(_ members: [Int], to fitting: TextCollector.Fitting) {
    let free = members.filter { !sorts[$0].isFitted && sorts[$0].cluster.advance != 0 }
    let missing = members.reduce(fitting.length) { $0 - sorts[$1].advance - sorts[$1].shift.x }
    let width = free.reduce(0) { $0 + sorts[$1].advance }
    let gaps = free.filter { $0 != members.last }
    if fitting.stretchesGlyphs, width > 0 {
      for index in free { sorts[index].stretch = max(1 + missing / width, 0) }
    } else {
      for index in gaps { sorts[index].extra = missing / Double(gaps.count) }
    }
    for index in members { sorts[index].isFitted = true }
  }

  func drawing() -> TextDrawing {
    var builder = TextDrawing.Builder()
    var pen = Point.zero
    var onTrack: (index: Int, place: Point)?
    for (first, range) in chunks {
      let width = sorts[range].reduce(0) { $0 + $1.advance + $1.shift.x }
      let anchor = text.spans[first.span].text.anchor
      var place = alongLine(first.shift) - Point(width * (runsBackward ? 1 - anchor : anchor), 0)
      guard let index = first.track else {
        let origin = Transform2D(translationX: first.x ?? pen.x, y: first.y ?? pen.y)
        let line = root.isVertical ? Transform2D(a: 0, b: 1, c: -1, d: 0, tx: origin.tx, ty: origin.ty) : origin
        set(range, from: &place, into: &builder) { line.translatedBy(x: $0, y: 0) }
        pen = (runsBackward ? place - Point(width, 0) : place).applying(line)
        continue
      }
      let track = text.tracks[index]
      let before = onTrack?.index == index ? onTrack?.place : nil
      place =
        place
        + Point(
          (root.isVertical ? first.y : first.x).map { track.start + $0 } ?? before?.x ?? track.start, before?.y ?? 0)
      set(range, from: &place, into: &builder, frame: track.ruler.frame)
      onTrack = (index, place)
      pen = track.ruler.frame(at: place.x.clamped(0, track.ruler.length)).map(Point.zero.applying) ?? pen
    }
    return builder.finish()
  }

  /// `frame` gives the line's own coordinates at a distance along it, or nil where it has ended.
  private func set(
    _ range: Range<Int>, from place: inout Point, into builder: inout TextDrawing.Builder,
    frame: (Double) -> Transform2D?
  ) {
    for sort in sorts[range] {
      place = place + sort.shift
      defer { place.x += sort.advance }
      let span = text.spans[sort.cluster.run]
      let half = sort.cluster.advance * sort.stretch / 2
      guard let middle = frame(place.x + half), let font = metrics[sort.cluster.run] else { continue }
      let baseline = span.baseline ?? span.text.baseline ?? (root.isVertical ? .central : .alphabetic)
      let placement = middle.translatedBy(x: -half, y: place.y - span.rise)
        .rotated(by: text.letters[sort.letter].degrees * .pi / 180).translatedBy(x: 0, y: baseline.height(in: font))
      builder.add(sort.cluster, at: placement.scaledBy(x: sort.stretch, y: 1), extra: sort.extra)
    }
  }
}
