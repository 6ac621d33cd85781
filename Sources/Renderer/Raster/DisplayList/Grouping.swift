import LaminaGeometry

/// How the commands of a list reach for what lies behind the list.
struct Mixings: OptionSet {
  let rawValue: UInt8

  static let blends = Mixings(rawValue: 1)
  static let cuts = Mixings(rawValue: 2)

  static func of(_ mixing: Mixing) -> Mixings { mixing == .normal ? [] : mixing.cuts ? [.blends, .cuts] : .blends }
}

extension [Command] {
  var mixings: Mixings {
    var found: Mixings = []
    for index in indices {
      switch self[index] {
      case .group(_, .mix(let mixing), _): found.formUnion(.of(mixing))
      case .batch(let batch): found.formUnion(batch.mixings)
      case .space(let faces):
        for case .plane(let plane) in faces { found.formUnion(.of(plane.mixing)) }
      case .fill, .group, .shapes: break
      }
    }
    return found
  }

  /// The commands as one group, with no group where the result is the same without.
  package func grouped(_ effect: GroupEffect = .none, opacity: Double = 1) -> [Command] {
    if case .mix(let mixing) = effect {
      if mixing == .normal { return grouped(opacity: opacity) }
      if !mixing.isBounded { return [.group(self, effect, opacity: opacity)] }
    }
    guard !isEmpty, opacity > 0 else { return [] }
    switch (effect, self[0]) {
    case (.none, _) where opacity >= 1 && mixings.isEmpty:
      return self
    case (.none, .fill(let region, let source, let own)) where count == 1:
      return [.fill(region, source, opacity: own * opacity)]
    case (.none, .group(let commands, let effect, let own)) where count == 1 && mixings.isEmpty:
      return [.group(commands, effect, opacity: own * opacity)]
    case (.clip(let region), .fill(nil, let source, let own)) where count == 1:
      return [.fill(region, source, opacity: own * opacity)]
    case (.color(.tint(let tint)), .fill(let region, .color(let color), let own))
    where count == 1 && tint & 0xFF_FFFF == 0:
      let black = Color(white: 0, opacity: color.opacity * Double(tint >> 24) / 255)
      return [.fill(region, .color(black), opacity: own * opacity)]
    case (.color(.matrices(let later)), .group(let commands, .color(.matrices(let earlier)), 1)) where count == 1:
      return [.group(commands, .color(.matrices(earlier + later)), opacity: opacity)]
    case (.shift(let shift), .fill(var region, let source, let own)) where count == 1:
      region = region?.applying(Transform2D(translation: shift))
      return [.fill(region, source.looking(through: Transform2D(translation: -shift)), opacity: own * opacity)]
    default:
      return [.group(self, effect, opacity: opacity)]
    }
  }

  /// The commands, in a group if one of them would otherwise cut into what lies behind them all.
  package var containingCuts: [Command] { mixings.contains(.cuts) ? grouped() : self }
}

extension FillRegion {
  func applying(_ next: Transform2D) -> FillRegion {
    FillRegion(shape, style, transform: transform.concatenating(next))
  }
}

extension Source {
  /// The source for pixels that `inverse` takes to those that it was made for.
  func looking(through inverse: Transform2D) -> Source {
    switch self {
    case .color: self
    case .gradient(let gradient, let form, let wrap, let lookup):
      .gradient(gradient, form, wrap, lookup: lookup.after(inverse))
    case .picture(let picture, let lookup): .picture(picture, lookup: lookup.after(inverse))
    case .sky(let sky, let lookup): .sky(sky, lookup: lookup.after(inverse))
    case .blurred(let shape, let color, let lookup): .blurred(shape, color, lookup: inverse.concatenating(lookup))
    }
  }
}
