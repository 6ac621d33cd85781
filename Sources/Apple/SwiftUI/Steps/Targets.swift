internal import Lamina
import LaminaRuntime

/// Finds what a step names among the regions on the screen.
struct Targets {
  let map: RegionMap
  /// Only these are looked at.
  var scope: Range<Int>

  private static let mostNamed = 5
  /// The shares of a frame at which a finger is tried, the middle first.
  private static let shares = [0.5, 0.3, 0.7, 0.1, 0.9]

  init(in map: RegionMap) {
    self.map = map
    scope = map.entries.indices
  }

  /// All that have the name, whether they show or not. Of a control and its words, only the control counts.
  func matches(_ target: UserStep.Target) -> [Int] {
    let found: [Int]
    switch target {
    case .point(let point):
      found = map.touched(at: point).prefix(1).filter(scope.contains)
    case .identifier(let name):
      found = scope.filter { map[$0].identifier == name }
    case .label(let label):
      let exact = scope.filter { names(of: $0).contains(label) }
      found = exact.isEmpty ? scope.filter { names(of: $0).contains { Self.folded($0) == Self.folded(label) } } : exact
    }
    let controls = found.filter { map[$0].role?.isControl == true }
    let texts = found.filter { index in !found.contains { $0 != index && map.family(of: index).contains($0) } }
    let outermost = controls.filter { index in !controls.contains { $0 != index && map.family(of: $0).contains(index) }
    }
    return (outermost + texts.filter { text in !outermost.contains { map.family(of: $0).contains(text) } }).sorted()
  }

  /// The one that shows. If a plain text has the same name as something that takes touches, the latter is meant.
  func sole(_ target: UserStep.Target) throws -> Int {
    let all = matches(target)
    guard !all.isEmpty else { throw LaminaError("there is no \(target) on the screen\(nearest(to: target))") }
    let shown = all.filter { visiblePoint(of: $0) != nil }
    guard !shown.isEmpty else {
      let reason =
        map.entries[all[0]].shown == nil ? "is out of view; scroll to it first" : "is covered by another view"
      throw LaminaError("\(target) \(reason)\(nearest(to: target))")
    }
    let preferences: [(Int) -> Bool] = [{ !map[$0].isHidden }, isControl, takesTouches]
    let best = preferences.reduce(shown) { left, prefers in left.contains(where: prefers) ? left.filter(prefers) : left
    }
    guard best.count == 1 else {
      let places = best.prefix(Self.mostNamed).map { index in
        let point = visiblePoint(of: index) ?? .zero
        return
          "the \(map[index].role?.name ?? "view") at \(UserStep.Target.point(Point(point.x.rounded(), point.y.rounded())))"
      }
      throw LaminaError("\(target) is ambiguous: it could be \(places.joined(separator: ", or "))")
    }
    return best[0]
  }

  /// Where a finger comes down for it.
  func point(of target: UserStep.Target) throws -> Point {
    if case .point(let point) = target {
      let screen = map[0].frame
      guard CGRect(screen).contains(CGPoint(point)) else {
        throw LaminaError("\(target) is off the screen, which is \(screen.width.text) by \(screen.height.text) points")
      }
      return point
    }
    let index = try sole(target)
    return visiblePoint(of: handle(of: index)) ?? visiblePoint(of: index) ?? .zero
  }

  /// The nearest that passes a test: the target itself, one within it, or one around it.
  func region(near target: UserStep.Target, where passes: (Region) -> Bool) throws -> Int? {
    let index = try sole(target)
    return (Array(map.family(of: index)) + map.lineage(of: index)).first { passes(map[$0]) }
  }

  /// The part of a toggle that takes touches is its switch.
  func handle(of index: Int) -> Int {
    let control = map.family(of: index).first { map[$0].role?.isControl == true }
    guard let control, map[control].role == .toggle else { return index }
    return map.family(of: control).last { map[$0].actions.listener != nil } ?? index
  }

  /// If it can be, it is one at which a touch lands on it.
  func visiblePoint(of index: Int) -> Point? {
    guard let frame = map.entries[index].shown else { return nil }
    let family = map.family(of: index)
    let points = Self.shares.flatMap { y in Self.shares.map { frame.point(x: $0, y: y) } }
    func lands(_ point: Point) -> Bool { map.frontmost(.solid, at: point).map(family.contains) == true }
    func shows(_ point: Point) -> Bool { map.frontmost(.opaque, at: point) ?? 0 < family.upperBound }
    return points.first(where: lands) ?? points.first(where: shows)
  }

  private func isControl(_ index: Int) -> Bool { map.lineage(of: index).contains { map[$0].role?.isControl == true } }
  private func takesTouches(_ index: Int) -> Bool {
    map.lineage(of: index).prefix { map[$0].actions.back == nil }.contains { map[$0].actions.listener != nil }
  }

  /// A field that has no other name goes by what is in it.
  private func names(of index: Int) -> [String] {
    let region = map[index]
    return [region.label, region.placeholder, region.role == .textField ? region.value : nil].compactMap { $0 }
  }

  /// A keyboard has no curly quotes, no ellipsis and no narrow space.
  private static func folded(_ text: String) -> String {
    text.lowercased().replacing("’", with: "'").replacing("…", with: "...").split(whereSeparator: \.isWhitespace)
      .joined(separator: " ")
  }

  private func nearest(to target: UserStep.Target) -> String {
    let shown = scope.filter { map.entries[$0].shown != nil }
    let labels = shown.flatMap(names).filter { !$0.isEmpty }.map(UserStep.Target.label)
    let others = Set(
      (labels + shown.compactMap { map[$0].identifier.map(UserStep.Target.identifier) }).map(\.description))
    let sought = target.description.lowercased()
    func remoteness(_ name: String) -> Double {
      Double(Array(name.lowercased().prefix(200)).difference(from: Array(sought.prefix(200))).count)
        / Double(name.count + sought.count)
    }
    let ranked = others.subtracting([target.description]).map { (remoteness($0), $0) }.sorted(by: <).prefix(
      Self.mostNamed)
    return ranked.isEmpty ? "" : "; the nearest are \(ranked.map(\.1).joined(separator: ", "))"
  }
}
