import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// The keyframes of one number, colour, transform, path or list of effects. It stands in a layer's JSON where that value
/// would.
final class Track: Sendable {
  /// What all the tracks from one entry of `animate` have in common.
  struct Rules: Sendable {
    let timing: Timing
    /// What percentages are of.
    let size: Size
    let startOffset: Double?
    let reversed: Bool?
    let cutsPieces: Bool
    var addsUp = true
  }

  let values: [JSON]
  let rules: Rules

  private init(values: [JSON], rules: Rules) {
    self.values = values
    self.rules = rules
  }

  /// Turns keyframes that are laid out alike into one value of that layout, with a track wherever they differ.
  static func merge(_ keyframes: [JSON], key: String, rules: Rules) throws -> JSON {
    var rules = rules
    for (before, after) in zip(keyframes, keyframes.dropFirst()) {
      if try !check(after, follows: before, key: key, size: rules.size) { rules.addsUp = false }
    }
    return merged(keyframes, key: key, rules: rules)
  }

  private static func merged(_ keyframes: [JSON], key: String, rules: Rules) -> JSON {
    var result = keyframes[0]
    switch result.value {
    case .array(let elements):
      result.value = .array(
        elements.indices.map { index in merged(keyframes.map { $0.elements[index] }, key: key, rules: rules) })
    case .object(let members):
      result.value = .object(
        members.map { name, own in (name, merged(keyframes.map { $0[name] ?? own }, key: name, rules: rules)) })
    case .number(let first):
      let differs = keyframes.contains { (try? $0.number()) != first }
      if differs { result.value = .track(Track(values: keyframes, rules: rules)) }
    case .string(let first):
      // A path can morph to itself from another start.
      let turns = key == "path" && (rules.startOffset != nil || rules.reversed != nil)
      if turns || keyframes.contains(where: { $0.text != first }) {
        result.value = .track(Track(values: keyframes, rules: rules))
      }
    case .null, .bool, .track: break
    }
    return result
  }

  /// Throws unless one keyframe can run into the other. Returns whether changes between them can be added up.
  private static func check(_ after: JSON, follows before: JSON, key: String, size: Size) throws -> Bool {
    switch (before.value, after.value, key) {
    case (_, _, "path"):
      _ = try before.string() + after.string()
      return false
    case (.string, .string, "text"), (.string, .string, "shape"): return false
    case (_, _, "transform"), (_, _, "sublayerTransform"):
      return try before.transform(size: size).matches(after.transform(size: size))
    case (_, _, "effects"), (_, _, "backdrop"):
      guard try zip(before.effects(), after.effects()).allSatisfy({ $0.function == $1.function }) else {
        throw after.failure("keyframes must have the same functions in the same order, though one may have more")
      }
      return true
    case (.number, .number, _), (.null, .null, _): return true
    case (.bool(let a), .bool(let b), _) where a == b: return true
    case (.string(let a), .string(let b), _) where a == b || (isColor(before, key: key) && isColor(after, key: key)):
      return true
    case (.array(let a), .array(let b), _) where a.count == b.count:
      return try zip(a, b).map { try check($1, follows: $0, key: key, size: size) }.allSatisfy { $0 }
    case (.object(let a), .object(let b), _) where a.map(\.key).sorted() == b.map(\.key).sorted():
      let pairs = zip(a.sorted { $0.key < $1.key }, b.sorted { $0.key < $1.key })
      return try pairs.map { try check($1.value, follows: $0.value, key: $0.key, size: size) }.allSatisfy { $0 }
    default:
      let kinds = [before, after].map { isColor($0, key: key) ? "a colour" : $0.kind }
      throw after.failure(
        "\(kinds[0]) cannot animate to \(kinds[1]); keyframes must be numbers, colours, transforms or paths, laid out alike"
      )
    }
  }

  private static func isColor(_ json: JSON, key: String) -> Bool {
    !["name", "family", "weight", "image", "file", "svg"].contains(key)
      && json.text.flatMap(ColorMigration.color) != nil
  }
}
