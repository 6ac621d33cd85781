import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

// Reading a value that may have a track in its place, or in that of a part.
extension JSON {
  var track: Track? { if case .track(let track) = value { track } else { nil } }

  /// Whether there is a track somewhere in this value.
  var isAnimated: Bool {
    switch value {
    case .null, .bool, .number, .string: false
    case .array(let elements): elements.contains(where: \.isAnimated)
    case .object(let members): members.contains(where: \.value.isAnimated)
    case .track: true
    }
  }

  func timed<Value: Interpolatable & Sendable>(_ read: (JSON) throws -> Value) throws -> Timed<Value> {
    guard let track else { return Timed(try read(self)) }
    let values = try track.values.map(read)
    let keyframes = Keyframes(values, timing: track.rules.timing)
    return Timed(first: values[0]) { keyframes.value(at: $0, addsUp: track.rules.addsUp) }
  }

  /// A number that a spring takes out of range is brought back.
  func timedNumber(in range: ClosedRange<Double> = .all) throws -> Timed<Double> {
    guard track != nil else { return Timed(try number(in: range)) }
    return try timed { try $0.number(in: range) }.map { $0.clamped(range.lowerBound, range.upperBound) }
  }

  func timedLength() throws -> Timed<Double> { try timedNumber(in: .lengths) }
  func timedFraction() throws -> Timed<Double> { try timedNumber(in: 0...1) }
  func timedColor() throws -> Timed<Color> { try timed { try $0.color() } }

  func timedInteger(atLeast least: Double) throws -> Timed<Int> {
    guard track != nil else { return Timed(try integer(atLeast: least)) }
    return try timedNumber(in: least...Double.infinity).map { $0.rounded().integer(0, 1 << 50) }
  }

  func timedList<Element>(_ read: (JSON) throws -> Timed<Element>) throws -> Timed<[Element]> {
    Timed(all: try list().map(read))
  }

  /// A list with a number for each name, in its range.
  func timedNumbers(_ parts: KeyValuePairs<String, ClosedRange<Double>>) throws -> Timed<[Double]> {
    guard elements.count == parts.count else { throw mismatch("[\(parts.map(\.key).joined(separator: ", "))]") }
    return Timed(all: try zip(elements, parts).map { try $0.timedNumber(in: $1.value) })
  }

  func timedPoint() throws -> Timed<Point> { try timedNumbers(["x": .all, "y": .all]).map { Point($0[0], $0[1]) } }

  func timedPoint3D() throws -> Timed<Point3D> {
    try timedNumbers(["x": .all, "y": .all, "z": .all]).map { Point3D(x: $0[0], y: $0[1], z: $0[2]) }
  }

  func timedRect() throws -> Timed<Rect> {
    try timedNumbers(["x": .all, "y": .all, "width": .lengths, "height": .lengths]).map {
      Rect(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
    }
  }

  /// Percentages are of `size`, or in keyframes of the size that the layer was written with.
  func timedTransform(size: Timed<Size>) throws -> Timed<Transform3D> {
    if let track { return try timed { try $0.transform(size: track.rules.size) }.map(\.matrix) }
    guard !size.isStill, text?.contains("%") == true else { return Timed(try transform(size: size.first).matrix) }
    return try size.map { try transform(size: $0).matrix }
  }

  func timedPath() throws -> Timed<Path> {
    guard let track else { return Timed(try path()) }
    return try timed { MorphingPath(path: try $0.path(), rules: track.rules) }.map(\.path)
  }

  func timedEffects() throws -> Timed<[Layer.Effect]> { try timed { EffectList(try $0.effects()) }.map(\.effects) }
}

private struct MorphingPath: Interpolatable {
  let path: Path
  let rules: Track.Rules

  func interpolated(to other: MorphingPath, fraction: Double) -> MorphingPath {
    let morph = PathMorph.remembered(
      from: path, to: other.path, startOffset: rules.startOffset, reversed: rules.reversed, cutsPieces: rules.cutsPieces
    )
    return MorphingPath(path: morph.path(at: fraction), rules: rules)
  }
}
