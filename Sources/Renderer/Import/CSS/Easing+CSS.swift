import LaminaLayers
import LaminaSupport

extension Easing {
  /// The easing that a CSS timing function or `spring(response, dampingFraction)` names.
  public init(css: String) throws {
    var scanner = Scanner(css.trimmed)
    let name = scanner.word()
    let hasArguments = scanner.take("(")
    let numbers = scanner.numbers()
    let keyword = scanner.word()
    scanner.skipSpace()
    guard !hasArguments || scanner.take(")"), scanner.isAtEnd,
      let easing = Self.named(name, numbers: numbers, keyword: keyword)
    else {
      throw LaminaError(
        "\(css.quoted) is no easing; write linear, ease, ease-in, ease-out, ease-in-out, steps(n),"
          + " cubic-bezier(x1, y1, x2, y2) with x in 0…1, or spring(response, dampingFraction) with a response above 0")
    }
    self = easing
  }

  private static func named(_ name: String, numbers: [Double], keyword: String) -> Easing? {
    switch (name, numbers.count, keyword) {
    case ("linear", 0, ""): return .linear
    case ("ease", 0, ""): return .ease
    case ("ease-in", 0, ""): return .easeIn
    case ("ease-out", 0, ""): return .easeOut
    case ("ease-in-out", 0, ""): return .easeInOut
    case ("step-start", 0, ""): return named("steps", numbers: [1], keyword: "start")
    case ("step-end", 0, ""): return named("steps", numbers: [1], keyword: "end")
    case ("cubic-bezier", 4, "") where (0...1).contains(numbers[0]) && (0...1).contains(numbers[2]):
      return .timingCurve(numbers[0], numbers[1], numbers[2], numbers[3])
    case ("spring", 0...2, "") where numbers.first ?? 1 > 0 && numbers.last ?? 1 >= 0:
      return .spring(response: numbers.first ?? 0.5, dampingFraction: numbers.dropFirst().first ?? 0.825)
    case ("steps", 1, _) where numbers[0] == numbers[0].rounded() && numbers[0] >= (keyword == "jump-none" ? 2 : 1):
      let atStart = ["start", "jump-start", "jump-both"].contains(keyword)
      let atEnd = ["", "end", "jump-end", "jump-both"].contains(keyword)
      return atStart || atEnd || keyword == "jump-none"
        ? Easing(.steps(count: numbers[0], jumpsAtStart: atStart, jumpsAtEnd: atEnd)) : nil
    default: return nil
    }
  }
}
