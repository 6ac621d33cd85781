internal import Lamina
import LaminaRuntime

/// Something that lies over the whole window, such as a sheet or an alert. It travels up as a report.
struct Presentation {
  /// How it comes and goes, and what it does to all beneath it. Its element reports this.
  struct Manner {
    enum Entrance {
      /// From so far below its place.
      case slide(Double)
      /// It fades in, from a scale about a point.
      case grow(from: Double, about: Point)
    }

    var entrance: Entrance
    var animation = Animation.screenChange
    var dimming = CoreColor.clear
    /// Whether tinted things beneath it go grey.
    var dimsTint = false
    /// The colour of the screen beneath, if that steps back.
    var recedingGround: CoreColor?
    /// Whether what lies beneath can still be used.
    var letsTouchesPass = false
  }

  /// What UIKit asks of its coming and going.
  struct Transition {
    var fades = false
    /// It is asked at each of the two.
    var isAnimated = { true }
  }

  /// The name of the space, among a viewport's, which is the view that presents.
  struct SourceName: Hashable {}

  /// It is offered the window's safe area.
  let element: Element
  /// The frame of the view that presents, on the screen.
  var source: Rect?
  let dismiss: DismissAction
  var transition = Transition()
}

/// What a window within a view of UIKit's presents, in the screen's points. It travels up as a report.
struct Overlay {
  let output: Output
}

extension Output {
  func withOverlays() -> Output {
    var whole = self
    for overlay in whole.preferences.take(Overlay.self) {
      whole.pieces += overlay.output.pieces
      if !overlay.output.regions.isEmpty { whole.regions = overlay.output.regions }
    }
    return whole
  }
}

/// Lays a window's presentations over it, and moves those that come and go.
final class Presenter {
  private struct Card {
    let identity: Int
    var pieces: [Piece]
    var manner: Presentation.Manner?
    let transition: Presentation.Transition
    var passage: Passage?
  }

  private var shown: [Card] = []
  /// As they last looked.
  private var leaving: [Card] = []

  /// A sheet that presents itself would otherwise never end.
  private static let mostPresentations = 16

  var dimsTint: Bool { shown.contains { $0.manner?.dimsTint == true } }

  /// With what it presents on top, and what that presents in turn. A view presents one thing at a time.
  func output(over base: Output, at site: Site, in bounds: Rect, _ context: Context) -> Output {
    var whole = base
    var cards: [Card] = []
    while cards.count < Self.mostPresentations, let presentation = whole.preferences.take(Presentation.self).first {
      let anchored = site.changingViewport { $0.name(Presentation.SourceName(), frame: presentation.source ?? bounds) }
      var output = presentation.element.draw(at: anchored)
      var card = Card(
        identity: presentation.element.identity, pieces: output.pieces,
        manner: output.preferences.take(Presentation.Manner.self).last, transition: presentation.transition)
      if card.transition.fades { card.manner?.entrance = .grow(from: 1, about: bounds.center) }
      let known = shown.first { $0.identity == card.identity }
      card.passage = known == nil ? Self.passage(of: card, context) : known?.passage
      cards.append(card)
      var region = Region(nil, frame: bounds, children: output.regions)
      region.actions.back = presentation.dismiss.callAsFunction
      whole.regions = (card.manner?.letsTouchesPass == true ? whole.regions : []) + [region]
      whole.preferences += output.preferences
    }
    for var card in shown where !cards.contains(where: { $0.identity == card.identity }) {
      card.passage = Self.passage(of: card, context)
      leaving.append(card)
    }
    shown = cards
    leaving.removeAll { $0.passage?.progress(in: context) == nil }
    for card in shown {
      whole.pieces = Self.lay(card, shown: card.passage?.progress(in: context) ?? 1, over: whole.pieces, in: bounds)
    }
    for card in leaving {
      whole.pieces = Self.lay(
        card, shown: 1 - (card.passage?.progress(in: context) ?? 1), over: whole.pieces, in: bounds)
    }
    return whole
  }

  /// What is presented from the start is there at once.
  private static func passage(of card: Card, _ context: Context) -> Passage? {
    guard let manner = card.manner, card.transition.isAnimated(), context.host.pass > 1,
      !context.transaction.disablesAnimations
    else { return nil }
    return Passage(manner.animation, in: context)
  }

  private static func lay(_ card: Card, shown share: Double, over beneath: [Piece], in bounds: Rect) -> [Piece] {
    guard let manner = card.manner else { return beneath + card.pieces }
    func flood(_ color: CoreColor) -> [Piece] { Ink(color).pieces(CorePath(bounds), in: bounds) }
    var behind = beneath + flood(manner.dimming.opacity(share))
    if let ground = manner.recedingGround {
      let metrics = Theme.current.sheet
      let outline = RoundedRectangle(cornerRadius: metrics.radius * share).path(in: CGRect(bounds)).core
      let stepped = (flood(ground) + behind).clipped(to: outline)
        .scaled(by: 1 - share * 2 * metrics.recess / bounds.width, about: Point(bounds.midX, 0))
      let top = max(Device.current.screen.safeArea.top + metrics.gapAbove, metrics.leastTop) - metrics.gapAbove
      behind = flood(.black) + stepped.moved(by: Point(0, share * top))
    }
    switch manner.entrance {
    case .slide(let distance):
      return behind + card.pieces.moved(by: Point(0, (1 - share) * distance))
    case .grow(let scale, let center):
      return behind + card.pieces.scaled(by: scale + (1 - scale) * share, about: center).faded(to: share)
    }
  }
}
