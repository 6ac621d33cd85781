import LaminaGeometry
import LaminaSupport

/// A CSS transform list, kept as its functions so that two lists can be mixed argument by argument.
struct TransformList: Interpolatable, Sendable {
  private struct Function {
    var name: String
    /// In points and radians, with the defaults filled in.
    var arguments: [Double]
  }

  private var functions: [Function] = []

  /// For each function, its arguments (length, number, angle) and how many may be left out.
  private static let signatures: [String: (kinds: String, optional: Int)] = [
    "translate": ("ll", 1), "translateX": ("l", 0), "translateY": ("l", 0), "translateZ": ("l", 0),
    "translate3d": ("lll", 0),
    "scale": ("nn", 1), "scaleX": ("n", 0), "scaleY": ("n", 0), "scaleZ": ("n", 0), "scale3d": ("nnn", 0),
    "rotate": ("a", 0), "rotateX": ("a", 0), "rotateY": ("a", 0), "rotateZ": ("a", 0), "rotate3d": ("nnna", 0),
    "skew": ("aa", 1), "skewX": ("a", 0), "skewY": ("a", 0), "matrix": ("nnnnnn", 0),
    "matrix3d": (String(repeating: "n", count: 16), 0), "perspective": ("l", 0), "isometric": ("", 0),
  ]
  private static let names = Dictionary(uniqueKeysWithValues: signatures.keys.map { ($0.lowercased(), $0) })

  init(_ matrix: Transform3D) {
    let entries = [matrix.row1, matrix.row2, matrix.row3, matrix.row4].flatMap { [$0.x, $0.y, $0.z, $0.w] }
    functions = [Function(name: "matrix3d", arguments: entries)]
  }

  /// Percentages in a translation are of `size`. SVG's `rotate` may name a centre.
  init(_ text: String, size: Size? = nil, isSVG: Bool = false) throws {
    var scanner = Scanner(text)
    scanner.skipSpace()
    guard text.trimmed != "none" else { return }
    while !scanner.isAtEnd {
      let word = scanner.word()
      guard let name = Self.names[word], let signature = Self.signatures[name] else {
        let shown = word.isEmpty ? scanner.text { !$0.isSpace } : word
        throw LaminaError(
          "\(shown.quoted) is no transform function\(suggestion(for: word, among: Self.signatures.keys.sorted()))")
      }
      let values = try Self.arguments(of: name, from: &scanner)
      if isSVG, name == "rotate", values.count == 3 {
        let x = values[1].number
        let y = values[2].number
        functions += [
          Function(name: "translate", arguments: [x, y]),
          Function(name: name, arguments: [values[0].number * .pi / 180]),
        ]
        functions.append(Function(name: "translate", arguments: [-x, -y]))
      } else {
        functions.append(try Self.function(name, signature: signature, values: values, size: size))
      }
      scanner.skipSeparator()
    }
  }

  private static func arguments(of name: String, from scanner: inout Scanner) throws -> [(number: Double, unit: String)]
  {
    scanner.skipSpace()
    guard scanner.take("(") else { throw LaminaError("\(name) needs \"(\"") }
    var values: [(number: Double, unit: String)] = []
    values.reserveCapacity(6)
    scanner.skipSpace()
    if name == "perspective", scanner.take(word: "none") { values.append((.infinity, "")) }
    while let number = scanner.number() {
      values.append((number, scanner.unit()))
      scanner.skipSeparator()
    }
    guard scanner.take(")") else {
      throw LaminaError("\(name) needs a number or \")\" at character \(scanner.position + 1)")
    }
    return values
  }

  private static func function(
    _ name: String, signature: (kinds: String, optional: Int), values: [(number: Double, unit: String)], size: Size?
  ) throws -> Function {
    let most = signature.kinds.utf8.count
    let least = most - signature.optional
    guard (least...most).contains(values.count) else {
      let counts = least == most ? "\(most)" : "\(least) or \(most)"
      throw LaminaError(
        "\(name) takes \(counts) argument\(most == 1 ? "" : "s"), not \(values.count)"
      )
    }
    var arguments = try zip(signature.kinds.unicodeScalars, values).enumerated().map { index, pair -> Double in
      let (kind, (number, unit)) = pair
      if kind == "a", let factor = radiansPerUnit[unit] { return number * factor }
      if unit == "" || (kind == "l" && (unit == "px" || unit == "pt")) { return number }
      if unit == "%", name.hasPrefix("scale") { return number / 100 }
      let axis = name.hasSuffix("Y") ? 1 : name.hasSuffix("Z") ? 2 : index
      if unit == "%", name.hasPrefix("translate"), axis < 2, let size {
        return number / 100 * (axis == 0 ? size.width : size.height)
      }
      throw LaminaError("\(name) cannot take the unit \(unit.quoted) here")
    }
    if arguments.count < most { arguments.append(name == "scale" ? arguments[0] : 0) }
    if name == "perspective", arguments[0] < 0 { throw LaminaError("perspective must not be negative") }
    return Function(name: name, arguments: arguments)
  }

  /// The last function acts first.
  var matrix: Transform3D { functions.reduce(.identity) { Self.matrix(of: $1).concatenating($0) } }

  private static func matrix(of function: Function) -> Transform3D {
    let name = function.name
    let v = function.arguments
    func vector(otherwise rest: Double) -> [Double] {
      ["X", "Y", "Z"].firstIndex(where: name.hasSuffix).map { axis in (0..<3).map { $0 == axis ? v[0] : rest } } ?? v
        + [rest]
    }
    switch name {
    case "matrix": return Transform3D(Transform2D(a: v[0], b: v[1], c: v[2], d: v[3], tx: v[4], ty: v[5]))
    case "matrix3d":
      return Transform3D(rows: Vector4(v[0..<4]), Vector4(v[4..<8]), Vector4(v[8..<12]), Vector4(v[12..<16]))
    case "perspective": return Transform3D(perspective: max(v[0], 1))
    case "isometric": return .isometric
    case "rotate3d": return Transform3D(rotationAngle: v[3], x: v[0], y: v[1], z: v[2])
    case "rotateX": return Transform3D(rotationAngle: v[0], x: 1, y: 0, z: 0)
    case "rotateY": return Transform3D(rotationAngle: v[0], x: 0, y: 1, z: 0)
    case "rotate", "rotateZ": return Transform3D(Transform2D(rotationAngle: v[0]))
    case _ where name.hasPrefix("skew"):
      return Transform3D(
        Transform2D(a: 1, b: tan(vector(otherwise: 0)[1]), c: tan(vector(otherwise: 0)[0]), d: 1, tx: 0, ty: 0))
    case _ where name.hasPrefix("scale"):
      let scale = vector(otherwise: 1)
      return Transform3D(scaleX: scale[0], y: scale[1], z: scale[2])
    default:
      let shift = vector(otherwise: 0)
      return Transform3D(translationX: shift[0], y: shift[1], z: shift[2])
    }
  }

  /// Whether the lists mix argument by argument.
  func matches(_ other: TransformList) -> Bool { functions.map(\.name) == other.functions.map(\.name) }

  /// As in CSS, a shorter list is padded with functions that do nothing, and what does not match is mixed as a matrix.
  func interpolated(to other: TransformList, fraction: Double) -> TransformList {
    func padded(_ list: [Function], like model: [Function]) -> [Function] {
      list + model.dropFirst(list.count).map(Self.neutral)
    }
    var from = self
    var to = other
    var result = self
    (from.functions, to.functions, result.functions) = (
      padded(functions, like: other.functions), padded(other.functions, like: functions), []
    )
    for (a, b) in zip(from.functions, to.functions) {
      guard a.name == b.name, !a.name.hasPrefix("matrix") else { break }
      result.functions.append(
        Function(
          name: a.name,
          arguments: zip(a.arguments, b.arguments).map {
            $0.isFinite && $1.isFinite
              ? $0.interpolated(to: $1, fraction: fraction) : 1 / mix(1 / $0, 1 / $1, fraction).clamped(0, 1)
          }))
    }
    from.functions.removeFirst(result.functions.count)
    to.functions.removeFirst(result.functions.count)
    if !from.functions.isEmpty {
      result.functions += TransformList(from.matrix.interpolated(to: to.matrix, fraction: fraction)).functions
    }
    return result
  }

  private static func neutral(like function: Function) -> Function {
    switch function.name {
    case "matrix", "matrix3d", "isometric": TransformList(.identity).functions[0]
    case "perspective": Function(name: function.name, arguments: [.infinity])
    case "rotate3d": Function(name: function.name, arguments: function.arguments.dropLast() + [0])
    default:
      Function(name: function.name, arguments: function.arguments.map { _ in function.name.hasPrefix("scale") ? 1 : 0 })
    }
  }
}

extension Transform3D {
  /// The transform of a CSS list such as `"perspective(800) rotateY(30deg)"`. Bare numbers are points or degrees.
  public init(css: String) throws { self = try TransformList(css).matrix }
}
