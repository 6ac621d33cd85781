import LaminaGeometry
import LaminaSupport

/// One thing that a user does, as `--do` spells it.
package struct UserStep: Sendable {
  package enum Target: Equatable, Sendable, CustomStringConvertible {
    case label(String)
    case identifier(String)
    case point(Point)

    package var description: String {
      switch self {
      case .label(let label): label.quoted
      case .identifier(let name): "#" + name
      case .point(let point): "\(point.x.text),\(point.y.text)"
      }
    }
  }

  /// How a finger that has moved leaves the screen.
  package enum Ending: Sendable { case lifts, holds, flings }

  package enum Action: Equatable, Sendable {
    case tap(Target, count: Int)
    case press(Target, seconds: Double)
    case type(String)
    /// With no target, it goes on with the finger that is down.
    case drag(Target?, by: Point, Ending)
    case lift
    case pinch(Target, scale: Double, degrees: Double)
    case set(Target, to: String)
    case scrollBy(Point, in: Target?)
    case scrollTo(Target, in: Target?)
    case back
    case wait(seconds: Double)
  }

  package let text: String
  package let action: Action

  package static let backspace: Character = "\u{8}"

  private static let forms: KeyValuePairs = [
    "tap": "TARGET", "double-tap": "TARGET", "press": "TARGET SECONDS", "type": "\"TEXT\"",
    "drag": "TARGET by DX,DY [hold]", "swipe": "TARGET by DX,DY", "lift": "", "pinch": "TARGET by SCALE",
    "rotate": "TARGET by DEGREES", "set": "TARGET VALUE",
    "scroll": "by DX,DY [in TARGET], or scroll to TARGET [in TARGET]",
    "back": "", "wait": "SECONDS",
  ]

  package init(_ text: String) throws {
    self.text = text.trimmed
    var words = try StepWords(text)
    let verb = words.next()?.text ?? ""
    guard let form = Self.forms.first(where: { $0.key == verb })?.value else {
      throw LaminaError("\(verb.quoted) is no step; there are \(Self.forms.map(\.key).joined(separator: ", "))")
    }
    guard let action = Self.action(verb, &words), words.next() == nil else {
      throw LaminaError("expected \("\(verb) \(form)".trimmed), found: \(self.text)")
    }
    self.action = action
  }

  /// One on each line. Blank lines and those that start with # are none.
  package static func list(_ text: String, named name: String) throws -> [UserStep] {
    try text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated().compactMap {
      index, line in
      let line = String(line).trimmed
      return line.isEmpty || line.hasPrefix("#") ? nil : try naming("\(name):\(index + 1)") { try UserStep(line) }
    }
  }

  private static func action(_ verb: String, _ words: inout StepWords) -> Action? {
    switch verb {
    case "tap", "double-tap":
      return words.target().map { .tap($0, count: verb == "tap" ? 1 : 2) }
    case "press":
      guard let target = words.target(), let seconds = words.seconds() else { return nil }
      return .press(target, seconds: seconds)
    case "type":
      return words.next().map { .type($0.text) }
    case "drag", "swipe":
      let goesOn = words.take("by")
      let target = goesOn ? nil : words.target()
      guard goesOn || (target != nil && words.take("by")), let shift = words.point() else { return nil }
      return .drag(target, by: shift, verb == "swipe" ? .flings : words.take("hold") ? .holds : .lifts)
    case "pinch", "rotate":
      guard let target = words.target(), words.take("by"), let amount = words.number() else { return nil }
      if verb == "rotate" { return .pinch(target, scale: 1, degrees: amount) }
      return amount > 0 ? .pinch(target, scale: amount, degrees: 0) : nil
    case "set":
      guard let target = words.target(), let value = words.next() else { return nil }
      return .set(target, to: value.text)
    case "scroll":
      return scrolling(&words)
    case "wait":
      return words.seconds().map { .wait(seconds: $0) }
    default:
      return verb == "lift" ? .lift : .back
    }
  }

  private static func scrolling(_ words: inout StepWords) -> Action? {
    let shift = words.take("by") ? words.point() : nil
    let target = shift == nil && words.take("to") ? words.target() : nil
    let isNamed = words.take("in")
    let view = isNamed ? words.target() : nil
    guard !isNamed || view != nil else { return nil }
    return shift.map { .scrollBy($0, in: view) } ?? target.map { .scrollTo($0, in: view) }
  }
}
