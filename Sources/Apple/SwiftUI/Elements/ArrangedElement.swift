internal import Lamina
internal import LaminaLayout

/// An element that lays others out.
class ArrangedElement: Element, @unchecked Sendable {
  let children: [Element]
  private let items: [any LayoutItem]
  private let arranger: any Arranger
  private var lastPlaces: (proposal: Proposal, places: [Place])?
  /// Nested layouts would otherwise ask each other again and again.
  private var guidePositions: [(guide: Guide, proposal: Proposal, position: Double?)] = []

  /// For a modifier, such as a frame.
  init(modifying content: Element, in context: Context, arranger: any Arranger) {
    children = [content]
    items = children
    self.arranger = arranger
    super.init(modifying: content, in: context)
  }

  init(_ children: [Element], in context: Context, arranger: any Arranger) {
    self.children = children
    items = children.map { $0 }
    self.arranger = arranger
    super.init(in: context)
    hasGuides = children.contains(where: \.hasGuides)
    hasText = children.contains(where: \.hasText)
  }

  override func measure(_ proposal: Proposal) -> Size { arranger.size(of: items, for: proposal) }

  final override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guard hasGuides || guide.isBaseline else { return nil }
    for known in guidePositions where known.guide == guide && known.proposal == proposal { return known.position }
    let position = reading { findPosition(of: guide, for: proposal) }
    guidePositions.append((guide, proposal, position))
    return position
  }

  func findPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    let positions = zip(children, places(for: proposal)).compactMap { child, place in
      child.explicitPosition(of: guide, for: place.proposal).map { $0 + place.origin[guide.axis] }
    }
    return guide.combining(positions)
  }

  override func output(at site: Site) -> Output {
    zip(children, sites(in: site)).reduce(into: Output()) { $0 += $1.0.draw(at: $1.1) }
  }

  final func sites(in site: Site) -> [Site] {
    let width = size(site.proposal).width
    return zip(children, places(for: site.proposal)).map {
      site.at($0.mirrored($1, in: width, for: context.environment))
    }
  }

  private func places(for proposal: Proposal) -> [Place] {
    if let lastPlaces, lastPlaces.proposal == proposal { return lastPlaces.places }
    let places = reading { arranger.places(of: items, in: size(proposal), for: proposal) }
    lastPlaces = (proposal, places)
    return places
  }
}

extension Element {
  /// Its place within a width, given where it would be if that ran from left to right.
  final func mirrored(_ place: Place, in width: Double, for environment: EnvironmentValues) -> Place {
    guard environment.layoutDirection == .rightToLeft else { return place }
    return Place(
      origin: Point(width - place.origin.x - size(place.proposal).width, place.origin.y), proposal: place.proposal)
  }
}

nonisolated extension View {
  func arranged(kind: String = #function, by arranger: some Arranger) -> Modified<Self> {
    eachElement(kind: kind) { ArrangedElement(modifying: $0, in: $1, arranger: arranger) }
  }
}
