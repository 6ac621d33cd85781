internal import Lamina
import LaminaRuntime

public struct ContentTransition: Equatable, Sendable {
  fileprivate enum Kind: Equatable {
    case identity, fade
    case symbol(pace: Double)
    case digits(countsDown: Bool)
    case number(Double)
  }

  fileprivate let kind: Kind

  public static let identity = Self(kind: .identity)
  public static let opacity = Self(kind: .fade)
  /// Between different words, Apple's fades too.
  public static let interpolate = Self(kind: .fade)
  public static let symbolEffect = Self(kind: .symbol(pace: 1))

  public static func numericText(countsDown: Bool = false) -> Self { Self(kind: .digits(countsDown: countsDown)) }
  public static func numericText(value: Double) -> Self { Self(kind: .number(value)) }
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> Self {
    Self(kind: .symbol(pace: options.pace))
  }
}

extension EnvironmentValues {
  @Entry public var contentTransition: ContentTransition = .opacity
}

nonisolated extension View {
  public func contentTransition(_ transition: ContentTransition) -> some View {
    environment(\.contentTransition, transition)
  }
}

/// What a text or a symbol has shown, so that it can leave as the next comes. The amounts are by eye.
private final class ContentHistory {
  struct Content {
    let words: String
    let pieces: [Piece]
    let frame: Rect
    let kind: ContentTransition.Kind
    /// Of each character, from the left.
    let advances: () -> [Double]?
  }

  private var shown: Content?
  private var leaving: (content: Content, passage: Passage)?
  private var firstPass: Int?

  private static let replacement = Animation.easeInOut(duration: 0.35)
  /// How far a digit rolls, and how much it is blurred, as shares of the text's height.
  private static let roll = 0.4
  private static let rollBlur = 0.08

  func pieces(showing content: Content, in context: Context) -> [Piece] {
    firstPass = firstPass ?? context.host.pass
    if let old = shown, old.words != content.words, context.host.pass != firstPass {
      leaving = animation(for: content.kind, in: context).map { (old, Passage($0, in: context)) }
    }
    shown = content
    guard let (old, passage) = leaving, let progress = passage.progress(in: context) else {
      leaving = nil
      return content.pieces
    }
    return Self.mixed(old, content, at: progress)
  }

  private func animation(for kind: ContentTransition.Kind, in context: Context) -> Animation? {
    guard kind != .identity else { return nil }
    let transaction = context.transaction
    // A symbol is replaced even by a change that has no animation.
    if case .symbol(let pace) = kind, !transaction.disablesAnimations { return Self.replacement.speed(pace) }
    return transaction.animation?.duration.isFinite == true ? transaction.animation : nil
  }

  private static func mixed(_ old: Content, _ new: Content, at progress: Double) -> [Piece] {
    let before = old.pieces.moved(by: new.frame.center - old.frame.center)
    switch (old.kind, new.kind) {
    case (_, .symbol):
      let size = abs(2 * progress - 1)
      guard size > 0 else { return [] }
      return (progress < 0.5 ? before : new.pieces).scaled(by: size, about: new.frame.center).faded(to: size)
    case (_, .digits(let countsDown)):
      return rolling(before, of: old, to: new, downward: countsDown, at: progress)
    case (.number(let earlier), .number(let later)):
      return rolling(before, of: old, to: new, downward: later < earlier, at: progress)
    default:
      return before.faded(to: 1 - progress) + new.pieces.faded(to: progress)
    }
  }

  private static func rolling(_ before: [Piece], of old: Content, to new: Content, downward: Bool, at progress: Double)
    -> [Piece]
  {
    func rolled(_ pieces: [Piece], by share: Double) -> [Piece] {
      let height = new.frame.height
      return pieces.map { $0.blurred(by: abs(share) * rollBlur * height) }
        .moved(by: Point(0, (downward ? -share : share) * roll * height))
        .faded(to: 1 - abs(share))
    }
    guard let (kept, changed) = columns(from: old, to: new) else {
      return rolled(before, by: -progress) + rolled(new.pieces, by: 1 - progress)
    }
    return new.pieces.clipped(to: kept) + rolled(before.clipped(to: changed), by: -progress)
      + rolled(new.pieces.clipped(to: changed), by: 1 - progress)
  }

  /// The places of the characters that stay, and of those that change. Nil unless they stand one for one on a line.
  private static func columns(from old: Content, to new: Content) -> (kept: CorePath, changed: CorePath)? {
    guard let advances = new.advances(), advances.count == new.words.count, old.words.count == advances.count,
      abs(advances.reduce(0, +) - new.frame.width) < 2
    else { return nil }
    var (kept, changed) = (CorePath(), CorePath())
    var left = new.frame.minX
    for (advance, isSame) in zip(advances, zip(old.words, new.words).map(==)) {
      let column = Rect(x: left, y: new.frame.minY, width: advance, height: new.frame.height)
      if isSame { kept.addRect(column) } else { changed.addRect(column) }
      left += advance
    }
    return (kept, changed)
  }
}

extension Context {
  /// The drawing of a text or a symbol, with that of the last one while it leaves.
  func replacing(_ pieces: [Piece], of words: String, in frame: Rect, advances: @escaping () -> [Double]? = { nil })
    -> [Piece]
  {
    let kind = environment.contentTransition.kind
    let content = ContentHistory.Content(words: words, pieces: pieces, frame: frame, kind: kind, advances: advances)
    return stored { ContentHistory() }.pieces(showing: content, in: self)
  }
}
