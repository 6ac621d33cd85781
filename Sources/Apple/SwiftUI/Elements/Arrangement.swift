internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// An element that lays others out.
class Arrangement: Element {
  let children: [Element]
  private let arranger: any Arranger
  private var rememberedPlaces: [Proposal: [Place]] = [:]

  /// For a modifier, such as a frame.
  init(modifying content: Element, in context: Context, arranger: any Arranger) {
    children = [content]
    self.arranger = arranger
    super.init(modifying: content, in: context)
  }

  init(_ children: [Element], in context: Context, arranger: any Arranger) {
    self.children = children
    self.arranger = arranger
    super.init(in: context)
    hasGuides = children.contains(where: \.hasGuides)
  }

  override func measure(_ proposal: Proposal) -> Size { arranger.size(of: children, for: proposal) }

  override func explicitPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    guard hasGuides || guide.isBaseline else { return nil }
    return guide.combining(
      zip(children, places(for: proposal)).compactMap { child, place in
        child.explicitPosition(of: guide, for: place.proposal).map { $0 + place.origin[guide.axis] }
      })
  }

  override func draw(at site: Site) -> [Piece] { zip(children, sites(in: site)).flatMap { $0.draw(at: $1) } }

  final func sites(in site: Site) -> [Site] {
    let isMirrored = context.environment.layoutDirection == .rightToLeft
    return zip(children, places(for: site.proposal)).map { child, place in
      var place = place
      if isMirrored { place.origin.x = size(site.proposal).width - place.origin.x - child.size(place.proposal).width }
      return site.at(place)
    }
  }

  private func places(for proposal: Proposal) -> [Place] {
    if let places = rememberedPlaces[proposal] { return places }
    let places = arranger.places(of: children, in: size(proposal), for: proposal)
    rememberedPlaces[proposal] = places
    return places
  }
}

nonisolated extension View {
  func arranged(by arranger: some Arranger) -> Modified {
    eachElement { Arrangement(modifying: $0, in: $1, arranger: arranger) }
  }
}
