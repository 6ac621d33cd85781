extension SVGElement {
  /// Where an element stands among its siblings, counted from 1 at each end. Text does not count.
  struct Place {
    var fromStart = 1
    var fromEnd = 1
    var ofTypeFromStart = 1
    var ofTypeFromEnd = 1
    unowned var previous: SVGElement?
  }

  var place: Place {
    if knownPlace == nil { parent?.placeChildren() }
    return knownPlace ?? Place()
  }

  private func placeChildren() {
    let elements = children.filter { !$0.name.isEmpty }
    let totals = Dictionary(elements.map { ($0.name, 1) }, uniquingKeysWith: +)
    var seen: [String: Int] = [:]
    for (index, element) in elements.enumerated() {
      let before = seen[element.name, default: 0]
      seen[element.name] = before + 1
      element.knownPlace = Place(
        fromStart: index + 1, fromEnd: elements.count - index, ofTypeFromStart: before + 1,
        ofTypeFromEnd: totals[element.name, default: 1] - before, previous: index > 0 ? elements[index - 1] : nil)
    }
  }
}
