import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// The keyframes of one key of a layer.
struct Track: Sendable {
  let keys: [String]
  let end: Double
  fileprivate let keyframes: Keyframes<Tween>
  fileprivate let addsUp: Bool

  func value(at time: Double) -> JSON { keyframes.value(at: time, addsUp: addsUp).json }
}

extension SceneReader {
  func tracks(_ animate: JSON, of layer: JSON, in parent: Size) throws -> [Track] {
    if animate.offset >= 0, let known = animations.withLock({ $0[animate.offset] }) { return known }
    guard animate.isObject else { throw animate.mismatch("an object") }
    let written = animate.members.filter { animate[$0.key] != nil }
    let isStroked = layer["stroke"] != nil || written.contains { $0.key.hasPrefix("stroke") }
    let tracks = try written.map {
      try track($0.key, $0.value, size: layer["frame"]?.rect().size ?? parent, isStroked: isStroked)
    }

    // Each keyframe must be a value that the key could have in a still scene.
    var start = layer
    let values = written.map { $0.value["values"]?.elements ?? [] }
    for (track, values) in zip(tracks, values) { try start.set(track.keys[...], to: values[0]) }
    for (track, values) in zip(tracks, values) {
      for value in values {
        var trial = start
        try trial.set(track.keys[...], to: value)
        while track.keys.first == "mask", let mask = trial["mask"] { trial = mask }
        _ = try ownProperties(trial, in: parent)
      }
    }
    animations.withLock { $0[animate.offset] = tracks }
    return tracks
  }

  private func track(_ key: String, _ json: JSON, size: Size, isStroked: Bool) throws -> Track {
    let keys = key.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard SceneSchema.layer.names.contains(keys[0]) else {
      throw json.failure(
        "unknown key \(keys[0].quoted)\(suggestion(for: keys[0], among: SceneSchema.layer.keys.map(\.name)))")
    }
    guard !keys.contains("layers"), !keys.contains("animate") else {
      throw json.failure("give the sublayer an \"animate\" of its own")
    }
    guard keys.count <= 16 else { throw json.failure("this key reaches deeper than any property lies") }
    try json.check(as: SceneSchema.track)
    let written = try json.require("values")
    let matching = try (json["startOffset"]?.fraction(), json["reversed"]?.bool(), !isStroked)
    let values = try written.list().map {
      try Tween(keyframe: $0, key: keys[keys.count - 1], size: size, matching: matching)
    }
    for (before, after) in zip(values, values.dropFirst()) { try after.json.checkMixes(with: before.json) }
    let easing = try json["easing"].map { text in try text.blaming { try Easing(css: text.string()) } } ?? .linear
    let addsUp = zip(values, values.dropFirst()).allSatisfy { $0.json.addsUp(with: $1.json) }

    if let times = json["times"] {
      let seconds = try times.list().map { try $0.number() }
      return Track(
        keys: keys, end: seconds.last ?? 0,
        keyframes: try times.blaming { try Keyframes(values, times: seconds, easing: easing) }, addsUp: addsUp)
    }
    guard let duration else { throw json.failure("keyframes need \"times\", or the scene a \"duration\"") }
    return Track(
      keys: keys, end: duration,
      keyframes: try written.blaming { try Keyframes(values, duration: duration, easing: easing) }, addsUp: addsUp)
  }
}

/// A keyframe, or a value between two.
private struct Tween: Interpolatable {
  var json: JSON
  let matching: (startOffset: Double?, reversed: Bool?, cutsPieces: Bool)

  init(keyframe: JSON, key: String, size: Size, matching: (Double?, Bool?, Bool)) throws {
    (json, self.matching) = (try keyframe.animatable(key: key, size: size), matching)
  }

  func interpolated(to other: Tween, fraction: Double) -> Tween {
    var result = self
    result.json = mixed(json, other.json, fraction)
    return result
  }

  private func mixed(_ a: JSON, _ b: JSON, _ fraction: Double) -> JSON {
    let value: JSON.Value
    switch (a.value, b.value) {
    case (.tween(let a), .tween(let b)): value = .tween(a.interpolated(to: b, fraction: fraction))
    case (.color(let a), .color(let b)): value = .color(a.interpolated(to: b, fraction: fraction))
    case (.transform(let a), .transform(let b)): value = .transform(a.interpolated(to: b, fraction: fraction))
    case (.path(let a), .path(let b)):
      value = .path(
        PathMorph(
          from: a, to: b, startOffset: matching.startOffset, reversed: matching.reversed,
          cutsPieces: matching.cutsPieces
        ).path(at: fraction))
    case (.figureMorph, .figureMorph): value = .figureMorph(a, b, fraction: fraction)
    case (.array(let a), .array(let b)): value = .array(zip(a, b).map { mixed($0, $1, fraction) })
    case (.object(let members), _):
      value = .object(members.map { key, own in (key, b[key].map { mixed(own, $0, fraction) } ?? own) })
    default: value = a.value
    }
    return JSON(value: value, offset: a.offset)
  }
}

extension JSON {
  /// The value with its text read as what the key holds, so that it can be mixed.
  fileprivate func animatable(key: String, size: Size) throws -> JSON {
    var result = self
    switch (value, key) {
    case (_, "path"): result.value = .path(try path())
    case (_, "transform"), (_, "sublayerTransform"): result.value = .transform(try transform(size: size))
    case (.string, "text"), (.string, "shape"): result.value = .figureMorph(self, self, fraction: 0)
    case (.number(let number), _): result.value = .tween(number)
    case (.string(let text), _) where !["name", "family", "weight", "image", "file", "svg"].contains(key):
      result.value = Color.parse(css: text).map { .color($0) } ?? value
    case (.array(let elements), _): result.value = .array(try elements.map { try $0.animatable(key: key, size: size) })
    case (.object(let members), _):
      result.value = .object(try members.map { ($0, try $1.animatable(key: $0, size: size)) })
    default: break
    }
    return result
  }

  fileprivate func checkMixes(with before: JSON) throws {
    switch (before.value, value) {
    case (.tween, .tween), (.color, .color), (.transform, .transform), (.path, .path), (.figureMorph, .figureMorph),
      (.null, .null):
      break
    case (.array(let a), .array(let b)) where a.count == b.count:
      for (earlier, later) in zip(a, b) { try later.checkMixes(with: earlier) }
    case (.object(let a), .object(let b)) where a.map(\.key).sorted() == b.map(\.key).sorted():
      for (key, later) in b { try later.checkMixes(with: before[key] ?? later) }
    case (.string(let a), .string(let b)) where a == b: break
    case (.bool(let a), .bool(let b)) where a == b: break
    default:
      throw failure(
        "\(before.kind) cannot animate to \(kind);"
          + " keyframes must be numbers, colours, transforms or paths, laid out alike"
      )
    }
  }

  fileprivate func addsUp(with other: JSON) -> Bool {
    switch (value, other.value) {
    case (.path, _), (.figureMorph, _): false
    case (.transform(let a), .transform(let b)): a.matches(b)
    default: members.allSatisfy { key, own in other[key].map(own.addsUp) ?? true }
    }
  }

  /// Whether an animation has put a value somewhere in this one.
  var isReachedByAnimation: Bool {
    switch value {
    case .null, .bool, .number, .string: false
    case .array(let elements): elements.contains(where: \.isReachedByAnimation)
    case .object(let members): members.contains { $0.key != "layers" && $0.value.isReachedByAnimation }
    case .tween, .color, .transform, .path, .figureMorph: true
    }
  }
}
