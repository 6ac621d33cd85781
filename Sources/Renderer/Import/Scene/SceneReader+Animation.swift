import LaminaGeometry
import LaminaLayers
import LaminaSupport

extension SceneReader {
  /// The layer with tracks in the places that its `animate` names.
  func withTracks(_ layer: JSON, in parent: Timed<Size>) throws -> JSON {
    guard let animate = layer["animate"] else { return layer }
    guard animate.isObject else { throw animate.mismatch("an object") }
    let written = animate.members.filter { animate[$0.key] != nil }
    let isStroked = layer["stroke"] != nil || written.contains { $0.key.hasPrefix("stroke") }
    let size = try layer["frame"]?.timedRect().value(at: 0).size ?? parent.value(at: 0)
    var result = layer
    var start = layer
    var keyframes: [(keys: ArraySlice<String>, values: [JSON])] = []
    for (key, entry) in written {
      let keys = try self.keys(key, of: entry)
      let rules = try rules(of: entry, size: size, isStroked: isStroked)
      let values = try entry.require("values").list()
      try result.set(keys, to: Track.merge(values, key: keys[keys.count - 1], rules: rules))
      try start.set(keys, to: values[0])
      keyframes.append((keys, values))
      lastKeyframe = max(lastKeyframe, rules.timing.end)
    }

    // Each keyframe must be a value that the key could have in a still scene. Tracks check their own numbers and paths,
    // but not how the parts of a paint fit together.
    for (keys, values) in keyframes where !["frame", "opacity", "transform", "path"].contains(keys[0]) {
      for value in values {
        var trial = start
        try trial.set(keys, to: value)
        while keys[0] == "mask", let mask = trial["mask"] { trial = mask }
        _ = try ownProperties(trial, in: parent)
      }
    }
    return result
  }

  private func keys(_ key: String, of entry: JSON) throws -> ArraySlice<String> {
    let keys = key.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard SceneSchema.layer.names.contains(keys[0]) else {
      throw entry.failure(
        "unknown key \(keys[0].quoted)\(suggestion(for: keys[0], among: SceneSchema.layer.keys.map(\.name)))")
    }
    guard !keys.contains("layers"), !keys.contains("animate") else {
      throw entry.failure("give the sublayer an \"animate\" of its own")
    }
    guard keys.count <= 16 else { throw entry.failure("this key reaches deeper than any property lies") }
    return keys[...]
  }

  private func rules(of entry: JSON, size: Size, isStroked: Bool) throws -> Track.Rules {
    try entry.check(as: SceneSchema.track)
    let values = try entry.require("values")
    let count = try values.list().count
    let easing = try entry["easing"].map { text in try text.blaming { try Easing(css: text.string()) } } ?? .linear
    let times =
      try entry["times"]?.list().map { try $0.number() } ?? duration.map { Timing.times(count: count, over: $0) }
    guard let times else { throw entry.failure("keyframes need \"times\", or the scene a \"duration\"") }
    let timing = try (entry["times"] ?? values).blaming {
      try Timing(count: count, times: times, easing: easing)
    }
    return try Track.Rules(
      timing: timing, size: size, startOffset: entry["startOffset"]?.fraction(), reversed: entry["reversed"]?.bool(),
      cutsPieces: !isStroked)
  }
}
