import SwiftUI
import Testing

@MainActor struct SolverTests {
  /// That one place less another is at most, just, or at least a distance. Place 0 is the parent's edge.
  private struct Wish {
    let first, second, side, distance, rank: Int

    func error(at places: [Int]) -> Int {
      let excess = places[first] - places[second] - distance
      return side == 0 ? abs(excess) : max(excess * -side, 0)
    }
  }

  private let parent = UIView(frame: CGRect(x: 0, y: 0, width: 4000, height: 100))

  private func boxes(_ count: Int) -> [UIView] {
    (0..<count).map { _ in
      let box = parent.constrained()
      NSLayoutConstraint.activate([
        box.topAnchor.constraint(equalTo: parent.topAnchor), box.heightAnchor.constraint(equalToConstant: 1),
      ])
      return box
    }
  }

  /// Such problems have a best answer in whole numbers, so trying all of those is exact.
  @Test(arguments: 0..<60) func prioritiesAreMetAsWellAsAnExhaustiveSearchCan(seed: Int) {
    var dice = SeededDice(state: UInt64(seed))
    let wishes = (0..<8).map { _ in
      let ends = (0...3).shuffled(using: &dice)
      return Wish(
        first: ends[0], second: ends[1], side: .random(in: -1...1, using: &dice),
        distance: .random(in: -6...6, using: &dice), rank: .random(in: 0..<3, using: &dice))
    }
    let views = [parent] + boxes(3)
    for box in views.dropFirst() {
      NSLayoutConstraint.activate([
        box.widthAnchor.constraint(equalToConstant: 1),
        box.leftAnchor.constraint(greaterThanOrEqualTo: parent.leftAnchor),
        box.leftAnchor.constraint(lessThanOrEqualTo: parent.leftAnchor, constant: 7),
      ])
    }
    for wish in wishes {
      NSLayoutConstraint(
        item: views[wish.first], attribute: .left,
        relatedBy: [.lessThanOrEqual, .equal, .greaterThanOrEqual][wish.side + 1],
        toItem: views[wish.second], attribute: .left, multiplier: 1, constant: CGFloat(wish.distance)
      ).at(Float(900 - 100 * wish.rank)).isActive = true
    }
    parent.layoutIfNeeded()

    func errors(at places: [Int]) -> [Int] {
      wishes.reduce(into: [0, 0, 0]) { $0[$1.rank] += $1.error(at: places) }
    }
    let best = (0..<512).map { errors(at: [0, $0 & 7, $0 >> 3 & 7, $0 >> 6]) }.min { $0.lexicographicallyPrecedes($1) }
    #expect(errors(at: views.map { Int($0.frame.minX) }) == best)
  }

  @Test(arguments: 0..<20) func equationsGiveTheWidthsThatTheyWereMadeFrom(seed: Int) {
    var dice = SeededDice(state: UInt64(seed))
    let views = boxes(12)
    let widths = views.map { _ in CGFloat(Int.random(in: 1...200, using: &dice)) }
    // A ring in which each width rests on the next, so that none can be found alone.
    var constraints = views.indices.map { index in
      let next = (index + 1) % views.count
      let factor = CGFloat.random(in: 0.3...0.9, using: &dice)
      return views[index].widthAnchor.constraint(
        equalTo: views[next].widthAnchor, multiplier: factor, constant: widths[index] - factor * widths[next])
    }
    constraints += zip([parent.leftAnchor] + views.map(\.rightAnchor), views).map {
      $1.leftAnchor.constraint(equalTo: $0)
    }
    NSLayoutConstraint.activate(constraints.shuffled(using: &dice))
    parent.layoutIfNeeded()
    #expect(views.map(\.frame.width) == widths && views.last?.frame.maxX == widths.reduce(0, +))
  }

  @Test func aConflictWarnsAndBreaksOneConstraint() throws {
    let box = UIView()
    let phone = try Phone.withViews { view in
      view.constrained(box)
      NSLayoutConstraint.activate([
        box.leftAnchor.constraint(equalTo: view.leftAnchor, constant: 10),
        box.topAnchor.constraint(equalTo: view.topAnchor),
        box.rightAnchor.constraint(equalTo: view.rightAnchor), box.heightAnchor.constraint(equalToConstant: 5),
        box.widthAnchor.constraint(equalToConstant: 50),
      ])
    }
    #expect(box.frame == CGRect(x: 10, y: 0, width: 310, height: 5))
    #expect(phone.warnings.count == 1 && phone.warnings[0].contains("width"))
  }
}
