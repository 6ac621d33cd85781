@_exported import LaminaUI

// `lamina preview` imports this module into every file. What it declares hides the standard library's members of the same
// names, so that a program rolls the same dice on every run.

/// SplitMix64.
package struct Dice: RandomNumberGenerator {
  /// A preview's code all runs on the main thread.
  nonisolated(unsafe) package static var shared = Dice()
  private var state: UInt64 = 0

  package init() {}

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let stirred = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return stirred ^ stirred >> 31
  }
}

extension FixedWidthInteger {
  public static func random(in range: Range<Self>) -> Self { random(in: range, using: &Dice.shared) }
  public static func random(in range: ClosedRange<Self>) -> Self { random(in: range, using: &Dice.shared) }
}

extension BinaryFloatingPoint where RawSignificand: FixedWidthInteger {
  public static func random(in range: Range<Self>) -> Self { random(in: range, using: &Dice.shared) }
  public static func random(in range: ClosedRange<Self>) -> Self { random(in: range, using: &Dice.shared) }
}

extension Bool {
  public static func random() -> Bool { random(using: &Dice.shared) }
}

extension Collection {
  public func randomElement() -> Element? { randomElement(using: &Dice.shared) }
}

extension Sequence {
  public func shuffled() -> [Element] { shuffled(using: &Dice.shared) }
}

extension MutableCollection where Self: RandomAccessCollection {
  public mutating func shuffle() { shuffle(using: &Dice.shared) }
}

public func arc4random() -> UInt32 { .random(in: 0 ... .max) }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func arc4random_uniform(_ bound: UInt32) -> UInt32 { .random(in: 0..<max(bound, 1)) }
