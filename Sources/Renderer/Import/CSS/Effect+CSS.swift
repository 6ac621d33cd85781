import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension [Layer.Effect] {
  /// Reads a CSS filter list, such as `saturate(1.5) drop-shadow(0 2px 4px black)`. Bare numbers are points or degrees.
  public init(css: String) throws {
    self.init()
    guard case let text = css.trimmed, text != "none" else { return }
    var scanner = Scanner(text)
    while !scanner.isAtEnd {
      let start = scanner.position
      guard let call = CSSFunction(from: &scanner) else {
        throw LaminaError("expected a function such as blur(4) at character \(start + 1)")
      }
      guard count < Layer.Effect.mostInList else {
        throw LaminaError("a list may have \(Layer.Effect.mostInList) functions")
      }
      let length = { (text: String) in dimension(text).flatMap { ["", "px"].contains($0.unit) ? $0.number : nil } }
      append(try Layer.Effect(call, length: length, color: Color.parse(css:), currentColor: .black))
    }
  }
}

extension Layer.Effect {
  static let mostInList = 256

  init(_ call: CSSFunction, length: (String) -> Double?, color: (String) -> Color?, currentColor: Color) throws {
    guard let function = Function(rawValue: call.name) else {
      let names = Function.allCases.map(\.rawValue)
      throw LaminaError("\(call.name.quoted) is no filter function\(suggestion(for: call.name, among: names))")
    }
    func amount(_ meaning: String, else usual: Double, _ read: (String) -> Double?) throws -> Double {
      guard let text = call.arguments.first else { return usual }
      guard call.arguments.count == 1, let value = read(text), value >= 0 || function == .hueRotate else {
        throw LaminaError("\(call.name) needs \(meaning), not \(call.arguments.joined(separator: " ").quoted)")
      }
      return value
    }
    func scaled(_ text: String, by units: [String: Double]) -> Double? {
      dimension(text).flatMap { number, unit in units[unit].map { $0 * number } }
    }
    switch function {
    case .blur: self.init(function, try amount("one length that is not negative", else: 0, length))
    case .hueRotate: self.init(function, try amount("one angle", else: 0) { scaled($0, by: radiansPerUnit) })
    case .brightness, .contrast, .grayscale, .invert, .opacity, .saturate, .sepia:
      let meaning = "one number or percentage that is not negative"
      self.init(function, try amount(meaning, else: 1) { scaled($0, by: ["": 1, "%": 0.01]) })
    case .dropShadow:
      let lengths = call.arguments.compactMap(length)
      let colors = call.arguments.compactMap(color)
      let sigma = lengths.count > 2 ? lengths[2] : 0
      guard (2...3).contains(lengths.count), sigma >= 0, colors.count <= 1,
        lengths.count + colors.count == call.arguments.count
      else {
        throw LaminaError("drop-shadow needs x and y, and may have a blur and a colour, with spaces between them")
      }
      self = .dropShadow(color: colors.first ?? currentColor, blur: sigma, offset: Point(lengths[0], lengths[1]))
    }
  }
}

/// Effects as they animate. As in CSS, the shorter of two lists is filled up with functions that do nothing.
struct EffectList: Interpolatable {
  let effects: [Layer.Effect]

  init(_ effects: [Layer.Effect]) { self.effects = effects }

  func interpolated(to other: EffectList, fraction: Double) -> EffectList {
    func padded(_ own: [Layer.Effect], like others: [Layer.Effect]) -> [Layer.Effect] {
      own + others.dropFirst(own.count).map { Layer.Effect($0.function, $0.function.neutral) }
    }
    let pairs = zip(padded(effects, like: other.effects), padded(other.effects, like: effects))
    return EffectList(pairs.map { $0.mixed(with: $1, fraction: fraction) })
  }
}
