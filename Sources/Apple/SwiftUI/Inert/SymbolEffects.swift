import LaminaRuntime

// These move a symbol or a text. The view is drawn at rest, with a warning whenever it would move.

public struct SymbolEffect: Sendable {
  public static let pulse = Self()
  public static let bounce = Self()
  public static let variableColor = Self()
  public static let scale = Self()
  public static let appear = Self()
  public static let disappear = Self()
  public static let replace = Self()
  public static let automatic = Self()
  public static let wiggle = Self()
  public static let rotate = Self()
  public static let breathe = Self()

  public var up: Self { self }
  public var down: Self { self }
  public var left: Self { self }
  public var right: Self { self }
  public var forward: Self { self }
  public var backward: Self { self }
  public var clockwise: Self { self }
  public var counterClockwise: Self { self }
  public var byLayer: Self { self }
  public var wholeSymbol: Self { self }
  public var iterative: Self { self }
  public var cumulative: Self { self }
  public var reversing: Self { self }
  public var nonReversing: Self { self }
  public var dimInactiveLayers: Self { self }
  public var hideInactiveLayers: Self { self }
  public var downUp: Self { self }
  public var upUp: Self { self }
  public var offUp: Self { self }
  public var plain: Self { self }
  public var pulse: Self { self }
}

public struct SymbolEffectOptions: Sendable {
  public static let `default` = Self()
  public static let repeating = Self()
  public static let nonRepeating = Self()

  public static func speed(_ speed: Double) -> Self { Self() }
  public static func `repeat`(_ count: Int?) -> Self { Self() }
  public var repeating: Self { self }
  public var nonRepeating: Self { self }
  public func speed(_ speed: Double) -> Self { self }
  public func `repeat`(_ count: Int?) -> Self { self }
}

public struct ContentTransition: Equatable, Sendable {
  public static let identity = Self()
  public static let opacity = Self()
  public static let interpolate = Self()
  public static let symbolEffect = Self()

  public static func numericText(countsDown: Bool = false) -> Self { Self() }
  public static func numericText(value: Double) -> Self { Self() }
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> Self { Self() }
}

nonisolated extension View {
  public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true)
    -> some View
  {
    lacking("symbol effects", instead: "the symbol is drawn at rest", if: isActive)
  }

  public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, value: some Equatable)
    -> some View
  {
    inContext { context in
      guard context.change(of: value) != nil else { return }
      unsupported("symbol effects", instead: "the symbol is drawn at rest")
    }
  }

  public func contentTransition(_ transition: ContentTransition) -> some View {
    inContext { context in
      guard context.transaction.animation != nil else { return }
      unsupported("content transitions", instead: "the content changes at once")
    }
  }
}
